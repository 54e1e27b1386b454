import type { Cost } from '../../data/effects';
import { HIRING } from '../../data/fleet/couriers';
import { BUILDING_IDS, type BuildingId, type ItemId } from '../../data/ids';
import { hiringView, inventoryView, priceList, type Command, type Session } from '../../game';
import { best } from '../best';
import { whereLegal } from '../legal';
import { aimsOf, type Aims } from './aims';
import { tightestStations } from './fleet';

interface Project {
  coins: number;
  /** How much it is wanted. It saves for whatever gives the most of this for a coin. */
  weight: number;
  steps: Command[];
}

const STORY_WEIGHT = 3;
const CROWDED = 0.9;
/** It hires until it sees a queue, which keeps a crossing busy. */
const OVERBOOKING = 1.08;
/** The share of its purse that it will spend on something else while it saves. */
const SMALL_CHANGE = 0.1;
const WEIGHTS: Record<BuildingId | 'lamp', number> = {
  yanwangHall: 1.5,
  naiheBridge: 0.5,
  wangchuanRiver: 0.05,
  ghostGate: 0.1,
  homeTerrace: 0.06,
  mint: 0.06,
  refinery: 0.01,
  pillShop: 0.02,
  forge: 0.03,
  hells: 0.05,
  rebirthWheel: STORY_WEIGHT,
  karmaMirror: 0.03,
  lamp: 0.08,
};

/** Purchases that would make up the materials missing from a cost. */
function shoppingFor(session: Session, cost: Cost): Command[] {
  const { items } = session.look(inventoryView);
  return (Object.entries(cost.items ?? {}) as [ItemId, number][]).flatMap(([item, need]) => {
    const count = need - (items.find((each) => each.item === item)?.count ?? 0);
    return count > 0 ? [{ type: 'buy', item, count }] : [];
  });
}

function buildingProjects(session: Session, aims: Aims): Project[] {
  const prices = session.look(priceList);
  const { couriers, capacity } = session.look(hiringView);
  const hiringAim = aims.tallies.couriersHired ?? 0;
  const crowded = couriers >= capacity * CROWDED && capacity < HIRING.most ? tightestStations(session) : [];

  return [...BUILDING_IDS, 'lamp' as const].flatMap((id): Project[] => {
    const { level, cost, command, refusal } = prices[id];
    const wanted = id !== 'lamp' && level < (aims.levels[id] ?? 0);
    const tight = crowded.includes(id as BuildingId);
    if (refusal && refusal.code !== 'short' && !(wanted && refusal.code === 'onCooldown')) return [];
    const shopping = shoppingFor(session, cost);
    const unsold = shopping.some((buy) => ![undefined, 'short'].includes(session.check(buy)?.code));
    if (unsold && !wanted) return [];
    const weight = Math.max(
      WEIGHTS[id],
      wanted ? STORY_WEIGHT : 0,
      tight ? (capacity < hiringAim ? STORY_WEIGHT : 1.5) : 0,
    );
    return [{ coins: cost.coins!, weight, steps: [...shopping, command] }];
  });
}

/** Hiring counts for as much as it would add to the fleet, and a lot is worth a command only if it adds a tenth. */
function hiringProject(session: Session, aims: Aims): Project[] {
  const { couriers, capacity, lots } = session.look(hiringView);
  const { coins } = session.view();
  const room =
    Math.min(HIRING.most, Math.max(Math.round(capacity * OVERBOOKING), aims.tallies.couriersHired ?? 0)) -
    couriers;
  if (room <= 0 || lots[0].refusal?.code === 'locked') return [];
  const least = Math.min(room, Math.max(3, Math.ceil(couriers / 10)));
  const each = lots.at(-1)!.cost / lots.at(-1)!.count;
  const count = Math.max(least, Math.min(room, couriers, Math.floor(coins / each / 2)));
  const wanted = couriers < (aims.tallies.couriersHired ?? 0);
  return [
    {
      coins: count * each,
      weight: ((wanted ? 8 : 4) * count) / (couriers + 20),
      steps: [{ type: 'hire', count }],
    },
  ];
}

/** Buys what is most worth its price, for as long as that can be paid for, and otherwise saves for it. */
export function* invest(session: Session): Generator<Command> {
  for (;;) {
    const aims = aimsOf(session);
    const projects = [...buildingProjects(session, aims), ...hiringProject(session, aims)];
    if (!(yield* tryInOrder(session, projects, session.view().coins))) return;
  }
}

/** A project that is held up by something other than coins keeps its coins set aside, and lets the next one by. */
function* tryInOrder(
  session: Session,
  projects: readonly Project[],
  coins: number,
): Generator<Command, boolean> {
  if (projects.length === 0) return false;
  const project = best(projects, ({ coins, weight }) => weight / coins);
  if (project.coins > coins) {
    const trifles = projects.filter((other) => other.coins <= coins * SMALL_CHANGE);
    return yield* tryInOrder(session, trifles, coins);
  }

  const last = project.steps.at(-1)!;
  yield* whereLegal(session, project.steps.slice(0, -1));
  while (
    last.type === 'build' &&
    session.check(last)?.code === 'onCooldown' &&
    !session.check({ type: 'hasten', building: last.building })
  ) {
    yield { type: 'hasten', building: last.building };
  }
  if (session.check(last))
    return yield* tryInOrder(
      session,
      projects.filter((other) => other !== project),
      Math.min(coins, session.view().coins) - project.coins,
    );
  yield last;
  return true;
}

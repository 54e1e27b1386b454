import { ROAD_IDS } from '../data/ids';
import {
  depthsView,
  flowView,
  missionView,
  priceList,
  receiptView,
  runView,
  type Command,
  type Session,
} from '../game';
import { aimsOf, NO_AIMS, type Aims } from './estate/aims';
import { doChores } from './estate/chores';
import { directFleet } from './estate/fleet';
import { invest } from './estate/investing';
import { groom } from './estate/ruler';
import { tendPieces } from './pieces/drafting';
import { goDeeper } from './road/below';
import { chooseContract } from './road/contracts';
import { freshMemory, type Caution, type Memory } from './road/memory';
import { bestRoad, chooseOuting } from './road/outings';
import { walkRun } from './road/run';
import type { Style } from './style';

/** A command, or leaving the game to itself for a while. */
export type Move = Command | 'leave';

/** Small things may cost this share of the hall's next level. */
const ALLOWANCE = 0.2;
const DARING = { won: 0.005, lost: -0.1 };

/** Whether the story is waiting for something that only the ruler's own runs can bring. */
function needsHands(session: Session, { tallies, levels }: Aims): boolean {
  if (session.view().couriers === 0 || session.look(missionView) || session.look(flowView).resting)
    return true;
  if (
    tallies.deliveries ||
    tallies.lastEscort ||
    tallies.refined ||
    ROAD_IDS.some((road) => tallies[`${road}Runs`])
  )
    return true;
  if (tallies.depthsCleared && session.look(depthsView).at(-1)!.open) return true;
  const prices = session.look(priceList);
  return Object.entries(prices).some(([id, { level, cost, refusal }]) => {
    const wanted = level < (levels[id as keyof typeof levels] ?? 0);
    const hallFirst = prices.yanwangHall.level < levels.yanwangHall!;
    const lacksGoods = refusal?.code === 'short' && session.view().coins >= cost.coins!;
    return (
      wanted && (lacksGoods || (!hallFirst && (refusal?.code === 'locked' || refusal?.code === 'zoneShut')))
    );
  });
}

function learnFrom(session: Session, caution: Caution): Caution {
  const won = session.look(receiptView)!.outcome === 'delivered';
  if (session.look(runView)!.venture) return caution;
  return { ...caution, daring: Math.max(1, caution.daring + (won ? DARING.won : DARING.lost)) };
}

function* finishRun(session: Session, style: Style, memory: Memory): Generator<Command> {
  yield* walkRun(session, style, memory);
  if (session.view().phase !== 'receipt') return;
  memory.caution = learnFrom(session, memory.caution);
  const deeper = goDeeper(session, style, memory);
  yield deeper ?? { type: 'goOn' };
  if (deeper) yield* finishRun(session, style, memory);
}

/** Plays for ever: tends the realm between runs, then walks one. It sees only what a player sees. */
export function* playInStyle(session: Session, style: Style): Generator<Move> {
  const memory = freshMemory();
  for (;;) {
    yield* finishRun(session, style, memory);
    yield* doChores(session, style);
    yield* groom(session, style, ALLOWANCE * session.look(priceList).yanwangHall.cost.coins!);
    yield* invest(session);
    if (style.plans) yield* directFleet(session);

    yield* tendPieces(session, style, bestRoad(session, NO_AIMS, memory.caution), memory);

    const aims = aimsOf(session);
    yield style.idles && !needsHands(session, aims) ? 'leave' : chooseOuting(session, style, aims, memory);
  }
}

/** Walks run after run, and buys and takes nothing. */
export function* walkOnly(session: Session, style: Style): Generator<Command> {
  const memory = freshMemory();
  for (;;) {
    yield* finishRun(session, style, memory);
    const outing = bestRoad(session, NO_AIMS, memory.caution);
    yield {
      ...chooseContract(session, { ...style, drafts: 'never' }, outing, memory),
      ordinary: true,
    } as Command;
  }
}

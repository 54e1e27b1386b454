import type { EntityId } from 'bitecs';
import { ROUTE_IDS, SEAL_COLOURS, type RoadId, type RouteId } from '../../data/ids';
import { PHASE, PLENTY, TRAVELLERS, type TravellerRules } from '../../data/road/travellers';
import { SKILLS } from '../../data/ruler/skills';
import type { Passenger } from '../../ecs/road/state';
import { NOBODY } from '../../ecs/travel/components';
import { sheetOf } from '../../ecs/travel/enemies';
import type { Kit } from '../../ecs/travel/kit';
import { squareOf, type Party, type TripEnd } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { defeatForfeit, sumOf } from '../../rules/fees';
import { charmsWorn, piecesIn, type Build } from '../../rules/pieces/build';
import { counted } from '../../rules/pieces/count';
import { squareAt } from '../../rules/squares';
import { isFloor } from '../../rules/ventures/ground';
import { meets } from '../../systems/needs';
import { GAUGES } from '../../systems/pieces/gauges';
import { kitFor, outfittingOf } from '../../systems/pieces/kit';
import { companyOf, contractNumbered } from '../../systems/road/contracts';
import { feesOf } from '../../systems/road/fees';
import { statsFor } from '../../systems/stats';
import { rulerOutfit } from '../../systems/travel/conditions';
import { countOn } from '../../systems/travel/count';
import { beginTrip } from '../../systems/travel/trips';
import { fire } from '../../systems/triggers';
import { undertakingOf, type Undertaking } from '../../systems/ventures/bonuses';
import { wardenOf } from '../../systems/ventures/wardens';
import { sleeveNeeds } from '../road/moves';
import { guardsAgainstWarden } from './duelling';
import { layDeal, rehearsal, routesTo, sendScouts, type Rehearsal } from './scouts';
import { steeredBy, type Taste } from './steering';

/** A scout that stands in for the ruler. It has no skills, and its souls have no traits but their fees. */
const UNDERSTUDY: TravellerRules = {
  ...TRAVELLERS.courier,
  steers: true,
  belt: true,
  incense: true,
  mostCargo: PLENTY,
  mostBoost: PLENTY,
  lootShare: 1,
};

/** Means over the scouts. */
export interface Prospect {
  coins: number;
  /** What it has left at the end. */
  stamina: number;
  /** Rolls, landings and rounds. */
  steps: number;
  /** The share that get through. */
  wins: number;
  /** How well it ends: one and the share of health left for getting through, and otherwise less, by how far it came. */
  fate: number;
}

interface Errand {
  build: Build;
  souls: readonly Passenger[];
  plan: RouteId;
  tier: number;
  clause: string | null;
  taste: Taste;
  /** Left out, it is whatever the ruler is on. */
  undertaking?: Undertaking | null;
}

/** Scouts cast nothing, so against a warden they are given what the carried blows would add, round for round. */
function skillsAtHand({ ruler }: World): number {
  const blows = ruler.carried
    .map((skill) => SKILLS[skill].casting!)
    .filter(({ soulPower }) => 3 * soulPower <= ruler.soulPower);
  return (
    1 + Math.min(1, sumOf(blows.map(({ power = 1, cooldown }) => (power - 1) / (Number(cooldown) + 1) || 0)))
  );
}

export interface Understudies extends Rehearsal {
  /** Ends a rehearsal of this many scouts and turns, and starts the sums again. */
  prospect(scouts: number, turns: number): Prospect;
}

const kits = new WeakMap<Kit, Kit>();

function kitOf(world: World, { build, clause }: Errand): Kit {
  const make = (): Kit => kitFor(world.content, UNDERSTUDY, { ...outfittingOf(world), build, clause });
  if (!world.road.run || build !== world.pieces.build || clause !== world.road.run.clause) return make();
  const { kit } = world.parties.ruler;
  return kits.get(kit) ?? kits.set(kit, make()).get(kit)!;
}

export function understudies(world: World, errand: Errand, tell: Party['tell'] = null): Understudies {
  const { build, souls, plan, tier, clause, taste } = errand;
  const { undertaking = undertakingOf(world) } = errand;
  const own = statsFor(world, world.ruler, charmsWorn(world.content, build, clause), undertaking);
  const stats =
    undertaking && isFloor(undertaking.venture) ? { ...own, damage: own.damage * skillsAtHand(world) } : own;
  /** The share of its health that each scout's warden had left in its last round. */
  const wardenLeft = new Map<EntityId, number>();
  const feeEach = new Map<string, number>();
  let [coins, stamina, wins, fate] = [0, 0, 0, 0];

  function endTrip(stage: World, scout: EntityId, end: TripEnd): void {
    const { Traveller, Fighter } = stage.components;
    const { route, place, toEnd } = squareOf(stage, scout);
    Traveller.phase[scout] = PHASE.reserve;
    stamina += Traveller.stamina[scout];
    coins += Traveller.loot[scout] - (end === 'defeated' ? defeatForfeit(Traveller.loot[scout]) : 0);
    const progress = (0.2 * place) / (place + toEnd) + 0.6 * (1 - (wardenLeft.get(scout) ?? 1));
    wardenLeft.delete(scout);
    fate += end === 'arrived' ? 1 + Fighter.health[scout] / stats.maxHealth : progress;
    if (end !== 'arrived') return;
    wins++;
    if (route === 'descent') return;
    fire(stage, trial.party, scout, trial.party.kit.hooks.deliver, ROUTE_IDS.indexOf(route));
    const spare = GAUGES.spare(stage, trial.party, scout);
    const key = route + spare;
    if (!feeEach.has(key))
      feeEach.set(key, sumOf(feesOf(world, souls, { route, tier, clause, spare })) / souls.length);
    coins += counted(feeEach.get(key)! * Traveller.cargo[scout], countOn(stage, scout)).total;
  }

  const colours = piecesIn({ ...build, works: [] }).map((id) => world.content.pieceById.get(id)!.colour);
  const pilot = steeredBy(
    taste,
    plan,
    SEAL_COLOURS.map(
      (colour) => colours.filter((each) => each === colour).length / Math.max(1, colours.length),
    ),
  );
  function guards(stage: World, scout: EntityId): boolean {
    const warden = wardenOf(stage, trial.party, scout);
    if (warden === NOBODY) return pilot.guards(stage, scout);
    wardenLeft.set(scout, stage.components.Fighter.health[warden] / sheetOf(stage, warden).maxHealth);
    return guardsAgainstWarden(stage, trial.party, scout);
  }
  const trial = rehearsal(
    world,
    {
      rules: UNDERSTUDY,
      tell,
      outfit: (_, stretch) => ({ ...rulerOutfit(world, stretch, tier), stats }),
      pilot: {
        ...pilot,
        guards,
        ...(!meets(world, sleeveNeeds(world)) && { sleeves: (): boolean => false }),
      },
      endTrip,
    },
    kitOf(world, errand),
  );
  return {
    ...trial,
    prospect(scouts, turns): Prospect {
      const landings = trial.party.landings.reduce((sum, count) => sum + count);
      const steps = (turns + landings) / scouts;
      const means = {
        coins: coins / scouts,
        stamina: stamina / scouts,
        steps,
        wins: wins / scouts,
        fate: fate / scouts,
      };
      [coins, stamina, wins, fate] = [0, 0, 0, 0];
      trial.party.landings.fill(0);
      return means;
    },
  };
}

export interface RunIdea {
  road: RoadId;
  tier: number;
  taste: Taste;
  /** A contract on the board, and who is picked from it. Otherwise, the first. */
  contract?: number;
  picked?: readonly number[];
  build?: Build;
  stamina: number;
  deals: number;
}

export const SCOUTS_A_DEAL = 8;

/** What a run that has not begun would bring, over tiles not yet dealt. */
export function rehearseRun(
  world: World,
  { road, tier, taste, contract: id, picked, build = world.pieces.build, stamina, deals }: RunIdea,
): Prospect {
  const contract = id === undefined ? world.road.contracts[0] : contractNumbered(world, id)!;
  const [souls, { clause }] = [companyOf(world, contract, picked), contract];
  const trial = understudies(world, { build, souls, plan: road, tier, clause, taste, undertaking: null });
  const { stage, party } = trial;
  const routes = routesTo(road, false);
  const start = squareAt(routes[0], null, 0, routes.length === 1);
  let turns = 0;
  for (let deal = 0; deal < deals; deal++) {
    layDeal(trial, routes, deal, build, charmsWorn(world.content, build, clause));
    turns += sendScouts(trial, SCOUTS_A_DEAL, deal, (scout) => {
      beginTrip(stage, party, scout, start);
      stage.components.Traveller.cargo[scout] = souls.length;
      stage.components.Traveller.stamina[scout] = stamina;
      stage.components.Traveller.loot[scout] = 0;
      fire(stage, party, scout, party.kit.hooks.setOut);
    });
  }
  return trial.prospect(deals * SCOUTS_A_DEAL, turns);
}

import type { EntityId } from 'bitecs';
import { ROUTE_IDS, SEAL_COLOURS, type RoadId, type RouteId } from '../../data/ids';
import { SLEEVE_NEEDS } from '../../data/pieces/numbers';
import { PHASE, PLENTY, TRAVELLERS, type TravellerRules } from '../../data/road/travellers';
import type { Passenger } from '../../ecs/road/state';
import type { Kit } from '../../ecs/travel/kit';
import { squareOf, type Party, type TripEnd } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { defeatForfeit, sumOf } from '../../rules/fees';
import { charmsWorn, piecesIn, type Build } from '../../rules/pieces/build';
import { counted } from '../../rules/pieces/count';
import { squareAt } from '../../rules/squares';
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
}

interface Errand {
  build: Build;
  souls: readonly Passenger[];
  plan: RouteId;
  tier: number;
  clause: string | null;
  taste: Taste;
}

interface Understudies extends Rehearsal {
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
  const stats = statsFor(world, world.ruler, charmsWorn(world.content, build, clause));
  const feeEach = new Map<string, number>();
  let [coins, stamina] = [0, 0];

  function endTrip(stage: World, scout: EntityId, end: TripEnd): void {
    const { Traveller } = stage.components;
    const { route } = squareOf(stage, scout);
    Traveller.phase[scout] = PHASE.reserve;
    stamina += Traveller.stamina[scout];
    coins += Traveller.loot[scout] - (end === 'defeated' ? defeatForfeit(Traveller.loot[scout]) : 0);
    if (end !== 'arrived') return;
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
  const trial = rehearsal(
    world,
    {
      rules: UNDERSTUDY,
      tell,
      outfit: (_, stretch) => ({ ...rulerOutfit(world, stretch, tier), stats }),
      pilot: meets(world, SLEEVE_NEEDS) ? pilot : { ...pilot, sleeves: (): boolean => false },
      endTrip,
    },
    kitOf(world, errand),
  );
  return {
    ...trial,
    prospect(scouts, turns): Prospect {
      const landings = trial.party.landings.reduce((sum, count) => sum + count);
      const means = { coins: coins / scouts, stamina: stamina / scouts, steps: (turns + landings) / scouts };
      [coins, stamina] = [0, 0];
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

const SCOUTS_A_DEAL = 8;

/** What a run that has not begun would bring, over tiles not yet dealt. */
export function rehearseRun(
  world: World,
  { road, tier, taste, contract: id, picked, build = world.pieces.build, stamina, deals }: RunIdea,
): Prospect {
  const contract = id === undefined ? world.road.contracts[0] : contractNumbered(world, id)!;
  const [souls, { clause }] = [companyOf(world, contract, picked), contract];
  const trial = understudies(world, { build, souls, plan: road, tier, clause, taste });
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

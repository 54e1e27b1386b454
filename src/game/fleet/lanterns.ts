import { COURIER, TURN_TICKS } from '../../data/fleet/couriers';
import { STATION_IDS, type MethodId, type StationId } from '../../data/fleet/stations';
import type { WeatherId } from '../../data/fleet/weather';
import type { RoadId } from '../../data/ids';
import { PHASE } from '../../data/road/travellers';
import { courierCount, couriersOf } from '../../ecs/fleet/couriers';
import type { Station } from '../../ecs/fleet/state';
import { MET, type TravelComponents } from '../../ecs/travel/components';
import type { World } from '../../ecs/world';
import { lanesOf, type DealtTile } from '../../rules/board';
import { SQUARE } from '../../rules/squares';
import { fleetDeal } from '../../systems/fleet/deal';
import { worksAt } from '../../systems/fleet/duty';
import { methodOf } from '../../systems/fleet/method';
import { seatsBefore } from '../../systems/fleet/muster';
import { waitingAt } from '../../systems/fleet/queues';

type Columns = Pick<TravelComponents['Traveller'], 'phase' | 'square' | 'met' | 'base' | 'mult'> &
  Pick<TravelComponents['Dice'], 'walked'> &
  Pick<TravelComponents['Courier'], 'line' | 'ticket' | 'turnedAt'>;

export interface Queue {
  waiting: number;
  jammed: boolean;
  wraith: boolean;
}

/** What the picture needs of the fleet. The arrays are the live ones: read them afresh in every frame. */
export interface Lanterns {
  count: number;
  /** Each courier's entity, in the order of hiring, which indexes the columns. */
  entities: ArrayLike<number>;
  columns: { readonly [Name in keyof Columns]: ArrayLike<number> };
  clock: number;
  /** The ticks of the round under way that have been played, and the couriers, from the first, whose turn fell in them. */
  beat: number;
  turned: number;
  working: boolean;
  /** The last ticket called, by the `line` column. */
  called: readonly number[];
  queues: Record<StationId, Queue>;
  method: MethodId;
  weather: WeatherId;
  night: boolean;
  guarded: readonly RoadId[];
}

export function queueAt(station: Station): Queue {
  return { waiting: waitingAt(station), jammed: station.jam !== null, wraith: station.wraithUntil !== null };
}

export function lanterns(world: World): Lanterns {
  const { clock, mustered, stations, briefing, orders } = world.fleet;
  const {
    Traveller: { phase, square, met, base, mult },
    Dice: { walked },
    Courier: { line, ticket, turnedAt },
  } = world.components;
  return {
    count: courierCount(world),
    entities: couriersOf(world),
    columns: { phase, square, met, base, mult, walked, line, ticket, turnedAt },
    clock,
    beat: clock % TURN_TICKS,
    turned: seatsBefore(mustered, clock % TURN_TICKS),
    working: worksAt(world, world.tick),
    called: STATION_IDS.flatMap((id) => [stations[id].ordinary.called, stations[id].express.called]),
    queues: {
      gate: queueAt(stations.gate),
      bridge: queueAt(stations.bridge),
      ferry: queueAt(stations.ferry),
    },
    method: methodOf(world).id,
    weather: briefing.weather,
    night: world.story.trial?.kind === 'ghostNight',
    guarded: orders.guards,
  };
}

/** The place from which a courier on the road moved in its last turn, near enough to draw it by. */
export function cameFrom({ phase, square, walked, met }: Lanterns['columns'], entity: number): number {
  const walkedBack = phase[entity] === PHASE.returning && met[entity] === MET.nothing;
  const place = SQUARE.place[square[entity]];
  return walkedBack
    ? place + Math.min(SQUARE.toEnd[square[entity]], COURIER.homePace)
    : Math.max(0, place - walked[entity]);
}

/** The fleet's deal of this hour, which the board shows wherever the player is not walking. */
export function fleetBoard(world: World): DealtTile[] {
  return fleetDeal(world).filter(
    ({ route, lane }) => !lane || lanesOf(route, world.ruler.karma).includes(lane),
  );
}

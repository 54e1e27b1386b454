import type { EntityId } from 'bitecs';
import type { FleetSettings } from '../../data/content/builtIn';
import { STATION_IDS, type StationId } from '../../data/fleet/stations';
import type { BuildingId, RoadId } from '../../data/ids';
import type { Pack } from '../../data/pack/schema';
import { PHASE } from '../../data/road/travellers';
import { courierCount, couriersOf, expectCouriers, spawnCouriers } from '../../ecs/fleet/couriers';
import { setLevel } from '../../ecs/realm/buildings';
import { squareOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { roadOfSeat } from '../../rules/fleet/postings';
import { drawAt, drawIndex } from '../../rules/random';
import { along } from '../../rules/squares';
import { contentOf } from '../../save/pack';
import { renewBriefing } from '../../systems/fleet/briefing';
import { overRoads } from '../../systems/fleet/census';
import { wayByOrders } from '../../systems/fleet/choices';
import { waitingAt } from '../../systems/fleet/queues';
import { setOut } from '../../systems/fleet/trips';
import { react } from '../../systems/schedule';
import { newWorld } from '../newWorld';
import { sessionOf, type Session } from '../session';

export { soulCount, type SoulCount } from '../../systems/fleet/census';

export interface SandboxOptions {
  seed: number;
  fleet: FleetSettings;
  packs?: readonly Pack[];
  buildings: Partial<Record<BuildingId, number>>;
  shares: Record<RoadId, number>;
}

/** A game that exists for its fleet alone. It has the same systems as any other, and no limit on couriers. */
export interface Sandbox extends Session {
  /** Adds couriers, already on their way. `eventual` is the size to make room for at once. */
  enlist(count: number, eventual: number): void;
}

/** About this share of a free-flowing fleet is on its way home at any time. */
const HOMEWARD = 0.28;

/** Spreads a new courier along its round trip, so that the fleet looks at once as it will go on. */
function scatter(world: World, courier: EntityId): void {
  const { Traveller, Dice, Courier } = world.components;
  Courier.road[courier] = roadOfSeat(Courier.percentile[courier], world.fleet.orders.shares);
  if (drawAt(Dice.chances, courier) < HOMEWARD) Traveller.phase[courier] = PHASE.returning;
  else setOut(world, courier, 1);
  const place = drawIndex(Dice.chances, courier, squareOf(world, courier).toEnd);
  while (place > squareOf(world, courier).toJunction) {
    Traveller.square[courier] = along(Traveller.square[courier], wayByOrders(world, courier));
  }
  Traveller.square[courier] += place;
  Courier.setOutAt[courier] = 0;
  Courier.turnedAt[courier] = world.fleet.clock;
}

export function newSandbox({ seed, fleet, packs, buildings, shares }: SandboxOptions): Sandbox {
  const world = newWorld({ name: 'Sandbox', seed }, { ...contentOf(packs), fleet });
  for (const [building, level] of Object.entries(buildings)) setLevel(world, building as BuildingId, level);
  world.fleet.orders.shares = { ...shares };
  return sandboxOf(world);
}

export function sandboxOf(world: World): Sandbox {
  react(world);
  world.outbox.length = 0;
  return {
    ...sessionOf(world),
    enlist(count, eventual): void {
      const first = courierCount(world);
      if (first === 0) expectCouriers(world, eventual);
      spawnCouriers(world, count);
      renewBriefing(world);
      for (let seat = first; seat < first + count; seat++) scatter(world, couriersOf(world)[seat]);
    },
  };
}

export interface FleetCounts {
  tick: number;
  transports: number;
  turns: number;
  events: number;
  fights: number;
  deliveries: number;
  losses: number;
  queues: Record<StationId, number>;
}

/** Lifetime counts. It reads no column, so it costs the same for any fleet. */
export function fleetCounts(world: World): FleetCounts {
  const { fleet, tick } = world;
  return {
    tick,
    transports: courierCount(world),
    turns: fleet.turns.total,
    events: fleet.events.total,
    fights: fleet.fights.total,
    deliveries: overRoads(fleet, 'delivered', 'total'),
    losses: overRoads(fleet, 'lost', 'total'),
    queues: Object.fromEntries(STATION_IDS.map((id) => [id, waitingAt(fleet.stations[id])])) as Record<
      StationId,
      number
    >,
  };
}

/** Deliveries by the turns that they took. */
export function tripSpread(world: World): number[] {
  return [...world.fleetCache.trips];
}

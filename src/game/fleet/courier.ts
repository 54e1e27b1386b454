import type { EntityId } from 'bitecs';
import { COURIER_STATS, TURN_TICKS } from '../../data/fleet/couriers';
import { STATION_IDS } from '../../data/fleet/stations';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { TILE_KINDS, TILES } from '../../data/road/routes';
import { PHASE, PHASE_NAMES, type CourierPhase } from '../../data/road/travellers';
import type { Text } from '../../data/text';
import { courierCount, couriersOf } from '../../ecs/fleet/couriers';
import { MET } from '../../ecs/travel/components';
import { enemiesOf, sheetOf } from '../../ecs/travel/enemies';
import { squareOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { atLevel } from '../../rules/fleet/capacity';
import { factorOf } from '../../rules/pieces/count';

export type Met = keyof typeof MET;
const MET_NAMES = Object.keys(MET) as Met[];

/** One courier, and what its latest turn brought. */
export interface CourierView {
  /** The round of that turn, which tells one turn from the next. */
  round: number;
  phase: CourierPhase;
  road: RoadId;
  spot: Spot;
  faces: number[];
  met: Met;
  /** The name of the tile, the event or the enemy that it met. */
  what: Text | null;
  cargo: number;
  /** What its count multiplies its fee by. */
  count: number;
  health: number;
  fullHealth: number;
  stamina: number;
  enemies: { name: Text; health: number }[];
  /** Couriers ahead of it in its queue. */
  ahead: number;
}

/** The numbers on the faces that it threw. */
function numbersThrown({ components, parties }: World, courier: EntityId): number[] {
  const thrown = components.Dice.thrown[courier];
  return thrown === 0 ? [] : [...thrown.toString(8)].map((face) => parties.fleet.kit.numbers[Number(face)]);
}

function aheadOf({ components, fleet }: World, courier: EntityId): number {
  const {
    Traveller: { phase },
    Courier: { line, ticket },
  } = components;
  if (phase[courier] < PHASE.atGate || phase[courier] > PHASE.atFerry) return 0;
  const station = fleet.stations[STATION_IDS[line[courier] >> 1]];
  return Math.max(0, (ticket[courier] - 1 - station[line[courier] & 1 ? 'express' : 'ordinary'].called) | 0);
}

function nameOf({ content }: World, met: Met, index: number): Text | null {
  if (met === 'tile') return TILES[TILE_KINDS[index]].name;
  if (met === 'event') return content.events[index].name;
  return met === 'nothing' || met === 'delay' || met === 'delivery' ? null : content.enemies[index].name;
}

/** The first courier from this seat on that is out on the road, or this one if none is. */
export function courierAfoot(world: World, seat: number): number {
  const couriers = couriersOf(world);
  for (let later = seat; later < seat + couriers.length; later++) {
    if (world.components.Traveller.phase[couriers[later % couriers.length]] === PHASE.walking)
      return later % couriers.length;
  }
  return seat;
}

/** `seat` counts from 0 in the order of hiring. Null where there is no such courier. */
export function courierView(world: World, seat: number): CourierView | null {
  if (!Number.isInteger(seat) || seat < 0 || seat >= courierCount(world)) return null;
  const courier = couriersOf(world)[seat];
  const { clock, briefing } = world.fleet;
  const { Traveller, Fighter, Courier } = world.components;
  const met = MET_NAMES[Traveller.met[courier]];
  return {
    round: Math.floor((clock - 1 - ((clock - Courier.turnedAt[courier]) & 0xff)) / TURN_TICKS),
    phase: PHASE_NAMES[Traveller.phase[courier]] as CourierPhase,
    road: ROAD_IDS[Courier.road[courier]],
    spot: { ...squareOf(world, courier).spot },
    faces: numbersThrown(world, courier),
    met,
    what: nameOf(world, met, Traveller.metWhat[courier]),
    cargo: Traveller.cargo[courier],
    count: factorOf(Traveller.base[courier]) * factorOf(Traveller.mult[courier]),
    health: Fighter.health[courier],
    fullHealth: atLevel(COURIER_STATS, briefing.gateLevel).health,
    stamina: Traveller.stamina[courier],
    enemies: enemiesOf(world, courier).map((enemy) => ({
      name: sheetOf(world, enemy).kind.name,
      health: Fighter.health[enemy],
    })),
    ahead: aheadOf(world, courier),
  };
}

import { COURIER_FIGURES, PHASE, PHASE_NAMES, TURN_TICKS, type PhaseName } from '../../data/fleet/couriers';
import { STATION_IDS } from '../../data/fleet/stations';
import { GHOST_IDS, ROAD_IDS, type GhostId, type RoadId } from '../../data/ids';
import { DICE } from '../../data/road/numbers';
import type { Text } from '../../data/text';
import { MET } from '../../ecs/fleet/components';
import { FIRST_COURIER } from '../../ecs/fleet/couriers';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { atLevel } from '../../rules/fleet/capacity';
import { EVENT_LIST } from '../../rules/fleet/fates';
import { spotAt } from '../../rules/fleet/tiles';

export type Met = keyof typeof MET;
const MET_NAMES = Object.keys(MET) as Met[];

/** One courier, and what its latest turn brought. */
export interface CourierView {
  /** The round of that turn, which tells one turn from the next. */
  round: number;
  phase: PhaseName;
  errand: RoadId;
  spot: Spot;
  faces: number[];
  met: Met;
  event: Text | null;
  cargo: number;
  health: number;
  fullHealth: number;
  stamina: number;
  foe: { kind: GhostId; health: number };
  /** Couriers ahead of it in its queue. */
  ahead: number;
}

function facesOf(sum: number): number[] {
  return Array.from({ length: Math.ceil(sum / DICE.faces) }, (_, nth) =>
    Math.min(DICE.faces, sum - nth * DICE.faces),
  );
}

function aheadOf({ components, fleet }: World, courier: number): number {
  const { phase, line, ticket } = components.Transport;
  if (phase[courier] < PHASE.atGate || phase[courier] > PHASE.atFerry) return 0;
  const station = fleet.stations[STATION_IDS[line[courier] >> 1]];
  return Math.max(0, (ticket[courier] - 1 - station[line[courier] & 1 ? 'express' : 'ordinary'].called) | 0);
}

/** The first courier from this seat on that is out on the road, or this one if none is. */
export function courierAfoot({ depot: { count }, components }: World, seat: number): number {
  for (let later = seat; later < seat + count; later++) {
    if (components.Transport.phase[FIRST_COURIER + (later % count)] === PHASE.walking) return later % count;
  }
  return seat;
}

/** `seat` counts from 0 in the order of hiring. Null where there is no such courier. */
export function courierView(world: World, seat: number): CourierView | null {
  if (!Number.isInteger(seat) || seat < 0 || seat >= world.depot.count) return null;
  const courier = FIRST_COURIER + seat;
  const { clock, terms } = world.fleet;
  const { phase, errand, tile, rolled, met, cargo, health, stamina, foe, foeHealth, turnedAt } =
    world.components.Transport;
  return {
    round: Math.floor((clock - 1 - ((clock - turnedAt[courier]) & 0xff)) / TURN_TICKS),
    phase: PHASE_NAMES[phase[courier]],
    errand: ROAD_IDS[errand[courier]],
    spot: spotAt(tile[courier]),
    faces: facesOf(rolled[courier]),
    met: MET_NAMES[Math.min(met[courier], MET.event)],
    event: EVENT_LIST[met[courier] - MET.event]?.name ?? null,
    cargo: cargo[courier],
    health: health[courier],
    fullHealth: atLevel(COURIER_FIGURES, terms.gateLevel).health,
    stamina: stamina[courier],
    foe: { kind: GHOST_IDS[foe[courier]], health: foeHealth[courier] },
    ahead: aheadOf(world, courier),
  };
}

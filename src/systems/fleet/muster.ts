import { TURN_TICKS } from '../../data/fleet/couriers';
import { MET } from '../../ecs/fleet/components';
import { push } from '../../ecs/fleet/depot';
import type { World } from '../../ecs/world';

/**
 * Sorts the couriers whose turn falls in this tick by what they are doing, so that each later system runs one
 * tight loop. A round sweeps the roster once, which spreads the work evenly and reads the columns in order.
 */
export function muster(world: World): void {
  const { fleet, depot } = world;
  const { roster, byPhase } = depot;
  const { phase, place, delay, from, turnedAt, faces, met } = world.components.Transport;
  const beat = (fleet.clock - 1) % TURN_TICKS;
  const first = Math.ceil((fleet.mustered * beat) / TURN_TICKS) | 0;
  const end = Math.ceil((fleet.mustered * (beat + 1)) / TURN_TICKS) | 0;
  const now = fleet.clock & 0xff;
  let delayed = 0;
  for (let list = 0; list < byPhase.length; list++) byPhase[list].size = 0;
  for (let seat = first; seat < end; seat++) {
    const courier = roster[seat];
    from[courier] = place[courier];
    turnedAt[courier] = now;
    faces[courier] = 0;
    met[courier] = MET.nothing;
    if (delay[courier] === 0) push(byPhase[phase[courier]], courier);
    else {
      delay[courier]--;
      met[courier] = MET.delay;
      delayed++;
    }
  }
  fleet.turns.total += delayed;
}

import { COURIER, PHASE } from '../../data/fleet/couriers';
import { STATS } from '../../data/vocabulary';
import { push, type Worklist } from '../../ecs/fleet/depot';
import type { World } from '../../ecs/world';
import { placeAfter } from '../../rules/board';
import { faceOf, offersAnotherRoll, pipsOf, type RollAids } from '../../rules/dice';
import { ROAD_LENGTHS, tileIndex, TOLL_BY } from '../../rules/fleet/tiles';
import { stepStream, unitOf } from '../../rules/random';

const MOVE_STAMINA = STATS.moveStamina.base;
const TURN_STAMINA = STATS.turnStamina.base;

/** By the `boost` column. Couriers carry no special dice. */
const AIDS = Array.from({ length: 256 }, (_, boost): RollAids => ({ guarded: false, swift: false, boost }));

/** One roll for each courier on the list. The tiles that they land on are left for the events system. */
function roll(world: World, { items, size }: Worklist, nth: number): void {
  const { stream, route, lane, place, stamina, boost, delay, faces } = world.components.Transport;
  const { landings, byLanding, again } = world.depot;
  const restored = nth === 1 ? TURN_STAMINA : 0;
  let sixes = 0;
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    const face = faceOf(unitOf((stream[courier] = stepStream(stream[courier]))));
    const start = tileIndex(route[courier], lane[courier], 0);
    const left = place[courier];
    const reached = placeAfter(left, pipsOf(face, AIDS[boost[courier]]), ROAD_LENGTHS[route[courier]]);
    place[courier] = reached;
    boost[courier] = 0;
    stamina[courier] = Math.min(COURIER.stamina, stamina[courier] + restored) - MOVE_STAMINA;
    delay[courier] += TOLL_BY[start + reached] - TOLL_BY[start + left];
    faces[courier] = (faces[courier] << 3) | face;
    push(byLanding[landings[start + reached]], courier);
    // The list being read may be this one, which is safe because writing never overtakes reading.
    again.items[sixes] = courier;
    sixes += Number(offersAnotherRoll(face, nth));
  }
  again.size = sixes;
}

export function rollFirst(world: World): void {
  const walkers = world.depot.byPhase[PHASE.walking];
  world.fleet.turns.total += walkers.size;
  roll(world, walkers, 1);
}

/** The roll that a six offers, for those whom their tile has left on the road with the stamina for it. */
export function rollAgain(world: World, nth: number): void {
  const { phase, route, place, stamina } = world.components.Transport;
  const { again } = world.depot;
  let able = 0;
  for (let at = 0; at < again.size; at++) {
    const courier = again.items[at];
    const onRoad = phase[courier] === PHASE.walking && place[courier] < ROAD_LENGTHS[route[courier]];
    if (onRoad && stamina[courier] >= MOVE_STAMINA) again.items[able++] = courier;
  }
  again.size = able;
  roll(world, again, nth);
}

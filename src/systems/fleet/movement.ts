import { COURIER, PHASE } from '../../data/fleet/couriers';
import { STATS } from '../../data/vocabulary';
import { MET } from '../../ecs/fleet/components';
import { AGAIN, LANDED, sizeOf } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';
import { faceOf, offersAnotherRoll, pipsOf, type RollAids } from '../../rules/dice';
import { isAtEnd, moveFrom, tileOfMove, tollOfMove } from '../../rules/fleet/tiles';
import { stepStream, unitOf } from '../../rules/random';

const MOVE_STAMINA = STATS.moveStamina.base;
const TURN_STAMINA = STATS.turnStamina.base;

/** By the `boost` column. Couriers carry no special dice. */
const AIDS = Array.from({ length: COURIER.mostBoost + 1 }, (_, boost): RollAids => ({
  guarded: false,
  swift: false,
  boost,
}));

/** The `nth` roll of the turn for each courier on a list. The tiles that they land on are left to the events system. */
function roll(world: World, list: number, nth: number): void {
  const { stream, tile, stamina, boost, delay, rolled, met } = world.components.Transport;
  const {
    landings,
    work: { items, ends, room },
  } = world.depot;
  const restored = nth === 1 ? TURN_STAMINA : 0;
  let again = AGAIN * room;
  for (let at = list * room, end = ends[list]; at < end; at++) {
    const courier = items[at];
    if (nth === 1 && delay[courier] > 0) {
      delay[courier]--;
      met[courier] = MET.delay;
      continue;
    }
    const face = faceOf(unitOf((stream[courier] = stepStream(stream[courier]))));
    let pips = face;
    if (boost[courier] > 0) {
      pips = pipsOf(face, AIDS[boost[courier]]);
      boost[courier] = 0;
    }
    const move = moveFrom(tile[courier], pips);
    if (tollOfMove(move) > 0) delay[courier] += tollOfMove(move);
    tile[courier] = tileOfMove(move);
    stamina[courier] = Math.min(COURIER.stamina, stamina[courier] + restored) - MOVE_STAMINA;
    rolled[courier] += face;
    items[ends[LANDED + landings[tileOfMove(move)]]++] = courier;
    if (offersAnotherRoll(face, nth)) items[again++] = courier;
  }
  ends[AGAIN] = again;
}

export function rollFirst(world: World): void {
  world.fleet.turns.total += sizeOf(world.depot.work, PHASE.walking);
  roll(world, PHASE.walking, 1);
}

/** The roll that a six offers, for those whom their tile has left on the road with the stamina for it. */
export function rollAgain(world: World, nth: number): void {
  const { phase, tile, stamina } = world.components.Transport;
  const { items, ends, room } = world.depot.work;
  let able = AGAIN * room;
  if (ends[AGAIN] === able) return;
  for (let at = able, end = ends[AGAIN]; at < end; at++) {
    const courier = items[at];
    if (phase[courier] === PHASE.walking && !isAtEnd(tile[courier]) && stamina[courier] >= MOVE_STAMINA)
      items[able++] = courier;
  }
  ends[AGAIN] = able;
  // The list is rewritten as it is read, which is safe because writing never overtakes reading.
  roll(world, AGAIN, nth);
}

import { TURN_TICKS } from '../../data/fleet/couriers';
import { COMBAT } from '../../data/road/numbers';
import { stockEnemies } from '../../ecs/travel/enemies';
import { LIST, sizeOf } from '../../ecs/travel/worklists';
import { onDuty } from './duty';

/** How many of a round's couriers have had their turn before this tick of it. */
export function seatsBefore(mustered: number, beat: number): number {
  return Math.ceil((mustered * beat) / TURN_TICKS) | 0;
}

/**
 * Sorts the couriers whose turn falls in this tick onto the list for what they are doing, so that each later
 * system runs one tight loop. A round sweeps the fleet once, which spreads the work evenly and reads the columns in order.
 */
export const muster = onDuty('muster', (world) => {
  const { fleet } = world;
  const { members, work } = world.parties.fleet;
  const beat = (fleet.clock - 1) % TURN_TICKS;
  const first = seatsBefore(fleet.mustered, beat);
  const end = seatsBefore(fleet.mustered, beat + 1);
  if (first === end) return;
  world.enemyPool.shelf = beat;
  // No fight that these begin can then find the pool empty.
  stockEnemies(world, (end - first) * COMBAT.mostEnemies);

  const {
    Traveller: { phase, met },
    Dice: { walked, thrown },
    Courier: { turnedAt },
  } = world.components;
  const { items, ends } = work;
  const { clock } = fleet;
  for (let seat = first; seat < end; seat++) {
    const courier = members[seat];
    turnedAt[courier] = clock;
    walked[courier] = thrown[courier] = met[courier] = 0;
    items[ends[phase[courier]]++] = courier;
  }
  const idle =
    sizeOf(work, LIST.reserve) +
    sizeOf(work, LIST.atGate) +
    sizeOf(work, LIST.atBridge) +
    sizeOf(work, LIST.atFerry);
  fleet.turns.total += end - first - idle;
});

import { TICK_MS } from '../../data/time';
import type { World } from '../../ecs/world';
import { raiseTally } from '../ruler/tallies';

const MS_PER_HOUR = 3_600_000;
/** A longer pause between two commands counts as this long: the rest is time away. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/** Keeps the tallies that no single deed raises: real hours of play, and different lives judged. */
export function keepRecords(world: World): void {
  const { played } = world.story;
  const pause = Math.max(0, world.lastCommandAt - played.until) * TICK_MS[world.pace];
  played.ms += Math.min(LONGEST_PAUSE_MS, pause);
  played.until = world.lastCommandAt;
  raiseTally(world, 'hoursPlayed', Math.floor(played.ms / MS_PER_HOUR));
  raiseTally(world, 'livesJudged', world.road.met.filter((entry) => entry.startsWith('life:')).length);
}

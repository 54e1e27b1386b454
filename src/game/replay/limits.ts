// A recording may come from anyone, so its cost is bounded before any of it is played.
import { BUILDINGS } from '../../data/realm/buildings';
import { fill, type Text } from '../../data/text';
import { TICK_MS, TICKS_PER_HOUR } from '../../data/time';
import { shiftHours } from '../../rules/fleet/capacity';
import { SAVE_BOUNDS, type Bounds } from '../../save/text/limits';
import { REPLAY_PROBLEMS } from './format';
import type { ReplayStep } from './script';

// Each limit has room for the longest game that `autoplay` records: a week without a break.
const MOST_STEPS = 500_000;
const MOST_WORKING_HOURS = 200;
export const REPLAY_BOUNDS: Bounds = { ...SAVE_BOUNDS, values: 1_200_000 };

const inFull = (count: number): string => count.toLocaleString('en');

export const TOO_MANY: Text = fill(REPLAY_PROBLEMS.tooMany, {
  steps: inFull(MOST_STEPS),
  values: inFull(REPLAY_BOUNDS.values),
});

export function hasTooManySteps(steps: readonly unknown[]): boolean {
  return steps.length > MOST_STEPS;
}

/** Time costs only while the fleet works, and in one wait it works for one shift at most. */
export function tooMuchWork(steps: readonly ReplayStep[]): Text | undefined {
  const longestShift = shiftHours(BUILDINGS.mint.maxLevel) * TICKS_PER_HOUR;
  const most = (MOST_WORKING_HOURS * 3_600_000) / TICK_MS.standard;
  let ticks = 0;
  for (const step of steps) if (typeof step === 'number') ticks += Math.min(step, longestShift);
  if (ticks <= most) return undefined;
  return fill(REPLAY_PROBLEMS.tooLong, {
    most: inFull(most),
    hours: MOST_WORKING_HOURS,
    ticks: inFull(ticks),
  });
}

import { preferences } from './preferences';

/** How long an animation of that length lasts at the player's speed. It is 0 when there should be none. */
export function motionSeconds(ms: number): number {
  const { speed, reducedMotion } = preferences.peek();
  return speed === 'instant' || reducedMotion ? 0 : ms / speed / 1000;
}

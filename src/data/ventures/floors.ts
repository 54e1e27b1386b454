import { DEPTH_IDS, type DepthId } from '../ids';
import { DEPTHS } from '../story/depths';
import { LOWER_FLOORS } from './floors/lower';
import { UPPER_FLOORS } from './floors/upper';
import type { Floor } from './types';

/** A floor as the two lists give it. Its name and its warden are its depth's. */
export type FloorPlan = Omit<Floor, 'id' | 'name' | 'about' | 'depth' | 'warden'>;

const PLANS: Record<DepthId, FloorPlan> = { ...UPPER_FLOORS, ...LOWER_FLOORS };

export const FLOORS: readonly Floor[] = DEPTH_IDS.map((depth) => {
  const { name, about, boss } = DEPTHS[depth];
  return { id: depth, name, about, depth, warden: boss, ...PLANS[depth] };
});

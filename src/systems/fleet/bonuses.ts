import type { World } from '../../ecs/world';
import type { Bonus } from '../system';

export function fleetBonuses(_world: World): Bonus[] {
  return [];
}

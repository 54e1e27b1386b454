import type { World } from '../../ecs/world';
import type { Bonus } from '../system';

export function realmBonuses(_world: World): Bonus[] {
  return [];
}

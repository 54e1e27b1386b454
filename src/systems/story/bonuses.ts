import type { World } from '../../ecs/world';
import type { Bonus } from '../system';

export function storyBonuses(_world: World): Bonus[] {
  return [];
}

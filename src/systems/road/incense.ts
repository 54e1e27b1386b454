import type { World } from '../../ecs/world';
import { runOf } from './situation';

export function burnIncense(world: World, turns: number): void {
  const run = runOf(world);
  const burnt = Math.max(-run.turns, turns);
  if (burnt === 0) return;
  run.turns += burnt;
  world.emit({ type: 'incenseBurnt', turns: burnt });
}

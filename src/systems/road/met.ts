import type { World } from '../../ecs/world';

type Acquaintance = 'event' | 'enemy' | 'life' | 'piece' | 'combination';

export function hasMet(world: World, kind: Acquaintance, id: string): boolean {
  return world.road.met.includes(`${kind}:${id}`);
}

/** Noted once the player has dealt with it. 代行 stops at what is not, and the handbook lists what is. */
export function noteMet(world: World, kind: Acquaintance, id: string): void {
  if (!hasMet(world, kind, id)) world.road.met.push(`${kind}:${id}`);
}

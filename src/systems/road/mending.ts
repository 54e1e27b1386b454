import { QUAKE } from '../../data/road/numbers';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { sameSpot } from '../../rules/squares';
import type { System } from '../system';

export function isBroken(world: World, spot: Spot): boolean {
  const { broken } = world.road;
  for (let at = 0; at < broken.length; at++) if (sameSpot(broken[at], spot)) return true;
  return false;
}

export function breakTile(world: World, spot: Spot): void {
  world.road.broken.push({ ...spot, until: world.tick + QUAKE.mendTicks });
  world.emit({ type: 'tileBroke', spot });
}

/** Mends the tiles that quakes broke. They are kept in the order of their deadlines. */
export const mending: System = {
  name: 'mending',
  nextDue: (world) => world.road.broken[0]?.until ?? Infinity,
  run(world): void {
    while (mending.nextDue(world) <= world.tick) {
      const { route, lane, place } = world.road.broken.shift()!;
      world.emit({ type: 'tileMended', spot: { route, lane, place } });
    }
  },
};

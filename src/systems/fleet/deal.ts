import { ROAD_IDS } from '../../data/ids';
import { TICKS_PER_HOUR } from '../../data/time';
import { fleetSeed } from '../../ecs/fleet/couriers';
import { layTiles } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import { dealRoute, lanesOf, type DealtTile } from '../../rules/board';
import { dressed, laneLights } from '../../rules/pieces/layout';
import { drawsFrom, seedStream } from '../../rules/random';

const hourOf = (world: World): number => Math.floor(world.tick / TICKS_PER_HOUR);

/** The tiles that couriers walk in this hour. They are a function of the hour and the works, so they need no saving. */
export function fleetDeal(world: World): DealtTile[] {
  const draw = drawsFrom(seedStream(fleetSeed(world, 'deal'), hourOf(world)));
  return ROAD_IDS.flatMap((road) =>
    dressed(
      world.content,
      dealRoute(road, lanesOf(road, Infinity), draw, world.content.fleet.tiles),
      world.pieces.build,
    ),
  );
}

export function dealHourly(world: World): void {
  if (world.fleetCache.hour === hourOf(world)) return;
  world.fleetCache.hour = hourOf(world);
  world.parties.fleet.lit = laneLights(fleetSeed(world, 'deal'), hourOf(world));
  layTiles(world, world.parties.fleet, fleetDeal(world));
}

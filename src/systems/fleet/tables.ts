import { WEATHERS } from '../../data/fleet/weather';
import { TICKS_PER_HOUR } from '../../data/time';
import { fleetSeed } from '../../ecs/fleet/couriers';
import type { World } from '../../ecs/world';
import type { DealtTile } from '../../rules/board';
import { groundsFor } from '../../rules/fleet/grounds';
import { dealFor, landingsOf } from '../../rules/fleet/tiles';

const hourOf = (world: World): number => Math.floor(world.tick / TICKS_PER_HOUR);

/** The tiles that couriers walk in this hour. */
export function fleetDeal(world: World): DealtTile[] {
  const deal = dealFor(fleetSeed(world, 'deal'), hourOf(world));
  const kind = world.depot.drill?.tiles;
  return kind ? deal.map((tile) => (tile.place === 0 ? tile : { ...tile, kind })) : deal;
}

/** Works the tables out again if the hour, the terms or the orders have changed. */
export function refreshTables(world: World): void {
  const { depot, fleet } = world;
  depot.grounds ??= groundsFor(
    { ...fleet.terms, danger: WEATHERS[fleet.terms.weather].danger },
    fleet.orders.guards,
  );
  if (depot.hour === hourOf(world)) return;
  depot.hour = hourOf(world);
  depot.landings = landingsOf(fleetDeal(world));
}

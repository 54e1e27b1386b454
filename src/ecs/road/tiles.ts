import { query } from 'bitecs';
import type { Spot } from '../../rules/board';
import type { Components } from '../components';
import { rowOf, type RowOf } from '../rows';
import type { World } from '../world';

export type TileRow = RowOf<Components['Tile']>;

export function sameSpot(a: Spot, b: Spot): boolean {
  return a.place === b.place && a.lane === b.lane && a.route === b.route;
}

export function tileAt(world: World, spot: Spot): TileRow | undefined {
  const { Tile } = world.components;
  for (const tile of query(world, [Tile])) {
    if (Tile.place[tile] === spot.place && Tile.lane[tile] === spot.lane && Tile.route[tile] === spot.route)
      return rowOf(Tile, tile);
  }
  return undefined;
}

/** In an order that does not depend on the world's history. */
export function allTiles(world: World): TileRow[] {
  const { Tile } = world.components;
  const road = (tile: TileRow): string => `${tile.route} ${tile.lane}`;
  return Array.from(query(world, [Tile]), (tile) => rowOf(Tile, tile)).sort(
    (a, b) => a.place - b.place || (road(a) < road(b) ? -1 : 1),
  );
}

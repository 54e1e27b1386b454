import { addComponent, query, type EntityId } from 'bitecs';
import { TILE_KINDS } from '../../data/road/routes';
import type { DealtTile, Spot } from '../../rules/board';
import { spotIndexOf, SPOTS } from '../../rules/squares';
import { spawn } from '../rows';
import type { World } from '../world';
import type { Party } from './party';

/** The `kind` of a tile that is not in the deal. */
const UNDEALT = -1;
/** The `seed` of a tile that many land on: each draws its event or ghosts anew. */
export const UNSEEDED = -1;

export interface TileRow extends DealtTile {
  seed: number;
}

/** A tile for every spot. They are dealt again and again and never removed, which bitECS makes slow for a relation's subject. */
export function spawnTiles(world: World, owner: EntityId): Int32Array {
  const { Tile, DealtFor } = world.components;
  return Int32Array.from(SPOTS, (_, spot) => {
    const tile = spawn(world, Tile, { spot, kind: UNDEALT, seed: UNSEEDED });
    addComponent(world, tile, DealtFor(owner));
    return tile;
  });
}

/** Takes up a party's tiles, and lays these. */
export function layTiles(world: World, party: Party, deal: readonly (DealtTile & { seed?: number })[]): void {
  const { Tile } = world.components;
  for (const tile of party.tiles) Tile.kind[tile] = UNDEALT;
  for (const row of deal) {
    const tile = party.tiles[spotIndexOf(row)];
    Tile.kind[tile] = TILE_KINDS.indexOf(row.kind);
    Tile.seed[tile] = row.seed ?? UNSEEDED;
  }
}

function rowAt(world: World, tile: EntityId | undefined): TileRow | undefined {
  const { spot, kind, seed } = world.components.Tile;
  if (tile === undefined || kind[tile] === UNDEALT) return undefined;
  return { ...SPOTS[spot[tile]], kind: TILE_KINDS[kind[tile]], seed: seed[tile] };
}

export function tileAt(world: World, party: Party, spot: Spot): TileRow | undefined {
  return rowAt(world, party.tiles[spotIndexOf(spot)]);
}

/** Those in a party's deal, in an order that does not depend on the world's history. */
export function tilesOf(world: World, party: Party): TileRow[] {
  const { Tile, DealtFor } = world.components;
  const road = (tile: TileRow): string => `${tile.route} ${tile.lane}`;
  return [...query(world, [Tile, DealtFor(party.entity)])]
    .flatMap((tile) => rowAt(world, tile) ?? [])
    .sort((a, b) => a.place - b.place || (road(a) < road(b) ? -1 : 1));
}

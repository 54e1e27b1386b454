import { LANE_IDS, type LaneId, type RouteId } from '../data/ids';
import {
  LANE_LENGTH,
  LANES,
  ROAD_MIX,
  ROUTES,
  TILE_KINDS,
  type TileKind,
  type TileMix,
} from '../data/road/routes';
import { shuffled, type Draw } from './random';

/** Where a tile lies. `lane` is null outside a fork. */
export interface Spot {
  route: RouteId;
  lane: LaneId | null;
  place: number;
}

export interface DealtTile extends Spot {
  kind: TileKind;
}

/** A bag holds one tile for every 5% of its mix. */
const PERCENT_PER_TILE = 5;

/** Deals from a shuffled bag in the mix's exact shares, and from a fresh bag whenever that runs out. */
export function dealTiles(mix: TileMix, count: number, draw: Draw): TileKind[] {
  const bag = TILE_KINDS.flatMap((kind) => Array<TileKind>((mix[kind] ?? 0) / PERCENT_PER_TILE).fill(kind));
  const dealt: TileKind[] = [];
  while (dealt.length < count) dealt.push(...shuffled(bag, draw));
  return dealt.slice(0, count);
}

export function inFork(route: RouteId, place: number): boolean {
  const { forkAt } = ROUTES[route];
  return forkAt !== undefined && place > forkAt && place <= forkAt + LANE_LENGTH;
}

/** The tile under an escort who follows this route and lane. A branch begins on its parent's tiles. */
export function spotOf(route: RouteId, lane: LaneId | null, place: number): Spot {
  const { branch } = ROUTES[route];
  if (branch && place <= branch.at) return spotOf(branch.from, null, place);
  return { route, lane: inFork(route, place) ? lane : null, place };
}

export function lanesOf(route: RouteId, karma: number): LaneId[] {
  if (ROUTES[route].forkAt === undefined) return [];
  return LANE_IDS.filter((lane) => {
    const hiddenUntil = LANES[lane].karma;
    return hiddenUntil === undefined || (route === 'rebirthRoad' && karma >= hiddenUntil);
  });
}

/** Every tile of one route's own, lanes included. Its ends are plain. A `mix` takes the place of the usual ones. */
export function dealRoute(
  route: RouteId,
  lanes: readonly LaneId[],
  draw: Draw,
  mix?: TileMix | null,
): DealtTile[] {
  const { length, branch, forkAt = 0 } = ROUTES[route];
  const first = branch ? branch.at + 1 : 0;
  const places = Array.from({ length: length - first + 1 }, (_, index) => first + index);
  const trunk = places.filter((place) => !inFork(route, place));
  const isEnd = (place: number): boolean => place === 0 || place === length;
  const kinds = dealTiles(mix ?? ROAD_MIX, trunk.filter((place) => !isEnd(place)).length, draw);
  return [
    ...trunk.map((place): DealtTile => ({
      route,
      lane: null,
      place,
      kind: isEnd(place) ? 'plain' : kinds.pop()!,
    })),
    ...lanes.flatMap((lane) =>
      dealTiles(mix ?? LANES[lane].mix, LANE_LENGTH, draw).map((kind, index) => ({
        route,
        lane,
        place: forkAt + 1 + index,
        kind,
      })),
    ),
  ];
}

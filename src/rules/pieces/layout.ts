import { WEATHERS, type WeatherId } from '../../data/fleet/weather';
import { LANE_IDS, SEAL_COLOURS } from '../../data/ids';
import { NEIGHBOURS } from '../../data/pieces/numbers';
import type { Charm, Combination, Piece } from '../../data/pieces/types';
import { ROUTES, type TileKind } from '../../data/road/routes';
import type { DealtTile, Spot } from '../board';
import type { Content } from '../content';
import { drawsFrom, seedStream, shuffled } from '../random';
import type { Build, PlacedWork, RoadPlot } from './build';

/** A work with all that its surroundings do to it. */
export interface StandingWork extends RoadPlot {
  piece: Piece;
  /** By the weather. A shut work does nothing, and is nobody's neighbour. */
  shut: boolean;
  neighbours: PlacedWork[];
  /** 2 beside a work that doubles, however many there are. */
  factor: number;
  combinations: Combination[];
}

function isShut({ route, place }: RoadPlot, weather: WeatherId): boolean {
  const { shuts } = WEATHERS[weather];
  const share = place / ROUTES[route].length;
  return shuts !== null && share > shuts[0] && share <= shuts[1];
}

export function standingWorks(content: Content, { works }: Build, weather: WeatherId): StandingWork[] {
  const open = works.filter((work) => !isShut(work, weather));
  return works.map((work) => {
    const shut = !open.includes(work);
    const neighbours = shut
      ? []
      : open.filter(
          (other) =>
            other !== work && other.route === work.route && Math.abs(other.place - work.place) <= NEIGHBOURS,
        );
    function isMade({ work: centre, beside, between }: Combination): boolean {
      const sides = neighbours
        .filter(({ piece }) => piece === beside)
        .map(({ place }) => Math.sign(place - work.place));
      return centre === work.piece && new Set(sides).size >= (between ? 2 : 1);
    }
    return {
      ...work,
      piece: content.pieceById.get(work.piece)!,
      shut,
      neighbours,
      factor: neighbours.some(({ piece }) => content.pieceById.get(piece)!.doubles) ? 2 : 1,
      combinations: content.combinations.filter(isMade),
    };
  });
}

const isOnTrunk = ({ route, lane, place }: Spot): boolean =>
  lane === null && place > 0 && place < ROUTES[route].length;

/** Evenly along the road, and into its lanes only when the trunk has too few. */
function turnTiles(
  tiles: readonly DealtTile[],
  { from, to, most }: NonNullable<Charm['turns']>[number],
): void {
  const trunk = tiles.filter((tile) => tile.kind === from && isOnTrunk(tile));
  const lanes = tiles.filter((tile) => tile.kind === from && tile.lane !== null);
  const chosen =
    most >= trunk.length
      ? [...trunk, ...lanes].slice(0, most)
      : Array.from({ length: most }, (_, nth) => trunk[Math.floor(((nth + 0.5) * trunk.length) / most)]);
  for (const tile of chosen) tile.kind = to;
}

/**
 * One route's deal with a build laid over it. A work takes the place of an open tile, and one that draws a kind of
 * tile fetches those from elsewhere, so the deal keeps its other tiles for as long as there are any to change with.
 */
export function dressed(
  content: Content,
  deal: readonly DealtTile[],
  { works }: Build,
  charms: readonly Charm[] = [],
): DealtTile[] {
  const tiles = deal.map((tile) => ({ ...tile }));
  const own = works.filter(({ route }) => route === tiles[0].route);
  const loose = new Set(tiles.filter(isOnTrunk));
  function fix(place: number, fetched: TileKind, becomes: TileKind): void {
    const tile = [...loose].find((each) => each.place === place);
    if (!tile) return;
    loose.delete(tile);
    const donor = tile.kind === fetched ? undefined : [...loose].findLast(({ kind }) => kind === fetched);
    if (donor) donor.kind = tile.kind;
    tile.kind = becomes;
  }

  for (const { place } of own) fix(place, 'plain', 'work');
  for (const { piece, place } of own) {
    const { draws } = content.pieceById.get(piece)!;
    if (draws) for (const side of [place - 1, place + 1]) fix(side, draws, draws);
  }
  const changeable = tiles.filter((tile) => tile.lane !== null || loose.has(tile));
  for (const turn of charms.flatMap(({ turns = [] }) => turns)) turnTiles(changeable, turn);
  return tiles;
}

/** The colours of the ordinary lanes for one deal, as a party keeps them. */
export function laneLights(seed: number, deal: number): Int8Array {
  const colours = shuffled([...SEAL_COLOURS.keys()], drawsFrom(seedStream(~seed, deal)));
  return Int8Array.from([-1, ...LANE_IDS.map((_, index) => colours[index] ?? -1)]);
}

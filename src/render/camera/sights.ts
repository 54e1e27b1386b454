/** Keeps the tiles that the player is choosing between out from under the cards. */
import type { RunPicture } from '../../game/picture';
import { RunBoard } from '../geometry/runBoard';
import { around, box, joined, type Box, type Point } from '../geometry/shapes';
import { clamp } from '../maths';
import type { Shot } from './camera';

export interface Sights {
  /** Those that the roll can reach. */
  tiles: Point[];
  /** Once it is rolled, those tiles and the ruler, for which the camera will draw back. */
  choice: Box | null;
}

export const NO_SIGHTS: Sights = { tiles: [], choice: null };

/** A tile's frame, with the number under it. */
const TILE_REACH = 48;
const FIGURE = { reach: 40, height: 110, underfoot: 30 };

export const areaOfTiles = (tiles: readonly Point[]): Box => around(tiles, TILE_REACH);

export const areaOfFigure = ({ x, y }: Point): Box =>
  box(x - FIGURE.reach, y - FIGURE.height, x + FIGURE.reach, y + FIGURE.underfoot);

export function sightsOf({ spot, landings, ahead }: RunPicture, board: RunBoard): Sights {
  const tiles = [...landings, ...ahead].map((each) => board.pointOf(each.spot));
  return {
    tiles,
    choice: landings.length > 0 ? joined(areaOfTiles(tiles), areaOfFigure(board.pointOf(spot))) : null,
  };
}

/** The zoom at which an area just fills a room of so many CSS pixels. */
export const zoomToFit = (area: Box, room: Point): number =>
  Math.min(room.x / (area.right - area.left), room.y / (area.bottom - area.top));

/** Moves a shot by the least that brings an area into its room. One that is too large is left filling the room. */
export function holding({ x, y, zoom }: Shot, area: Box, room: Point): Shot {
  const within = (value: number, from: number, to: number, half: number): number =>
    clamp(value, Math.min(to - half, from + half), Math.max(to - half, from + half));
  return {
    x: within(x, area.left, area.right, room.x / 2 / zoom),
    y: within(y, area.top, area.bottom, room.y / 2 / zoom),
    zoom,
  };
}

/** How the escort is framed, so that the tiles which the player is choosing between are never under the cards. */
import type { RunPicture } from '../../game';
import { RunBoard } from '../geometry/runBoard';
import { around, box, centre, joined, type Box, type Point } from '../geometry/shapes';
import { clamp } from '../maths';
import { isWave } from '../places';
import type { Camera, Shot } from './camera';

export interface Sights {
  /** Those that the roll can reach. */
  tiles: Point[];
  /** Once it is rolled, those tiles and the ruler, for which the camera will draw back. */
  choice: Box | null;
  /** The whole of the floor that is being walked. */
  floor: Box | null;
  setting: 'idle' | 'road' | 'throng';
}

export const BETWEEN_RUNS: Sights = { tiles: [], choice: null, floor: null, setting: 'idle' };

/** A tile's frame, with the number under it. */
const TILE_REACH = 48;
const FIGURE = { reach: 40, height: 110, underfoot: 30 };
/** Units kept in view below the escort's feet: the lowest lane of a fork. */
const UNDERFOOT = 96;
/** And behind it: the line of souls, with room for the camera's lag. */
const BEHIND = 185;
/** The camera draws back no further than this to show a floor whole, and by this share to show a crowd. */
const LEAST_ZOOM = 0.7;
const FOR_A_THRONG = 0.8;
/** The camera keeps at least this share of its zoom for a choice. */
const DRAWN_BACK = 0.6;

const areaOfTiles = (tiles: readonly Point[]): Box => around(tiles, TILE_REACH);

const areaOfFigure = ({ x, y }: Point): Box =>
  box(x - FIGURE.reach, y - FIGURE.height, x + FIGURE.reach, y + FIGURE.underfoot);

export function sightsOf(run: RunPicture, board: RunBoard): Sights {
  const tiles = [...run.landings, ...run.ahead].map(({ spot }) => board.pointOf(spot));
  return {
    tiles,
    choice:
      run.landings.length > 0 ? joined(areaOfTiles(tiles), areaOfFigure(board.pointOf(run.spot))) : null,
    floor: run.depth && board.course.area,
    setting: isWave(run) ? 'throng' : 'road',
  };
}

/** The zoom at which an area just fills a room of so many CSS pixels. */
export const zoomToFit = (area: Box, room: Point): number =>
  Math.min(room.x / (area.right - area.left), room.y / (area.bottom - area.top));

/** Moves a shot by the least that brings an area into its room. One that is too large is left filling the room. */
function holding({ x, y, zoom }: Shot, area: Box, room: Point): Shot {
  const within = (value: number, from: number, to: number, half: number): number =>
    clamp(value, Math.min(to - half, from + half), Math.max(to - half, from + half));
  return {
    x: within(x, area.left, area.right, room.x / 2 / zoom),
    y: within(y, area.top, area.bottom, room.y / 2 / zoom),
    zoom,
  };
}

/** Someone on a road, with the sky over them. */
export function following({ room }: Camera, { x, y }: Point, zoom: number, underfoot = UNDERFOOT): Shot {
  return { x, y: y - clamp(room.y / 2 / zoom - underfoot, 0, 190), zoom };
}

/** It goes in steps, since the cards change their height all the time and each new zoom has the land painted again. */
function zoomFor({ room, usualZoom }: Camera, { floor, choice, setting }: Sights): number {
  const stepped = (area: Box, least: number, most: number): number =>
    clamp((usualZoom * Math.floor((10 * zoomToFit(area, room)) / usualZoom)) / 10, least, most);
  const least = Math.min(LEAST_ZOOM, usualZoom);
  const onRoad = setting === 'throng' ? Math.max(least, usualZoom * FOR_A_THRONG) : usualZoom;
  const zoom = floor ? stepped(floor, least, usualZoom) : onRoad;
  return choice ? stepped(choice, zoom * DRAWN_BACK, zoom) : zoom;
}

function wantedShot(camera: Camera, at: Point, { floor, setting }: Sights, zoom: number): Shot {
  const { room } = camera;
  if (floor) {
    const fits = (floor.right - floor.left) * zoom <= room.x;
    const { x } = holding({ x: fits ? centre(floor).x : at.x + 120, y: at.y, zoom }, floor, room);
    // Room to spare goes overhead, where notices come and go.
    const lowest = floor.bottom - room.y / 2 / zoom;
    return { x, y: room.x < room.y * 1.6 ? Math.min(lowest, at.y - 30) : lowest, zoom };
  }
  const lead = setting === 'throng' ? -40 : clamp(room.x / 2 / zoom - BEHIND, 0, 150);
  return following(camera, { x: at.x + lead, y: at.y }, zoom, setting === 'idle' ? UNDERFOOT / 2 : UNDERFOOT);
}

/** `closeness` is the player's own zoom, as a multiple of the usual one. Unless it is 1, it is kept. */
export function escortShot(camera: Camera, at: Point, sights: Sights, closeness = 1): Shot {
  const zoom = closeness === 1 ? zoomFor(camera, sights) : camera.usualZoom * closeness;
  const wanted = wantedShot(camera, at, sights, zoom);
  if (sights.setting === 'idle') return wanted;
  const areas = [...(sights.tiles.length > 0 ? [areaOfTiles(sights.tiles)] : []), areaOfFigure(at)];
  return areas.reduce((shot, area) => holding(shot, area, camera.room), wanted);
}

import {
  boundsOf,
  cornersOf,
  mapPath,
  pointsOf,
  rotate,
  type Bounds,
  type Path,
  type Point,
} from './geometry';
import { darker, INK, type Colour } from './palette';
import type { PatternId } from './patterns';

/** Everything is drawn from these few marks. They are plain data; `paint.ts` puts them on a canvas. */
export type Mark =
  /** A piece of dyed leather, lit from behind, with an inked edge and perhaps a pattern cut into it. */
  | { kind: 'hide'; path: Path; colour: Colour; pattern?: PatternId }
  | { kind: 'wash'; path: Path; top: Colour; bottom: Colour; topAlpha: number; bottomAlpha: number }
  | { kind: 'line'; path: Path; colour: Colour; width: number; alpha: number }
  | { kind: 'clip'; path: Path; marks: readonly Mark[] }
  | { kind: 'glow'; at: Point; radius: number; colour: Colour; alpha: number }
  | { kind: 'sign'; at: Point; radius: number; colour: Colour; text: string };

/** Marks from back to front, nested as deeply as is convenient. `false` leaves one out. */
export type Drawing = Mark | false | undefined | readonly Drawing[];

export interface Picture {
  marks: readonly Mark[];
  bounds: Bounds;
  /** Light that spills round the leather's edge, which keeps a dark figure readable on a dark ground. */
  rim?: Colour;
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Scales the width alone; −1 mirrors. */
  wide?: number;
  /** Radians, clockwise. */
  turn?: number;
}

/** Room for a hide's inked edge and rim. */
const EDGE = 2;

export function hide(path: Path, colour: Colour, pattern?: PatternId): Mark {
  return { kind: 'hide', path, colour, pattern };
}

export function wash(path: Path, top: Colour, bottom: Colour, topAlpha = 1, bottomAlpha = topAlpha): Mark {
  return { kind: 'wash', path, top, bottom, topAlpha, bottomAlpha };
}

export function flat(path: Path, colour: Colour, alpha = 1): Mark {
  return wash(path, colour, colour, alpha);
}

export function line(path: Path, colour: Colour = INK, width = 0.7, alpha = 1): Mark {
  return { kind: 'line', path, colour, width, alpha };
}

/** A line with an inked edge: a pole, a cord, a rail. */
export function rod(path: Path, colour: Colour, width = 1.8): Drawing {
  return [line(path, darker(colour, 0.8), width + 1.1), line(path, colour, width)];
}

export function clip(path: Path, ...inside: Drawing[]): Mark {
  return { kind: 'clip', path, marks: flatten(inside) };
}

export function glow(x: number, y: number, radius: number, colour: Colour, alpha = 0.5): Mark {
  return { kind: 'glow', at: { x, y }, radius, colour, alpha };
}

export function sign(text: string, radius: number, colour: Colour): Mark {
  return { kind: 'sign', at: { x: 0, y: 0 }, radius, colour, text };
}

function flatten(drawing: Drawing): Mark[] {
  if (!drawing) return [];
  return 'kind' in drawing ? [drawing] : drawing.flatMap(flatten);
}

export function placePoint(point: Point, { x = 0, y = 0, scale = 1, wide = 1, turn = 0 }: Placement): Point {
  const turned = rotate({ x: point.x * scale * wide, y: point.y * scale }, turn);
  return { x: x + turned.x, y: y + turned.y };
}

export function place(placement: Placement, ...drawing: Drawing[]): Mark[] {
  const scale = placement.scale ?? 1;
  return flatten(drawing).map((mark) => {
    if ('at' in mark) return { ...mark, at: placePoint(mark.at, placement), radius: mark.radius * scale };
    const path = mapPath(mark.path, (point) => placePoint(point, placement));
    if (mark.kind === 'clip') return { ...mark, path, marks: place(placement, mark.marks) };
    return mark.kind === 'line' ? { ...mark, path, width: mark.width * scale } : { ...mark, path };
  });
}

/** A drawing and its reflection in the upright through the origin. */
export function paired(...drawing: Drawing[]): Drawing {
  return [place({ wide: -1 }, drawing), drawing];
}

function extentOf(mark: Mark): Bounds {
  if ('at' in mark) return boundsOf([mark.at], mark.radius);
  return boundsOf(pointsOf(mark.path), mark.kind === 'line' ? mark.width / 2 : EDGE);
}

export function picture(...drawing: Drawing[]): Picture {
  const marks = flatten(drawing);
  return { marks, bounds: boundsOf(marks.map(extentOf).flatMap(cornersOf)) };
}

/** What a picture covers without the light it casts: the box to frame it by. */
export function solidBounds({ marks }: Picture): Bounds {
  return picture(marks.filter((mark) => mark.kind !== 'glow')).bounds;
}

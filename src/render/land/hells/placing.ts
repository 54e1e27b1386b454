/** Ways of placing a floor's scenery about its road. */
import { picture, type Drawing } from '../../art/marks';
import { flame } from '../../art/motifs';
import { box, type Box, type Point } from '../../geometry/shapes';
import { mix, TAU, times } from '../../maths';
import { scatter } from '../../paint/chance';
import { motifOf } from '../../stage/prints';
import { stand, type Mark } from '../mark';
import type { DepthLook } from './looks';
import { cutOut } from './props';

/** `road` is the tiles that are walked, and `area` the box round their middles. */
export type Centrepiece = (floor: { road: Point[]; area: Box; loop: Point[]; look: DepthLook }) => Mark[];

export const off = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
export const about = ({ x, y }: Point, rx: number, ry: number): Box => box(x - rx, y - ry, x + rx, y + ry);
export const widened = ({ left, top, right, bottom }: Box, x: number, y: number): Box =>
  box(left - x, top - y, right + x, bottom + y);

/** A point of an area, by shares of its width and height. */
export const within = (area: Box, x: number, y: number): Point => ({
  x: mix(area.left, area.right, x),
  y: mix(area.top, area.bottom, y),
});

/** Points round the oval that fills an area. */
export const round = (area: Box, count: number, reach = 1): Point[] =>
  times(count, (index) =>
    within(
      area,
      0.5 + (reach * Math.cos((index * TAU) / count)) / 2,
      0.5 + (reach * Math.sin((index * TAU) / count)) / 2,
    ),
  );

/** Outlines that stand along a line, each of its own size. */
export const row = (
  points: Point[],
  shape: string,
  size: number,
  colour: string,
  edge: string,
  turn = 0,
): Mark[] =>
  points.map((at, index) =>
    cutOut(
      shape,
      at,
      size * (0.7 + 0.6 * scatter(index)),
      colour,
      edge,
      turn + scatter(index + 40) * 0.5 - 0.25,
    ),
  );

export const drawn = (drawing: Drawing, at: Point): Mark => stand(motifOf(picture(drawing)), at);

export const blaze = (points: Point[], height: number): Mark[] =>
  points.map((at, index) => drawn(flame(0, 0, height * (0.7 + 0.6 * scatter(index))), at));

export const RING = 'M-60 0a60 44 0 1 1 120 0a60 44 0 1 1 -120 0ZM-42 0a42 28 0 1 0 84 0a42 28 0 1 0 -84 0Z';

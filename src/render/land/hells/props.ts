/** What the floors' scenery is built from. */
import { blended, darker, faded, GOLD } from '../../art/palette';
import { HEARTH } from '../../geometry/courses';
import { around, box, centre, grown, smoothed, type Box, type Point } from '../../geometry/shapes';
import { mix, times } from '../../maths';
import {
  across,
  downwards,
  fill,
  haze,
  oval,
  standing,
  stroke,
  through,
  type Brush,
  type Motif,
} from '../../paint/brush';
import { wobble } from '../../paint/chance';
import { flat, type Mark } from '../mark';
import type { DepthLook } from './looks';

export const ROCK = '#0b0a12';

export function instrument(look: DepthLook, dark: string): Motif {
  const paint = (brush: Brush): void => {
    haze(brush, look.light, 0.45, { x: 0, y: -130 }, 190);
    if (look.hangs) {
      brush.setLineDash([9, 9]);
      stroke(brush, dark, 7, 'M0 -270V-520');
      brush.setLineDash([]);
    }
    fill(brush, dark, look.body);
    stroke(brush, faded(look.light, 0.8), 1.4, look.body);
    fill(brush, downwards(brush, -270, 0, blended(look.light, '#ffffff', 0.7), look.light), look.hot);
    stroke(brush, faded(blended(look.light, GOLD, 0.5), 0.75), 1.3, look.lines);
  };
  return { bounds: box(-190, look.hangs ? -524 : -320, 190, 60), paint };
}

/** A round thing that fills `top`, with a wall of some height under it: a pot, a tray, a millstone. */
export function drum(top: Box, height: number, face: string, wall: string, rim: string): Mark {
  const [{ x, y }, rx, ry] = [centre(top), (top.right - top.left) / 2, (top.bottom - top.top) / 2];
  const arc = (drop: number): string => `M${x - rx} ${y + drop}a${rx} ${ry} 0 0 0 ${2 * rx} 0`;
  return flat(grown({ ...top, bottom: top.bottom + height }, 6), (brush) => {
    const side = `${arc(height)}v${-height}h${-2 * rx}Z`;
    fill(brush, across(brush, top.left, top.right, darker(wall, 0.6), wall, darker(wall, 0.7)), side);
    stroke(brush, faded(rim, 0.5), 1.4, side + arc(height / 3) + arc((2 * height) / 3));
    oval(brush, rim, x, y, rx, ry);
    oval(brush, downwards(brush, top.top, top.bottom, darker(face, 0.4), face), x, y, rx - 7, ry - 5);
  });
}

/** A hill with this skyline, which fades into the floor at `foot`. */
export function hill(skyline: readonly Point[], foot: number, colour: string, edge: string): Mark {
  const [first, last] = [skyline[0], skyline[skyline.length - 1]];
  const outline = smoothed([{ x: first.x - 170, y: foot }, ...skyline, { x: last.x + 170, y: foot }], 14).map(
    ({ x, y }) => ({ x, y: y + 9 * wobble(x / 34) }),
  );
  const gullies = outline
    .filter((_, index) => index % 4 === 2)
    .map((from) =>
      through(
        times(7, (step) => ({
          x: from.x + (from.x - HEARTH.x) * step * 0.03 + 12 * wobble(from.x + step * 0.7),
          y: mix(from.y, foot, step / 11),
        })),
      ),
    );
  const area = around(outline, 4);
  return flat(area, (brush) => {
    fill(
      brush,
      downwards(brush, area.top, foot, colour, darker(colour, 0.45), darker(colour, 0.7), faded(ROCK, 0.2)),
      through(outline),
    );
    for (const gully of gullies) stroke(brush, faded(ROCK, 0.28), 2.4, gully);
    stroke(brush, downwards(brush, area.top, foot, edge, faded(edge, 0)), 2, through(outline));
  });
}

/** A broad band under a line of points, with a lit edge. */
export function band(points: readonly Point[], width: number, colour: string, edge: string): Mark {
  const path = through(smoothed(points, 4).map(({ x, y }) => ({ x, y: y + 6 })));
  return flat(around(points, width), (brush) => {
    stroke(brush, edge, width + 4, path);
    stroke(brush, colour, width, path);
  });
}

/** An outline, as an SVG path within 100 units of the origin, at some size. */
export function cutOut(shape: string, at: Point, size: number, colour: string, edge: string, turn = 0): Mark {
  return flat(around([at], 100 * size), (brush) =>
    standing(brush, at, size, () => {
      brush.rotate(turn);
      fill(brush, downwards(brush, -100, 40, colour, darker(colour, 0.3)), shape);
      stroke(brush, edge, 1.4 / size, shape);
    }),
  );
}

export function strokes(lines: readonly (readonly Point[])[], colour: string, width: number): Mark {
  return flat(around(lines.flat(), width), (brush) =>
    lines.forEach((points) => stroke(brush, colour, width, through(points))),
  );
}

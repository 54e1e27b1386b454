import { catmullRom, clamp, TAU, times, type Point } from '../maths';

export type { Point };

/**
 * SVG path data using only the absolute commands M, L, Q, C and Z. Every pair of numbers is then a point,
 * so a path can be moved and measured without being parsed.
 */
export type Path = string;

export interface Bounds extends Point {
  width: number;
  height: number;
}

const PAIR = /(-?[\d.]+) (-?[\d.]+)/g;
/** How far along its tangent a Bézier handle lies for a quarter circle. */
const KAPPA = 0.5523;

export function xy(x: number, y: number): string {
  return `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
}

export function pointsOf(path: Path): Point[] {
  return [...path.matchAll(PAIR)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

export function mapPath(path: Path, move: (point: Point) => Point): Path {
  return path.replace(PAIR, (_, x: string, y: string) => {
    const moved = move({ x: Number(x), y: Number(y) });
    return xy(moved.x, moved.y);
  });
}

export function rotate({ x, y }: Point, angle: number): Point {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf({ x, y, width, height }: Bounds): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

/** `count` values from `from` to `to`, both included. */
export function spread(from: number, to: number, count: number): number[] {
  return times(count, (i) => (count === 1 ? (from + to) / 2 : from + ((to - from) * i) / (count - 1)));
}

export function polyline(points: readonly Point[]): Path {
  return `M${points.map(({ x, y }) => xy(x, y)).join('L')}`;
}

export function segment(x1: number, y1: number, x2: number, y2: number): Path {
  return `M${xy(x1, y1)}L${xy(x2, y2)}`;
}

export function box(x: number, y: number, width: number, height: number): Path {
  return `M${xy(x, y)}L${xy(x + width, y)}L${xy(x + width, y + height)}L${xy(x, y + height)}Z`;
}

/** A square about the origin with rounded corners. */
export function tablet(half: number, corner: number): Path {
  const side = `L${xy(half - corner, -half)}Q${xy(half, -half)} ${xy(half, corner - half)}`;
  const sides = times(4, (i) => mapPath(side, (point) => rotate(point, (i * TAU) / 4)));
  return `M${xy(corner - half, -half)}${sides.join('')}Z`;
}

export function oval(x: number, y: number, rx: number, ry = rx): Path {
  const k = KAPPA;
  const unit = `M1 0C1 ${k} ${k} 1 0 1C-${k} 1 -1 ${k} -1 0C-1 -${k} -${k} -1 0 -1C${k} -1 1 -${k} 1 0Z`;
  return mapPath(unit, (point) => ({ x: x + point.x * rx, y: y + point.y * ry }));
}

export function star(x: number, y: number, outer: number, inner: number, tips: number): Path {
  const points = times(tips * 2, (i) => rotate({ x: 0, y: i % 2 ? -inner : -outer }, (i * Math.PI) / tips));
  return `${polyline(points.map((point) => ({ x: x + point.x, y: y + point.y })))}Z`;
}

export function spiral(x: number, y: number, radius: number, turns = 1.5, start = 0, steps = 22): Path {
  return polyline(
    spread(0, 1, steps).map((along) => {
      const point = rotate({ x: radius * (1 - 0.85 * along), y: 0 }, start + along * turns * TAU);
      return { x: x + point.x, y: y + point.y };
    }),
  );
}

/** A Catmull-Rom curve through `values`, read at `along` from 0 to 1. */
function through(values: readonly number[], along: number): number {
  const last = values.length - 1;
  const index = clamp(Math.floor(along * last), 0, last - 1);
  const t = along * last - index;
  const [a, b, c, d] = [-1, 0, 1, 2].map((step) => values[clamp(index + step, 0, last)]);
  return catmullRom(a, b, c, d, t);
}

/** Evenly timed points on a smooth curve through `spine`, a list of "x y" pairs. */
export function trace(spine: string, count: number): Point[] {
  const points = pointsOf(spine);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return spread(0, 1, count).map((along) => ({ x: through(xs, along), y: through(ys, along) }));
}

/** A brush stroke through `spine` that swells and thins by `widths`: a horn, a tail, a sash, a limb. */
export function stroke(spine: string, ...widths: number[]): Path {
  const points = trace(spine, pointsOf(spine).length * 7);
  const edge = (side: number): Point[] =>
    points.map((point, i) => {
      const [before, after] = [points[i - 1] ?? point, points[i + 1] ?? point];
      const heading = Math.atan2(after.y - before.y, after.x - before.x);
      const half = Math.max(0, through(widths, i / (points.length - 1))) / 2;
      const offset = rotate({ x: 0, y: side * half }, heading);
      return { x: point.x + offset.x, y: point.y + offset.y };
    });
  return `${polyline([...edge(1), ...edge(-1).reverse()])}Z`;
}

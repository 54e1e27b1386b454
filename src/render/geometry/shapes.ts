import { catmullRom, clamp, type Point } from '../maths';

export type { Point };

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function box(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, right, bottom };
}

export function around(points: readonly Point[], margin: number): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return grown(box(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)), margin);
}

export function grown(area: Box, margin: number): Box {
  return box(area.left - margin, area.top - margin, area.right + margin, area.bottom + margin);
}

/** The least box that holds both. */
export function joined(a: Box, b: Box): Box {
  return box(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );
}

/** Where a thing's own bounds fall once it stands at `at`. */
export function placed(bounds: Box, at: Point, size = 1): Box {
  const { left, top, right, bottom } = bounds;
  return box(at.x + left * size, at.y + top * size, at.x + right * size, at.y + bottom * size);
}

export function centre(area: Box): Point {
  return { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains(area: Box, { x, y }: Point): boolean {
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** A point of the smooth curve through `points`; a whole `at` is that point itself. */
export function along(points: readonly Point[], at: number): Point {
  const last = points.length - 1;
  const index = clamp(Math.floor(at), 0, last);
  const t = clamp(at, 0, last) - index;
  const [a, b, c, d] = [-1, 0, 1, 2].map((step) => points[clamp(index + step, 0, last)]);
  return { x: catmullRom(a.x, b.x, c.x, d.x, t), y: catmullRom(a.y, b.y, c.y, d.y, t) };
}

/** The curve through `points`, as `steps` points to each of its segments. */
export function smoothed(points: readonly Point[], steps: number): Point[] {
  return Array.from({ length: (points.length - 1) * steps + 1 }, (_, index) => along(points, index / steps));
}

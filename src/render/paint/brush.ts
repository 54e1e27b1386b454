/** The few Canvas2D strokes from which all scenery is painted. Colours are `#rrggbb`. */
import { timed } from '../../timing';
import { faded } from '../art/palette';
import type { Box, Point } from '../geometry/shapes';
import { mix, TAU } from '../maths';

export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;

/** A picture in its own units, with its origin where it stands. */
export interface Motif {
  bounds: Box;
  paint(brush: Brush): void;
}

export function blankCanvas(width: number, height: number): Brush {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('The browser gave no 2D canvas.');
  return brush;
}

/** Paints a motif on a canvas of its own, at `scale` pixels to a unit. */
export function bake({ bounds, paint }: Motif, scale: number): HTMLCanvasElement {
  const brush = blankCanvas((bounds.right - bounds.left) * scale, (bounds.bottom - bounds.top) * scale);
  brush.setTransform(scale, 0, 0, scale, -bounds.left * scale, -bounds.top * scale);
  timed('painting', () => paint(brush));
  return brush.canvas;
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function downwards(brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(0, top, 0, bottom), colours);
}

export function across(brush: Brush, left: number, right: number, ...colours: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(left, 0, right, 0), colours);
}

function pathOf(shape: string | Path2D): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function fill(brush: Brush, paint: Paint, shape: string | Path2D): void {
  brush.fillStyle = paint;
  brush.fill(pathOf(shape));
}

export function stroke(brush: Brush, paint: Paint, width: number, shape: string | Path2D): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = brush.lineJoin = 'round';
  brush.stroke(pathOf(shape));
}

export function cover(brush: Brush, paint: Paint, { left, top, right, bottom }: Box): void {
  brush.fillStyle = paint;
  brush.fillRect(left, top, right - left, bottom - top);
}

export function oval(brush: Brush, paint: Paint, x: number, y: number, rx: number, ry = rx): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.ellipse(x, y, rx, ry, 0, 0, TAU);
  brush.fill();
}

/** A soft pool of light or mist. */
export function haze(brush: Brush, colour: string, alpha: number, at: Point, rx: number, ry = rx): void {
  const falloff = [1, 0.62, 0.27, 0.08, 0].map((share) => faded(colour, alpha * share));
  brush.save();
  brush.transform(rx, 0, 0, ry, at.x, at.y);
  brush.fillStyle = withStops(brush.createRadialGradient(0, 0, 0, 0, 0, 1), falloff);
  brush.fillRect(-1, -1, 2, 2);
  brush.restore();
}

/** Paints with the origin moved to `at`. A negative size mirrors. */
export function standing(brush: Brush, at: Point, size: number, paint: (brush: Brush) => void): void {
  brush.save();
  brush.transform(size, 0, 0, Math.abs(size), at.x, at.y);
  paint(brush);
  brush.restore();
}

export function through(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** The outline of a brush stroke along `points`, whose width goes from `first` to `last`. */
export function tapered(points: readonly Point[], first: number, last: number): Path2D {
  const side = (sign: number): Point[] =>
    points.map(({ x, y }, index) => {
      const before = points[Math.max(0, index - 1)];
      const after = points[Math.min(points.length - 1, index + 1)];
      const angle = Math.atan2(after.y - before.y, after.x - before.x);
      const reach = (sign * mix(first, last, index / (points.length - 1))) / 2;
      return { x: x - Math.sin(angle) * reach, y: y + Math.cos(angle) * reach };
    });
  return through([...side(1), ...side(-1).reverse()]);
}

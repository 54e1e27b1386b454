import { boundsOf, pointsOf } from './geometry';
import type { Mark, Picture } from './marks';
import { darker, faded, INK, isPale, lighter, type Colour } from './palette';
import { cutsOver } from './patterns';

type Context = CanvasRenderingContext2D;
type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

/** The page's font for headings, which follows its language. */
export function brushFont(): string {
  return getComputedStyle(document.documentElement).getPropertyValue('--font-display') || 'serif';
}

function outline(context: Context, path: Path2D, style: string | CanvasGradient, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}

function paintHide(context: Context, { path, colour, pattern }: MarkOf<'hide'>): void {
  const shape = new Path2D(path);
  const area = boundsOf(pointsOf(path));
  const [x, y] = [area.x + area.width * 0.55, area.y + area.height * 0.45];
  const backlight = context.createRadialGradient(x, y, 0, x, y, Math.max(area.width, area.height) * 0.62);
  backlight.addColorStop(0, lighter(colour, 0.15));
  backlight.addColorStop(0.55, colour);
  backlight.addColorStop(1, darker(colour, 0.2));
  context.fillStyle = backlight;
  context.fill(shape);
  if (pattern) {
    const cut = isPale(colour) ? darker(colour, 0.55) : lighter(colour, 0.72);
    context.save();
    context.clip(shape);
    outline(context, new Path2D(cutsOver(pattern, area)), cut, 0.5);
    // The carver leaves an uncut border, or the piece would fall apart.
    outline(context, shape, cut, 3.9);
    outline(context, shape, darker(colour, 0.15), 3);
    context.restore();
  }
  outline(context, shape, faded(darker(colour, 0.85), 0.95), 0.75);
}

function paintWash(context: Context, mark: MarkOf<'wash'>): void {
  const { y, height } = boundsOf(pointsOf(mark.path));
  const gradient = context.createLinearGradient(0, y, 0, y + height);
  gradient.addColorStop(0, faded(mark.top, mark.topAlpha));
  gradient.addColorStop(1, faded(mark.bottom, mark.bottomAlpha));
  context.fillStyle = gradient;
  context.fill(new Path2D(mark.path));
}

function paintGlow(context: Context, { at, radius, colour, alpha }: MarkOf<'glow'>): void {
  const gradient = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  for (const along of [0, 0.25, 0.5, 0.75, 1]) {
    gradient.addColorStop(along, faded(colour, alpha * (1 - along) ** 2));
  }
  context.fillStyle = gradient;
  context.fillRect(at.x - radius, at.y - radius, radius * 2, radius * 2);
}

function paintSign(context: Context, { at, radius, colour, text }: MarkOf<'sign'>): void {
  context.font = `${radius * 2}px ${brushFont()}`;
  context.textAlign = 'center';
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(text);
  context.fillStyle = colour;
  context.fillText(text, at.x, at.y + (above - below) / 2);
}

function paintClipped(context: Context, { path, marks }: MarkOf<'clip'>): void {
  context.save();
  context.clip(new Path2D(path));
  for (const mark of marks) paintMark(context, mark);
  context.restore();
}

function paintMark(context: Context, mark: Mark): void {
  switch (mark.kind) {
    case 'hide':
      return paintHide(context, mark);
    case 'wash':
      return paintWash(context, mark);
    case 'line':
      return outline(context, new Path2D(mark.path), faded(mark.colour, mark.alpha), mark.width);
    case 'clip':
      return paintClipped(context, mark);
    case 'glow':
      return paintGlow(context, mark);
    case 'sign':
      return paintSign(context, mark);
  }
}

function paintRim(context: Context, marks: readonly Mark[], colour: Colour): void {
  const edge = new Path2D(marks.map((mark) => (mark.kind === 'hide' ? mark.path : '')).join(''));
  outline(context, edge, faded(INK, 0.3), 3.2);
  outline(context, edge, faded(colour, 0.8), 1.9);
}

/** Paints a picture in its own units, under the context's current transform. */
export function paint(context: Context, { marks, rim }: Picture): void {
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  if (rim) paintRim(context, marks, rim);
  for (const mark of marks) paintMark(context, mark);
  context.restore();
}

/** A new canvas that covers `picture.bounds`, at `scale` pixels to the unit. */
export function bake(picture: Picture, scale: number): HTMLCanvasElement {
  const { x, y, width, height } = picture.bounds;
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d');
  if (context) {
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    paint(context, picture);
  }
  return canvas;
}

import { paint, type Picture } from '../../render/art';
import { timed } from '../../timing';

/** About 12 MB. A great building takes several frames to paint, and a panel shows a dozen each time it opens. */
const MOST_PIXELS = 3_000_000;

/** From the least recently used to the most. */
const prints = new Map<string, ImageData>();
let pixels = 0;

export function paintToFit(picture: Picture, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return canvas;
  const { bounds } = picture;
  const scale = Math.min(width / bounds.width, height / bounds.height);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  paint(context, picture);
  return canvas;
}

/** The picture of that name, fitted to a size in pixels. `draw` is called only if no such print is kept. */
export function printOf(name: string, draw: () => Picture, width: number, height: number): ImageData {
  const key = `${name} ${width}x${height}`;
  const print =
    prints.get(key) ??
    timed('painting', () =>
      paintToFit(draw(), width, height).getContext('2d')!.getImageData(0, 0, width, height),
    );
  if (!prints.delete(key)) pixels += width * height;
  prints.set(key, print);
  for (const [oldest, image] of prints) {
    if (pixels <= MOST_PIXELS) break;
    prints.delete(oldest);
    pixels -= image.width * image.height;
  }
  return print;
}

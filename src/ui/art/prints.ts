import { paint, type Picture } from '../../render/art';
import { nextTask } from '../../storage/nextTask';
import { timed } from '../../timing';

/** About 12 MB. A great building takes several frames to paint, and a panel shows a dozen each time it opens. */
const MOST_PIXELS = 3_000_000;

/** From the least recently used to the most. */
const prints = new Map<string, ImageData>();
let pixels = 0;
let queue = Promise.resolve();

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

function printOf(key: string, draw: () => Picture, width: number, height: number): ImageData {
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

/**
 * Fits the picture of that name to a canvas: at once if such a print is kept, or else in a task of its own, since
 * a board of new faces would hold the page for a tenth of a second. Returns the way to call it off.
 */
export function showPrint(canvas: HTMLCanvasElement, name: string, draw: () => Picture): () => void {
  const { width, height } = canvas;
  const key = `${name} ${width}x${height}`;
  let isWanted = true;
  function put(): void {
    // `drawImage` would have the whole page laid out first, in the middle of a command.
    if (isWanted)
      canvas
        .getContext('2d', { willReadFrequently: true })
        ?.putImageData(printOf(key, draw, width, height), 0, 0);
  }
  if (prints.has(key)) put();
  else queue = queue.then(nextTask).then(put).catch(reportError);
  return (): void => void (isWanted = false);
}

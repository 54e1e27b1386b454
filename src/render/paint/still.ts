import { timed } from '../../timing';
import type { Brush } from './brush';

/**
 * A picture in the page that seldom changes. Without a GPU the browser copies every 2D canvas that shows, on every
 * frame, whether or not it has changed. A bitmap is handed over once.
 */
export class Still {
  readonly element = document.createElement('canvas');
  private readonly holder: ImageBitmapRenderingContext;

  /** The browser copies an `opaque` one faster than it blends any other. */
  constructor(
    width: number,
    height: number,
    private readonly opaque = false,
  ) {
    Object.assign(this.element, { width: Math.ceil(width), height: Math.ceil(height) });
    this.holder = this.element.getContext('bitmaprenderer', { alpha: !opaque })!;
  }

  /** Replaces the picture. The brush's units are pixels. */
  paint(paint: (brush: Brush) => void): void {
    const canvas = new OffscreenCanvas(this.element.width, this.element.height);
    timed('painting', () => {
      paint(canvas.getContext('2d', { alpha: !this.opaque }) as unknown as Brush);
      this.holder.transferFromImageBitmap(canvas.transferToImageBitmap());
    });
  }

  /** Frees the pixels, which would otherwise stay until the next garbage collection. */
  destroy(): void {
    this.element.remove();
    this.holder.transferFromImageBitmap(null);
  }
}

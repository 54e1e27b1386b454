import { blankCanvas, type Brush } from '../paint/brush';
import type { Stage } from '../stage/stage';
import { timed } from '../../timing';
import { STRIP_BITS, Tally, type Lens } from './tally';

const ROWS = 1 << STRIP_BITS;
/** More pixels than this would cost more than the couriers do. */
const MOST_PIXELS = 2.2e6;

/** The layer on which script draws the fleet, pixel by pixel. It is a canvas for each strip, and a dark strip is left out. */
export class River {
  private tally: Tally | null = null;
  private strips: { brush: Brush; image: ImageData }[] = [];

  constructor(private readonly stage: Stage) {}

  /** Its pixels to a CSS pixel. */
  get resolution(): number {
    const { view, surface } = this.stage;
    return Math.min(surface.resolution, Math.sqrt(MOST_PIXELS / (view.width * view.height)));
  }

  /** Shows what `draw` puts on an empty tally. */
  show(draw: (tally: Tally, lens: Lens) => void): void {
    const { resolution } = this;
    const { x, y, zoom, width, height } = this.stage.view;
    const tally = this.fit(Math.ceil(width * resolution), Math.ceil(height * resolution));
    tally.clear();
    draw(tally, { x: x * resolution, y: y * resolution, scale: zoom * resolution });
    this.strips.forEach(({ brush, image }, strip) => {
      brush.canvas.toggleAttribute('hidden', !tally.lit[strip]);
      if (tally.lit[strip]) timed('uploads', () => brush.putImageData(image, 0, 0));
    });
  }

  /** Takes the layer away, and gives its memory back. */
  drain(): void {
    for (const { brush } of this.strips) {
      brush.canvas.remove();
      brush.canvas.width = 0;
    }
    this.strips = [];
    this.tally = null;
  }

  private fit(width: number, height: number): Tally {
    if (this.tally?.width === width && this.tally.height === height) return this.tally;
    this.drain();
    const tally = (this.tally = new Tally(width, height));
    const bytes = 4 * width * ROWS;
    this.strips = Array.from(tally.lit, (_, strip) => {
      const brush = blankCanvas(width, ROWS);
      const [top, tall] = [strip * ROWS, ROWS].map((rows) => `${(100 * rows) / height}%`);
      Object.assign(brush.canvas.style, { position: 'absolute', top, width: '100%', height: tall });
      this.stage.river.append(brush.canvas);
      return {
        brush,
        image: new ImageData(new Uint8ClampedArray(tally.pixels.buffer, strip * bytes, bytes), width),
      };
    });
    return tally;
  }
}

import type { View } from '../camera/camera';
import { layer, moveTo } from '../dom';
import { clamp } from '../maths';
import type { Brush } from '../paint/brush';
import { Still } from '../paint/still';
import { MOODS, type MoodId } from './moods';
import { BANDS, PERIOD } from './ridges';
import { paintSky, SKY_HEIGHT } from './sky';

const SKY_FADE_MS = 1400;
/** Distant ink wash gains nothing from more pixels than this to a unit. */
const SHARPEST = 2;

/** The sky and the far mountains: baked once, and only ever slid. They are too far away to grow with the zoom. */
export class Backdrop {
  readonly element = layer('scene-backdrop');
  private readonly skies = layer('scene-slide');
  private readonly strips = BANDS.map(() => layer('scene-slide'));
  private mood: MoodId = 'springs';
  private size = { width: 0, unit: 0, density: 0 };

  constructor() {
    this.element.append(this.skies, ...this.strips);
  }

  resize({ width, height, density }: View): void {
    // A twentieth keeps the period a whole number of pixels.
    const unit = Math.round(clamp(Math.min(height / 720, width / 620), 0.5, 2.2) * 20) / 20;
    if (width === this.size.width && unit === this.size.unit && density === this.size.density) return;
    this.size = { width, unit, density };
    this.skies.replaceChildren(this.sky());
    BANDS.forEach((band, index) => {
      const first = this.baked(PERIOD, band.height, band.paint);
      const copies = Array.from({ length: Math.ceil(width / unit / PERIOD) }, (_, copy) => {
        const canvas = this.baked(PERIOD, band.height, (brush) =>
          brush.drawImage(first, 0, -band.height, PERIOD, band.height),
        );
        canvas.style.left = `${(copy + 1) * PERIOD * unit}px`;
        return canvas;
      });
      this.strips[index].replaceChildren(first, ...copies);
    });
  }

  setMood(mood: MoodId): void {
    if (mood === this.mood) return;
    this.mood = mood;
    const older = [...this.skies.children];
    const sky = this.skies.appendChild(this.sky());
    sky.animate({ opacity: [0, 1] }, SKY_FADE_MS).onfinish = (): void => older.forEach((old) => old.remove());
  }

  place(view: View, seconds: number): void {
    const { unit, density } = this.size;
    const period = PERIOD * unit;
    const travelled = (view.width / 2 - view.x) / view.zoom;
    this.element.toggleAttribute('hidden', view.y < 0);
    moveTo(this.skies, 0, view.y, density);
    BANDS.forEach(({ parallax, drift }, index) => {
      const shift = (travelled * parallax + seconds * drift) * unit;
      moveTo(this.strips[index], -((shift + period) % period), view.y, density);
    });
  }

  private sky(): HTMLCanvasElement {
    const mood = MOODS[this.mood];
    const width = Math.ceil(this.size.width / this.size.unit);
    this.element.style.background = mood.sky[0];
    return this.baked(width, SKY_HEIGHT, (brush) => paintSky(brush, mood, width));
  }

  /** A canvas that stands on the horizon. */
  private baked(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
    const { unit, density } = this.size;
    const scale = Math.min(unit * density, SHARPEST);
    const still = new Still(width * scale, height * scale);
    still.paint((brush) => {
      brush.setTransform(scale, 0, 0, scale, 0, height * scale);
      paint(brush);
    });
    const canvas = still.element;
    const [across, up] = [canvas.width, canvas.height].map((pixels) => (pixels * unit) / scale);
    Object.assign(canvas.style, { width: `${across}px`, height: `${up}px`, top: `${1 - up}px` });
    return canvas;
  }
}

import type { View } from '../camera/camera';
import { layer, moveTo } from '../dom';
import { WORLD } from '../geometry/layout';
import { box, grown, joined, overlaps, type Box } from '../geometry/shapes';
import { blankCanvas, type Brush } from '../paint/brush';
import { timed } from '../../timing';
import type { Mark } from './mark';

/** The side of a patch in CSS pixels: small enough to paint within a frame or two. */
const SIDE = 320;

interface Patch {
  area: Box;
  /** Null where there is nothing to paint. */
  brush: Brush | null;
  /** The part that is out of date, if any. */
  stale: Box | null;
}

/** The land at one zoom, painted patch by patch as it comes into view. */
export class Sheet {
  readonly element = layer('scene-slide');
  private readonly patches = new Map<string, Patch>();
  private readonly pixels: number;
  private readonly units: number;

  constructor(
    readonly zoom: number,
    readonly density: number,
  ) {
    this.pixels = Math.round(SIDE * density);
    this.units = this.pixels / density / zoom;
  }

  place(view: View): void {
    moveTo(this.element, view.x, view.y, view.density, view.zoom / this.zoom);
  }

  /** Whether all of `area` has been painted, even if some of it is out of date. */
  covers(area: Box): boolean {
    return this.cellsIn(area).every((cell) => this.patches.has(cell.join()));
  }

  /** Paints one missing or stale patch of `area`; false when there was none. */
  paintNext(area: Box, marks: readonly Mark[]): boolean {
    const cell = this.cellsIn(area).find((each) => this.patches.get(each.join())?.stale !== null);
    if (!cell) return false;
    const [column, row] = cell;
    const { units } = this;
    const whole = box(column * units, row * units, (column + 1) * units, (row + 1) * units);
    const patch = this.patches.get(cell.join()) ?? { area: whole, brush: null, stale: whole };
    this.patches.set(cell.join(), patch);
    timed('painting', () => this.paint(patch, marks));
    return true;
  }

  spoil(area: Box): void {
    for (const patch of this.patches.values())
      if (overlaps(patch.area, area)) patch.stale = joined(patch.stale ?? area, area);
  }

  /** Frees the patches outside `area`, or all of them. */
  trim(area?: Box): void {
    for (const [key, patch] of this.patches) {
      if (area && overlaps(patch.area, area)) continue;
      this.patches.delete(key);
      if (!patch.brush) continue;
      patch.brush.canvas.remove();
      // Without this the pixels stay until the next garbage collection.
      patch.brush.canvas.width = 0;
    }
  }

  private cellsIn(area: Box): [number, number][] {
    const cell = (units: number): number => Math.floor(units / this.units);
    const cells: [number, number][] = [];
    const [top, bottom] = [cell(Math.max(area.top, WORLD.top)), cell(Math.min(area.bottom, WORLD.bottom))];
    for (
      let column = cell(Math.max(area.left, WORLD.left));
      column <= cell(Math.min(area.right, WORLD.right));
      column++
    ) {
      for (let row = top; row <= bottom; row++) cells.push([column, row]);
    }
    return cells;
  }

  private paint(patch: Patch, marks: readonly Mark[]): void {
    const { area } = patch;
    const scale = this.zoom * this.density;
    const stale = patch.stale ?? area;
    const within = marks.filter(
      ({ bounds }) => overlaps(bounds, area) && overlaps(bounds, grown(stale, 2 / scale)),
    );
    patch.stale = null;
    if (within.length === 0 && !patch.brush) return;
    const brush = (patch.brush ??= this.blank(patch));
    // Only what is out of date is painted, to whole pixels so that no seam shows.
    const [left, top] = [stale.left - area.left, stale.top - area.top].map((units) =>
      Math.floor(units * scale),
    );
    const [right, bottom] = [stale.right - area.left, stale.bottom - area.top].map((units) =>
      Math.ceil(units * scale),
    );
    brush.save();
    brush.beginPath();
    brush.rect(left, top, right - left, bottom - top);
    brush.clip();
    brush.clearRect(0, 0, this.pixels, this.pixels);
    brush.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    for (const mark of within) mark.paint(brush);
    brush.restore();
  }

  private blank(patch: Patch): Brush {
    // Below the horizon nothing shows through, and the browser copies an opaque patch faster than it blends one.
    const brush = blankCanvas(this.pixels, this.pixels, patch.area.top >= 0);
    const side = `${this.pixels / this.density}px`;
    const [left, top] = [patch.area.left, patch.area.top].map((units) => `${units * this.zoom}px`);
    Object.assign(brush.canvas.style, { width: side, height: side, left, top });
    brush.canvas.addEventListener('contextrestored', () => (patch.stale = patch.area));
    this.element.append(brush.canvas);
    return brush;
  }
}

import type { View } from '../camera/camera';
import { layer, moveTo } from '../dom';
import { WORLD } from '../geometry/layout';
import { box, centre, grown, joined, overlaps, type Box } from '../geometry/shapes';
import { Still } from '../paint/still';
import type { Mark } from './mark';

/** The side of a patch in CSS pixels: small enough to paint within a frame or two. */
const SIDE = 320;
/** About a road's worth, so that the next run finds it painted. */
const KEPT_PIXELS = 6e6;

interface Patch {
  area: Box;
  /** Null where there is nothing to paint. */
  still: Still | null;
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
    const patch = this.patches.get(cell.join()) ?? { area: whole, still: null, stale: whole };
    this.patches.set(cell.join(), patch);
    this.paint(patch, marks);
    return true;
  }

  spoil(area: Box): void {
    for (const patch of this.patches.values())
      if (overlaps(patch.area, area)) patch.stale = joined(patch.stale ?? area, area);
  }

  /** Frees the patches furthest outside `area` once there are too many, or with no area, all of them. */
  trim(area?: Box): void {
    let surplus = this.patches.size - (area ? KEPT_PIXELS / this.pixels ** 2 : 0);
    if (surplus <= 0) return;
    const away = ([, patch]: [string, Patch]): number =>
      area ? Math.abs(centre(patch.area).x - centre(area).x) : 0;
    for (const [key, patch] of [...this.patches].sort((a, b) => away(b) - away(a))) {
      if (area && (overlaps(patch.area, area) || surplus-- <= 0)) continue;
      this.patches.delete(key);
      patch.still?.destroy();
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
    if (within.length === 0 && !patch.still) return;
    const before = patch.still?.element;
    patch.still ??= this.blank(patch);
    // Only what is out of date is painted, to whole pixels so that no seam shows.
    const [left, top] = [stale.left - area.left, stale.top - area.top].map((units) =>
      Math.floor(units * scale),
    );
    const [right, bottom] = [stale.right - area.left, stale.bottom - area.top].map((units) =>
      Math.ceil(units * scale),
    );
    patch.still.paint((brush) => {
      if (before) brush.drawImage(before, 0, 0);
      brush.rect(left, top, right - left, bottom - top);
      brush.clip();
      brush.clearRect(0, 0, this.pixels, this.pixels);
      brush.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
      for (const mark of within) mark.paint(brush);
    });
  }

  private blank({ area }: Patch): Still {
    // Below the horizon nothing shows through.
    const still = new Still(this.pixels, this.pixels, area.top >= 0);
    const side = `${this.pixels / this.density}px`;
    const [left, top] = [area.left, area.top].map((units) => `${units * this.zoom}px`);
    Object.assign(still.element.style, { width: side, height: side, left, top });
    this.element.append(still.element);
    return still;
  }
}

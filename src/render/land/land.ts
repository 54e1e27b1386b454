import { seenArea, type View } from '../camera/camera';
import { layer, moveTo } from '../dom';
import { BRINK, WORLD } from '../geometry/layout';
import { box, grown, type Box } from '../geometry/shapes';
import type { Mark } from './mark';
import { Sheet } from './sheet';

/** The zoom of the coarse copy of the whole scroll that stands in for patches not yet painted. */
const OVERVIEW_ZOOM = 0.2;
/** CSS pixels painted ahead of the window's sides, and kept beyond its edges. */
const AHEAD = 320;
const KEPT = 420;
/** Frames for which a zoom must hold before the land is painted afresh for it. */
const SETTLED = 5;

/** Everything on the scroll that stands still, baked into patches at exactly the camera's zoom. */
export class Land {
  readonly element = layer('scene-land');
  private readonly bedrock = layer('scene-bedrock');
  private readonly overview = new Sheet(OVERVIEW_ZOOM, 1);
  private readonly groups = new Map<string, { version: string | number; marks: readonly Mark[] }>();
  private marks: Mark[] = [];
  private shown: Sheet | null = null;
  /** The sheet being painted for a new zoom, or the last one shown, kept for the way back. */
  private spare: Sheet | null = null;
  private zoom = { value: 0, frames: 0 };

  private hurried = true;
  /** Since `clear`, until all in view is painted. */
  private bare = false;

  constructor() {
    this.element.append(this.bedrock, this.overview.element);
  }

  /** Replaces the marks that go by this name if their version is new, and repaints where the old and the new lie. */
  set(name: string, version: string | number, make: () => readonly Mark[]): void {
    const old = this.groups.get(name);
    if (old?.version === version) return;
    const marks = make();
    const changed = [...(old?.marks ?? []), ...marks];
    this.groups.set(name, { version, marks });
    this.marks = [];
    for (const sheet of [this.overview, this.shown, this.spare]) {
      for (const mark of changed) sheet?.spoil(mark.bounds);
    }
  }

  /** Has the next frame paint all that is in view, however long it takes: for a change of scene. */
  hurry(): void {
    this.hurried = true;
  }

  /** Lets go of what is painted, so that the next frames paint it afresh a little at a time, over bare rock. */
  clear(): void {
    this.bare = true;
    this.shown?.trim();
    this.shown?.element.remove();
    this.shown = null;
  }

  /** Slides the land under the view, and paints patches for about `effortMs`, for the zoom that the camera is heading to. */
  place(view: View, goalZoom: number, effortMs: number): void {
    if (this.marks.length === 0)
      this.marks = [...this.groups.values()].flatMap(({ marks }) => marks).sort((a, b) => a.foot - b.foot);
    this.zoom = { value: goalZoom, frames: goalZoom === this.zoom.value ? this.zoom.frames + 1 : 0 };
    const seen = seenArea(view);
    // The first frame after `clear` has the marks to make, and paints none of them.
    const idle = this.bare && !this.shown;
    const shown = (this.shown ??= this.newSheet(goalZoom, view.density));
    const until = this.hurried ? Infinity : performance.now() + effortMs;
    if (this.hurried || !idle) {
      if (!this.paintNeeded(view, seen)) this.paintAhead(shown, view, seen);
      else while (performance.now() < until && this.paintNeeded(view, seen));
    }
    this.hurried = false;

    this.shown.trim(grown(seen, KEPT / view.zoom));
    this.shown.place(view);
    const covered = this.shown.covers(seen);
    this.bare &&= !covered && seen.bottom > BRINK;
    const standsIn = !covered && !this.bare;
    // The stand-in may be blurred, but never missing or out of date.
    while (standsIn && this.overview.paintNext(seen, this.marks));
    this.overview.element.toggleAttribute('hidden', !standsIn);
    this.overview.place(view);
    moveTo(this.bedrock, 0, Math.max(0, view.y + BRINK * view.zoom), view.density);
    this.bedrock.toggleAttribute('hidden', !this.bare && seen.bottom < WORLD.bottom);
  }

  destroy(): void {
    for (const sheet of [this.overview, this.shown, this.spare]) sheet?.trim();
  }

  private paintNeeded(view: View, seen: Box): boolean {
    const fits = (sheet: Sheet | null): boolean =>
      sheet?.zoom === this.zoom.value && sheet.density === view.density;
    // While the camera is still closing in, the window holds far more patches than it will end with.
    const near = view.zoom / this.zoom.value > 0.85;
    if (this.shown && fits(this.shown)) return near && this.shown.paintNext(seen, this.marks);
    if ((this.zoom.frames < SETTLED && !this.hurried) || !near) return false;
    if (!fits(this.spare)) this.replaceSpare(view.density);
    if (!this.spare || !this.shown || this.spare.paintNext(seen, this.marks)) return true;
    [this.shown, this.spare] = [this.spare, this.shown];
    this.shown.element.hidden = false;
    this.spare.element.hidden = true;
    return false;
  }

  private paintAhead(sheet: Sheet, view: View, seen: Box): void {
    if (this.overview.paintNext(WORLD, this.marks) || sheet.zoom !== view.zoom) return;
    const margin = AHEAD / view.zoom;
    sheet.paintNext(box(seen.left - margin / 2, seen.top, seen.right + margin, seen.bottom), this.marks);
  }

  private replaceSpare(density: number): void {
    this.spare?.trim();
    this.spare?.element.remove();
    this.spare = this.newSheet(this.zoom.value, density);
    this.spare.element.hidden = true;
  }

  private newSheet(zoom: number, density: number): Sheet {
    const sheet = new Sheet(zoom, density);
    this.element.append(sheet.element);
    return sheet;
  }
}

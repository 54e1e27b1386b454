import type { Point } from '../geometry/shapes';

export interface Gestures {
  drag(dx: number, dy: number): void;
  pinch(factor: number, at: Point): void;
  tap(at: Point): void;
  /** Whether a tap here would do something. */
  invites(at: Point): boolean;
}

/** CSS pixels that a finger may slip and still be tapping. */
const SLOP = 6;
const WHEEL_ZOOM = 0.0015;
const PIXELS_PER_LINE = 32;

/** Turns mouse, pen and touch on `surface` into gestures, until `signal` aborts. */
export function listenForGestures(surface: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let travelled = 0;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    travelled = pointers.size === 0 ? 0 : Infinity;
    pointers.set(event.pointerId, pointOf(event));
    surface.setPointerCapture(event.pointerId);
  };

  const move = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      surface.style.cursor = gestures.invites(to) ? 'pointer' : '';
      return;
    }
    pointers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    const other = [...pointers.values()].find((pointer) => pointer !== to);
    const gap = (point: Point): number => (other ? Math.hypot(point.x - other.x, point.y - other.y) || 1 : 1);
    if (other) gestures.pinch(gap(to) / gap(from), other);
    else if (travelled > SLOP) gestures.drag(to.x - from.x, to.y - from.y);
  };

  const release = (event: PointerEvent): void => void pointers.delete(event.pointerId);

  // A tap is a click, so that the page can drop the second half of a double one here as on any button.
  const click = (event: MouseEvent): void => {
    if (travelled <= SLOP) gestures.tap(pointOf(event));
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) gestures.drag(-event.deltaX * unit, 0);
    else gestures.pinch(Math.exp(-event.deltaY * unit * WHEEL_ZOOM), pointOf(event));
  };

  surface.addEventListener('pointerdown', press, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', release, { signal });
  surface.addEventListener('pointercancel', release, { signal });
  surface.addEventListener('click', click, { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
}

import type { Point } from '../geometry/shapes';

export interface Gestures {
  drag(dx: number, dy: number): void;
  pinch(factor: number, at: Point): void;
  tap(at: Point): void;
  /** The pointer is here, unpressed. Returns whether a tap would do something. */
  hover(at: Point): boolean;
  /** A drag begins here. If that takes something up, it is carried in place of the camera. */
  lift(at: Point): boolean;
  carry(to: Point): void;
  /** Null when a second finger or the system breaks the drag off. */
  drop(at: Point | null): void;
}

/** CSS pixels that a finger may slip and still be tapping. */
const SLOP = 6;
const WHEEL_ZOOM = 0.0015;
const PIXELS_PER_LINE = 32;

/** Turns mouse, pen and touch on `surface` into gestures, until `signal` aborts. */
export function listenForGestures(surface: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let travelled = 0;
  /** Where the press began, until it has become a drag. */
  let origin: Point | null = null;
  let isCarrying = false;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const letGo = (at: Point | null): void => {
    if (isCarrying) gestures.drop(at);
    isCarrying = false;
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    travelled = pointers.size === 0 ? 0 : Infinity;
    origin = pointers.size === 0 ? pointOf(event) : null;
    letGo(null);
    pointers.set(event.pointerId, pointOf(event));
    surface.setPointerCapture(event.pointerId);
  };

  const move = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      surface.style.cursor = gestures.hover(to) ? 'pointer' : '';
      return;
    }
    pointers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    const other = [...pointers.values()].find((pointer) => pointer !== to);
    const gap = (point: Point): number => (other ? Math.hypot(point.x - other.x, point.y - other.y) || 1 : 1);
    if (other) return gestures.pinch(gap(to) / gap(from), other);
    if (travelled <= SLOP) return;
    if (origin) isCarrying = gestures.lift(origin);
    origin = null;
    if (isCarrying) gestures.carry(to);
    else gestures.drag(to.x - from.x, to.y - from.y);
  };

  const release = (event: PointerEvent): void => {
    pointers.delete(event.pointerId);
    letGo(event.type === 'pointerup' ? pointOf(event) : null);
  };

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

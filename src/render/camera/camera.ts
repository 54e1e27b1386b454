import type { Insets } from '../contract';
import { WORLD } from '../geometry/layout';
import { box, centre, type Box, type Point } from '../geometry/shapes';
import { clamp, mix } from '../maths';

/** The world point in the middle of the uncovered part of the window, and CSS pixels to a unit. */
export interface Shot extends Point {
  zoom: number;
}

/** screen = world × zoom + (x, y), in a window of this size with `density` device pixels to a CSS pixel. */
export interface View extends Shot {
  width: number;
  height: number;
  density: number;
}

const CLOSEST = 3;
/** The share of the way to its goal that the camera has left after a second. */
const LAG = 0.002;

export function seenArea({ x, y, zoom, width, height }: View): Box {
  return box(-x / zoom, -y / zoom, (width - x) / zoom, (height - y) / zoom);
}

export function toScreen(view: View, { x, y }: Point): Point {
  return { x: x * view.zoom + view.x, y: y * view.zoom + view.y };
}

export function toWorld(view: View, { x, y }: Point): Point {
  return { x: (x - view.x) / view.zoom, y: (y - view.y) / view.zoom };
}

function usualInsets(width: number, height: number): Insets {
  if (height > width) return { top: 96, right: 0, bottom: height * 0.4, left: 0 };
  return { top: 56, right: 0, bottom: Math.min(170, height * 0.3), left: 0 };
}

/** Keeps a span that reaches `before` and `after` from `value` inside the world, or centres it if it is wider. */
function inside(value: number, before: number, after: number, least: number, most: number): number {
  const [low, high] = [least + before, most - after];
  return low > high ? (low + high) / 2 : clamp(value, low, high);
}

export class Camera {
  goal: Shot = { x: 0, y: 0, zoom: 1 };
  /** Added to the picture for a shake, in CSS pixels. */
  readonly jolt: Point = { x: 0, y: 0 };
  private now: Shot = { ...this.goal };
  /** The part of the window that the interface leaves uncovered. */
  free = box(0, 0, 1, 1);
  private window = { width: 1, height: 1, density: 1 };

  resize(width: number, height: number, density: number, insets: Insets | null): void {
    const { top, right, bottom, left } = insets ?? usualInsets(width, height);
    const before = centre(this.free);
    this.window = { width, height, density };
    this.free = box(left, top, Math.max(left + 1, width - right), Math.max(top + 1, height - bottom));
    // The picture holds still when a panel opens, and then glides into the room that is left.
    this.now.x += (centre(this.free).x - before.x) / this.now.zoom;
    this.now.y += (centre(this.free).y - before.y) / this.now.zoom;
  }

  /** The zoom at which a roll's worth of tiles is seen, with the sky over them. */
  get usualZoom(): number {
    return clamp(Math.min(this.window.height / 720, this.window.width / 620), 0.56, 2.2);
  }

  /** The size of the uncovered part of the window, in CSS pixels. */
  get room(): Point {
    return { x: this.free.right - this.free.left, y: this.free.bottom - this.free.top };
  }

  get view(): View {
    const { x, y, zoom } = this.now;
    const { density } = this.window;
    const middle = centre(this.free);
    // Whole device pixels let the browser copy the baked layers without resampling them.
    const whole = (pixels: number): number => Math.round(pixels * density) / density;
    return {
      ...this.window,
      zoom,
      x: whole(middle.x - x * zoom + this.jolt.x),
      y: whole(middle.y - y * zoom + this.jolt.y),
    };
  }

  /** The closest shot, up to the usual zoom, that holds all of `area`. Room to spare goes to the sky. */
  framing(area: Box): Shot {
    const fit = Math.min(this.room.x / (area.right - area.left), this.room.y / (area.bottom - area.top));
    const zoom = Math.min(fit, this.usualZoom);
    return { x: centre(area).x, y: area.bottom - this.room.y / 2 / zoom, zoom };
  }

  aim(shot: Shot): void {
    const { width } = this.window;
    const zoom = this.allowedZoom(shot.zoom);
    const middle = centre(this.free);
    const x = inside(shot.x, middle.x / zoom, (width - middle.x) / zoom, WORLD.left, WORLD.right);
    // Under the cards it may look past the foot of the scroll, at plain rock.
    const lowest = Math.max(WORLD.bottom - this.room.y / 2 / zoom, 0);
    this.goal = { x, y: clamp(shot.y, -this.room.y / zoom, lowest), zoom };
  }

  /** Arrives at once. */
  cut(): void {
    this.now = { ...this.goal };
  }

  glide(seconds: number): void {
    const { now, goal } = this;
    const share = 1 - LAG ** seconds;
    // Mixing the span rather than the zoom keeps the edges of the picture inside the world on the way.
    const zoom = 1 / mix(1 / now.zoom, 1 / goal.zoom, share);
    now.zoom = Math.abs(zoom / goal.zoom - 1) < 0.002 ? goal.zoom : zoom;
    now.x = mix(now.x, goal.x, share);
    now.y = mix(now.y, goal.y, share);
  }

  drag(dx: number, dy: number): void {
    const { x, y, zoom } = this.now;
    this.aim({ x: x - dx / zoom, y: y - dy / zoom, zoom });
    this.cut();
  }

  /** Zooms, keeping still whatever is under the screen point `at`. */
  pinch(factor: number, at: Point): void {
    const { now } = this;
    const middle = centre(this.free);
    const zoom = this.allowedZoom(now.zoom * factor);
    const shift = 1 / now.zoom - 1 / zoom;
    this.aim({ x: now.x + (at.x - middle.x) * shift, y: now.y + (at.y - middle.y) * shift, zoom });
    this.cut();
  }

  private allowedZoom(zoom: number): number {
    return clamp(zoom, this.window.width / (WORLD.right - WORLD.left), CLOSEST * this.usualZoom);
  }
}

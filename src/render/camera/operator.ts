import type { RouteId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { INK } from '../art/palette';
import { trail } from '../geometry/board';
import { around, box, centre, contains, grown, type Box, type Point } from '../geometry/shapes';
import { clamp } from '../maths';
import type { Stage } from '../stage/stage';
import { toWorld, type Shot } from './camera';
import { escortShot, following, zoomToFit, type Sights } from './sights';

/** What the camera can be told to keep in view. */
export interface Subjects {
  escort: Point;

  sights(): Sights;

  /** The far edge of the fight and the height of the tallest in it, or null. */
  duel(): { right: number; height: number } | null;
  courier(index: number): Point | null;
}

/** After a drag or a pinch, the escort waits this long to take the camera back. */
const HOLD_SECONDS = 0.8;
const DUEL_ZOOM = 1.5;

/** A longer way than this is a cut, since gliding would paint land that nobody sees. */
const LONGEST_GLIDE = 1500;

export function routeArea(route: RouteId): Box {
  const { left, top, right, bottom } = around(trail(route, null, ROUTES[route].branch?.at ?? 0), 160);
  return box(left, top - 260, right, bottom);
}

/** Decides where the camera looks: at the escort, at one courier, or where it was left. */
export class Operator {
  private subject: 'escort' | number | null = 'escort';
  /** An area stays framed when the window changes. */
  private area: Box | null = null;
  /** The player's own zoom, as a multiple of the usual one. */
  private closeness = 1;
  /** The area to go back to when a courier is let go; without one, the escort. */
  private before: Box | null = null;
  /** Seconds for which the camera is still the player's. */
  private held = 0;

  constructor(
    private readonly stage: Stage,
    private readonly subjects: Subjects,
    private readonly onLetGo: () => void,
  ) {}

  get courier(): number | null {
    return typeof this.subject === 'number' ? this.subject : null;
  }

  get onEscort(): boolean {
    return this.subject === 'escort';
  }

  followEscort(afresh = false): void {
    this.turnTo('escort');
    if (afresh) this.held = 0;
    this.closeness = afresh ? 1 : clamp(this.closeness, 0.6, 1.8);
  }

  followCourier(index: number | null): void {
    if (index === this.courier) return;
    if (this.courier === null) this.before = this.area;
    this.area = index === null ? this.before : null;
    this.subject = index ?? (this.area ? null : 'escort');
    this.held = 0;
    this.closeness = 1;
  }

  frame(area: Box): void {
    this.turnTo(null);
    this.area = area;
  }

  /** Goes to an area unless it is in plain view, and says whether it had to. */
  visit(area: Box): boolean {
    const { view, camera } = this.stage;
    const [from, to] = [
      { x: camera.free.left, y: camera.free.top },
      { x: camera.free.right, y: camera.free.bottom },
    ].map((corner) => toWorld(view, corner));
    const plain = grown(box(from.x, from.y, to.x, to.y), 20);
    if (
      !this.stage.distant &&
      contains(plain, { x: area.left, y: area.top }) &&
      contains(plain, { x: area.right, y: area.bottom })
    )
      return false;
    this.frame(grown(area, 60));
    return true;
  }

  drag(dx: number, dy: number): void {
    this.turnTo(null);
    this.held = HOLD_SECONDS;
    this.stage.camera.drag(dx, dy);
  }

  pinch(factor: number, at: Point): void {
    const { camera } = this.stage;
    if (this.courier === null) {
      this.turnTo(null);
      this.held = HOLD_SECONDS;
    }
    camera.pinch(factor, at);
    this.closeness = camera.goal.zoom / camera.usualZoom;
  }

  aim(seconds: number): void {
    const { camera } = this.stage;
    const shot = this.shot();
    this.held -= seconds;
    if (!shot || (this.onEscort && this.held > 0)) return;
    const before = camera.goal;
    camera.aim(shot);
    if (
      Math.hypot(camera.goal.x - before.x, camera.goal.y - before.y) * before.zoom >
      LONGEST_GLIDE * camera.usualZoom
    )
      camera.cut();
  }

  /** A change of scene: the camera is there at once, and so is the land. */
  cut(): void {
    this.aim(0);
    this.stage.camera.cut();
    this.stage.land.hurry();
  }

  /** A change of scene to a floor of hell, whose land is painted over the next frames, behind a fading dark. */
  plunge(): void {
    this.aim(0);
    this.stage.camera.cut();
    this.stage.land.clear();
    this.stage.flash(INK, 900);
  }

  private turnTo(subject: 'escort' | null): void {
    const wasFollowing = this.courier !== null;
    this.subject = subject;
    this.area = null;
    if (wasFollowing) this.onLetGo();
  }

  private shot(): Shot | null {
    const { camera, settings } = this.stage;
    const { room, usualZoom } = camera;
    if (this.subject === null) return this.area && camera.framing(this.area);
    const at = this.subject === 'escort' ? this.subjects.escort : this.subjects.courier(this.subject);
    if (!at) return null;
    const duel = this.subject === 'escort' && this.subjects.duel();
    if (duel) {
      const area = box(at.x - 160, at.y - duel.height - 72, duel.right + 30, at.y + 40);
      const swings = !settings.reducedMotion && (settings.speed === 1 || settings.speed === 2);
      const fit = zoomToFit(area, room) / usualZoom;
      // In steps, so that one more enemy does not have the land painted again.
      return {
        ...centre(area),
        zoom: usualZoom * clamp(Math.floor(fit * 4) / 4, 0.75, swings ? DUEL_ZOOM : 1),
      };
    }
    if (this.onEscort) return escortShot(camera, at, this.subjects.sights(), this.closeness);
    return following(camera, at, usualZoom * this.closeness);
  }
}

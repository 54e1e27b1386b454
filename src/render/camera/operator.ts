import type { RouteId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { INK } from '../art/palette';
import { trail } from '../geometry/board';
import { around, box, centre, contains, grown, type Box, type Point } from '../geometry/shapes';
import { clamp } from '../maths';
import type { Stage } from '../stage/stage';
import { toWorld, type Shot } from './camera';
import { areaOfFigure, areaOfTiles, holding, zoomToFit, type Sights } from './sights';

/** What the camera can be told to keep in view. */
export interface Subjects {
  escort: Point;
  /** Whether the ruler is between runs. */
  idle(): boolean;
  sights(): Sights;
  /** The whole of the floor that is being walked, or null. */
  floor(): Box | null;
  /** The far edge of the fight and the height of the tallest in it, or null. */
  duel(): { right: number; height: number } | null;
  courier(index: number): Point | null;
}

/** Units kept in view below the escort's feet: the lowest lane of a fork. */
const UNDERFOOT = 96;
/** And behind it: the line of souls, with room for the camera's lag. */
const BEHIND = 185;
/** After a drag or a pinch, the escort waits this long to take the camera back. */
const HOLD_SECONDS = 0.8;
const DUEL_ZOOM = 1.5;
/** The least zoom at which a floor is shown whole, and the least share of its zoom that the camera gives up for a choice. */
const WHOLE_FLOOR = 0.7;
const DRAWN_BACK = 0.6;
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
      const fit = Math.min(room.x / (area.right - area.left), room.y / (area.bottom - area.top)) / usualZoom;
      // In steps, so that one more enemy does not have the land painted again.
      return {
        ...centre(area),
        zoom: usualZoom * clamp(Math.floor(fit * 4) / 4, 0.75, swings ? DUEL_ZOOM : 1),
      };
    }
    if (!this.onEscort || this.closeness !== 1) return this.behind(at, usualZoom * this.closeness);
    const [{ tiles, choice }, floor] = [this.subjects.sights(), this.subjects.floor()];
    // In steps here too: the cards change their height all the time.
    const stepped = (area: Box, least: number, most: number): number =>
      clamp((usualZoom * Math.floor((10 * zoomToFit(area, room)) / usualZoom)) / 10, least, most);
    const whole = floor ? stepped(floor, Math.min(WHOLE_FLOOR, usualZoom), usualZoom) : usualZoom;
    const zoom = choice ? stepped(choice, whole * DRAWN_BACK, whole) : whole;
    const wanted = floor ? this.over(floor, at, zoom) : this.behind(at, zoom);
    const areas = [...(tiles.length > 0 ? [areaOfTiles(tiles)] : []), areaOfFigure(at)];
    return areas.reduce((shot, area) => holding(shot, area, room), wanted);
  }

  /** The middle of a floor, or as near to the escort as its edges allow if it does not fit. */
  private over(floor: Box, at: Point, zoom: number): Shot {
    const { room } = this.stage.camera;
    const fits = (floor.right - floor.left) * zoom <= room.x;
    return holding({ x: fits ? centre(floor).x : at.x + 120, y: centre(floor).y, zoom }, floor, room);
  }

  /** Following someone along a road, with room ahead. */
  private behind(at: Point, zoom: number): Shot {
    const { room } = this.stage.camera;
    const underfoot = this.onEscort && this.subjects.idle() ? UNDERFOOT / 2 : UNDERFOOT;
    const lead = this.subject === 'escort' ? Math.min(150, Math.max(0, room.x / 2 / zoom - BEHIND)) : 0;
    return { x: at.x + lead, y: at.y - clamp(room.y / 2 / zoom - underfoot, 0, 190), zoom };
  }
}

import type { Lanterns } from '../../game';
import { grown, type Point } from '../geometry/shapes';
import type { Stage } from '../stage/stage';
import { Afar } from './afar';
import { Bearers } from './bearers';
import { Crossings } from './crossings';
import { Density } from './density';
import { Flock } from './flock';
import { Lights } from './lights';

/** The Canvas renderer pays for each lantern with a call of its own. */
const CANVAS_BUDGET = 1500;
const RECOUNT_SECONDS = 0.3;
/** CSS pixels from a lantern at which a click still takes it. */
const REACH = 18;
/** Units across a lantern that is seen from far off. */
const SPECK = 7;

/** The fleet on the stage: lanterns up to a budget, and a glow for the rest. */
export class Fleet {
  /** Couriers that have a lantern of their own, whether or not it is in view. */
  drawn = 0;
  private count = 0;
  private bridge = 0;
  private sinceCount = Infinity;
  private readonly flock = new Flock();
  private readonly afar: Afar;
  private readonly density: Density;
  private readonly bearers: Bearers;
  private readonly crossings: Crossings;

  constructor(private readonly stage: Stage) {
    stage.lanterns.addChild(new Lights(stage, this.flock));
    this.afar = new Afar(stage, this.flock);
    stage.lanterns.addChild(new Lights(stage, this.afar, SPECK));
    this.density = new Density(stage, this.flock);
    this.bearers = new Bearers(stage, this.flock);
    this.crossings = new Crossings(stage);
  }

  setBridge(level: number): void {
    if (level !== this.bridge) this.flock.setBridge((this.bridge = level));
  }

  /** Moves the lanterns. It comes before the camera moves, which may be following one. */
  fly(fleet: Lanterns | undefined, seconds: number, tickFraction: number): void {
    const { settings, detail, surface, seen, view } = this.stage;
    const budget = Math.min(detail.lanterns, surface.kind === 'canvas' ? CANVAS_BUDGET : Infinity);
    this.count = fleet?.count ?? 0;
    this.drawn = settings.draw === 'all' ? this.count : Math.min(this.count, budget);
    if (fleet) this.flock.read(fleet, tickFraction);
    this.flock.fly(this.drawn, seconds, grown(seen, 60 / view.zoom));
    this.density.update(this.drawn, this.count);
    if ((this.sinceCount += seconds) < RECOUNT_SECONDS) return;
    this.sinceCount = 0;
    this.crossings.match(fleet);
  }

  pose(followed: number | null, duelling: boolean, seconds: number): void {
    this.bearers.update(this.count, followed !== null && this.has(followed) ? followed : null, seconds);
    this.crossings.update(duelling);
  }

  /** It comes after the camera has moved, as the far ribbon keeps its place in the window. */
  showAfar(isWalking: boolean, seconds: number): void {
    this.afar.update(this.drawn, isWalking, seconds);
  }

  find(courier: number): Point | null {
    return this.has(courier) ? this.flock.find(courier) : null;
  }

  courierAt(point: Point): number | undefined {
    return this.flock.nearest(point, REACH / Math.min(1, this.stage.view.zoom));
  }

  private has(courier: number): boolean {
    return Number.isInteger(courier) && courier >= 0 && courier < this.count;
  }
}

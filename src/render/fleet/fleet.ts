import type { Lanterns } from '../../game';
import { grown, type Point } from '../geometry/shapes';
import type { Stage } from '../stage/stage';
import { Afar } from './afar';
import { Bearers } from './bearers';
import { Crossings } from './crossings';
import { Flock } from './flock';
import { Lights } from './lights';
import type { Lit } from './looks';
import { River } from './river';
import { stampLanterns } from './stamps';

/** Of a fleet no larger, everyone has a lantern at any zoom. */
const FEW = 600;
const RECOUNT_SECONDS = 0.3;
/** CSS pixels from a lantern at which a click still takes it. */
const REACH = 18;
/** A lantern's width with its halo: in units at most, near and from far off, and in pixels at least. */
const [WIDEST, SPECK] = [24, 7];
const NARROWEST = 3;

/** The fleet on the stage: lanterns for as many as can be told apart, over a river of light that counts everyone. */
export class Fleet {
  /** Couriers that are drawn, as a lantern or into their pixel, whether or not that is in view. */
  drawn = 0;
  private bridge = 0;
  private sinceCount = Infinity;
  /** One courier in so many has a lantern. */
  private oneIn = 1;
  private readonly flock = new Flock();
  private readonly river: River;
  private readonly afar: Afar;
  private readonly lights: [near: Lights, far: Lights];
  private readonly bearers: Bearers;
  private readonly crossings: Crossings;

  constructor(private readonly stage: Stage) {
    this.river = new River(stage);
    this.afar = new Afar(stage, this.flock);
    this.lights = [new Lights(stage, this.flock), new Lights(stage, this.afar)];
    stage.lanterns.addChild(...this.lights);
    this.bearers = new Bearers(stage, this.flock);
    this.crossings = new Crossings(stage);
  }

  setBridge(level: number): void {
    if (level !== this.bridge) this.flock.setBridge((this.bridge = level));
  }

  /** Moves the lanterns. It comes before the camera moves, which may be following one. */
  fly(fleet: Lanterns | undefined, seconds: number, tickFraction: number): void {
    this.flock.read(fleet, tickFraction);
    if ((this.sinceCount += seconds) < RECOUNT_SECONDS) return;
    this.sinceCount = 0;
    this.crossings.match(fleet);
  }

  pose(followed: number | null, duelling: boolean, seconds: number): void {
    this.bearers.update(this.flock.count, followed !== null && this.has(followed) ? followed : null, seconds);
    this.crossings.update(duelling);
  }

  /** Finds the lanterns in view, and those of the far ribbon. It comes after the camera has moved. */
  gather(isWalking: boolean, seconds: number): void {
    const { flock, stage } = this;
    const { view, seen, detail, settings } = stage;
    const closeness = view.zoom / stage.camera.usualZoom;
    const lanterns = detail.lanterns * closeness ** (closeness < 1 ? 0.9 : 0.3);
    const allLit = flock.count <= FEW || (this.usesPoints && flock.count <= detail.lanterns);
    this.oneIn = allLit ? 1 : Math.max(1, flock.count / lanterns);
    this.drawn = Math.ceil(flock.count / (settings.draw === 'all' || flock.count <= detail.couriers ? 1 : 2));
    flock.gather(this.oneIn, grown(seen, 30));
    this.afar.update(flock.inView * this.oneIn, isWalking, seconds);
  }

  draw(): void {
    const { flock, afar, stage, oneIn, usesPoints } = this;
    const [near, far] = this.lights;
    near.visible = far.visible = usesPoints;
    near.size = this.sizeOf(flock, WIDEST, stage.surface.resolution);
    far.size = this.sizeOf(afar, SPECK, stage.surface.resolution);
    if (usesPoints && oneIn === 1) return this.river.drain();
    this.river.show((tally, lens) => {
      if (oneIn > 1) {
        const every = Math.round(flock.count / this.drawn);
        tally.count(flock, every, lens);
        tally.shine(every * (1 - 1 / oneIn), lens);
      }
      if (usesPoints) return;
      stampLanterns(tally, flock, lens, this.sizeOf(flock, WIDEST, this.river.resolution), stage.clock);
      stampLanterns(tally, afar, lens, this.sizeOf(afar, SPECK, this.river.resolution), stage.clock);
    });
  }

  find(courier: number): Point | null {
    return this.has(courier) ? this.flock.find(courier) : null;
  }

  courierAt(point: Point): number | undefined {
    return this.flock.nearest(point, REACH / Math.min(1, this.stage.view.zoom));
  }

  /** Whether lanterns are GL points. Otherwise script stamps them. */
  private get usesPoints(): boolean {
    return this.stage.surface.kind === 'webgl';
  }

  /** In pixels. Lanterns shrink as they crowd. */
  private sizeOf({ inView }: Lit, widest: number, resolution: number): number {
    const { view, detail } = this.stage;
    const room = Math.sqrt((view.width * view.height * detail.glare * Math.max(1, view.zoom)) / inView);
    return Math.max(
      NARROWEST,
      Math.min(room, Math.max(4, widest * view.zoom * (0.6 + 0.4 / this.oneIn))) * resolution,
    );
  }

  private has(courier: number): boolean {
    return Number.isInteger(courier) && courier >= 0 && courier < this.flock.count;
  }
}

import { toWorld } from '../camera/camera';
import { clamp } from '../maths';
import type { Stage } from '../stage/stage';
import { STRIDE, type Flock } from './flock';

/** Of a larger fleet, an even sample is shown. */
const MOST = 1500;
/** The couriers' roads from the gate to the river, in units, which are spread across the window. */
const ROADS = { left: 420, right: 3400, middle: 160 };
/** The fleet is out of sight once fewer than this share of its lanterns are in view, until more than that are again. */
const IN_SIGHT = { under: 0.01, over: 0.025 };
/** A squad is too small to make a river. */
const LEAST_FLEET = 60;
/** The ribbon's place down the uncovered window, and its CSS pixels to a unit of the roads' depth. */
const RIBBON = { down: 0.11, depth: 0.04, meander: 16 };

/** The fleet seen from far off, for an escort that walks where no courier does. Each speck is a courier, where it really is. */
export class Afar {
  readonly points = new Float32Array(MOST * STRIDE);
  inView = 0;
  private isWanted = false;
  /** From 0 to 1, as the specks come out one by one. */
  private presence = 0;

  constructor(
    private readonly stage: Stage,
    private readonly flock: Flock,
  ) {}

  /** `drawn` couriers have a lantern. */
  update(drawn: number, isWalking: boolean, seconds: number): void {
    const { points, flock } = this;
    const { view, camera } = this.stage;
    const limit = this.isWanted ? IN_SIGHT.over : IN_SIGHT.under;
    this.isWanted = isWalking && drawn >= LEAST_FLEET && flock.inView < drawn * limit;
    this.presence = clamp(this.presence + (this.isWanted ? seconds : -2 * seconds), 0, 1);
    this.inView = Math.floor(Math.min(drawn, MOST) * this.presence);
    const corner = toWorld(view, { x: 0, y: camera.free.top + camera.room.y * RIBBON.down });
    const gap = Math.max(1, drawn / MOST);
    for (let speck = 0; speck < this.inView; speck++) {
      const from = Math.floor(speck * gap) * STRIDE;
      const share = (flock.shown[from] - ROADS.left) / (ROADS.right - ROADS.left);
      const depth = flock.shown[from + 1] - ROADS.middle;
      // The near verges are spread, and the long way down to the forest is foreshortened.
      const drop = RIBBON.meander * Math.sin(share * 8) + Math.tanh(depth / 90) * 22 + depth * RIBBON.depth;
      points[speck * STRIDE] = corner.x + (share * view.width) / view.zoom;
      points[speck * STRIDE + 1] = corner.y + drop / view.zoom;
      points[speck * STRIDE + 2] = flock.shown[from + 2];
    }
  }
}

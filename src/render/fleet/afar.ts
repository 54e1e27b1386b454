import { toWorld } from '../camera/camera';
import { clamp } from '../maths';
import type { Stage } from '../stage/stage';
import type { Flock } from './flock';
import { STRIDE, type Lit } from './looks';

/** Of a larger fleet, an even sample is shown. */
const MOST = 1500;
/** The couriers' roads from the gate to the river, in units, which are spread across the window. */
const ROADS = { left: 420, right: 3400, middle: 160 };
/** The fleet is out of sight once fewer than this share of it are in view, until more than that are again. */
const IN_SIGHT = { under: 0.01, over: 0.025 };
/** A squad is too small to make a river. */
const LEAST_FLEET = 60;
/** The ribbon's place down the uncovered window, and its CSS pixels to a unit of the roads' depth. */
const RIBBON = { down: 0.11, depth: 0.04, meander: 16 };

/** The fleet seen from far off, for an escort that walks where no courier does. Each speck is a courier, where it really is. */
export class Afar implements Lit {
  readonly points = new Float32Array(MOST * STRIDE);
  inView = 0;
  private isWanted = false;
  /** From 0 to 1, as the specks come out one by one. */
  private presence = 0;

  constructor(
    private readonly stage: Stage,
    private readonly flock: Flock,
  ) {}

  /** About `inSight` couriers are in view. */
  update(inSight: number, isWalking: boolean, seconds: number): void {
    const { points, flock } = this;
    const { count } = flock;
    const { view, camera } = this.stage;
    const limit = this.isWanted ? IN_SIGHT.over : IN_SIGHT.under;
    this.isWanted = isWalking && count >= LEAST_FLEET && inSight < count * limit;
    this.presence = clamp(this.presence + (this.isWanted ? seconds : -2 * seconds), 0, 1);
    this.inView = Math.floor(Math.min(count, MOST) * this.presence);
    const corner = toWorld(view, { x: 0, y: camera.free.top + camera.room.y * RIBBON.down });
    const gap = Math.max(1, count / MOST);
    for (let speck = 0; speck < this.inView; speck++) {
      const { x, y, look } = flock.find(Math.floor(speck * gap));
      const share = (x - ROADS.left) / (ROADS.right - ROADS.left);
      const depth = y - ROADS.middle;
      // The near verges are spread, and the long way down to the forest is foreshortened.
      const drop = RIBBON.meander * Math.sin(share * 8) + Math.tanh(depth / 90) * 22 + depth * RIBBON.depth;
      points[speck * STRIDE] = corner.x + (share * view.width) / view.zoom;
      points[speck * STRIDE + 1] = corner.y + drop / view.zoom;
      points[speck * STRIDE + 2] = look + ((speck * 0.618) % 1);
      points[speck * STRIDE + 3] = 1;
    }
  }
}

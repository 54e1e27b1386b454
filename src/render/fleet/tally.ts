import { channels } from '../art/palette';
import { mix } from '../maths';
import { LEG, PROGRESS_BITS, type Flock } from './flock';
import { pixelOf } from './looks';
import { FINE, SKY } from './ways';

/** pixel = world × scale + (x, y) */
export interface Lens {
  x: number;
  y: number;
  scale: number;
}

/** The picture is kept, and shown, in strips of 2 to this power rows. One that holds no light costs nothing. */
export const STRIP_BITS = 6;

/** By the low bits of LOOK, a crowd's colour where it is thin, where it is thick, and at its heart. */
const RAMPS = [
  ['#f0862a', '#ffc45c', '#fff8dc'],
  ['#e2571c', '#ff8c38', '#ffd9a0'],
  ['#d81e28', '#ff3c2c', '#ffa078'],
  ['#2aa89c', '#5fdcc6', '#d8fff2'],
].map((ramp) => ramp.map(channels));
const LOOKS = RAMPS.length;
/** A pixel with more couriers than this is no brighter. */
const LEVELS = 256;
/** Couriers to a square unit at which the light is thick, and at which it is half way to its heart. */
const [THICK, HEART] = [0.45, 2.4];
/** Closer in than this, a pixel holds one courier or none, and must not burn white for it. Closer still, it fades behind the lanterns. */
const CLOSEST_SCALE = 0.55;
const SCALE_BITS = 15;
/** Couriers placed before any is counted. A store to a late address stalls the loop, and apart the two take half as long. */
const BATCH = 1024;
/** Pixels that are passed over together if none was counted into, as a power of 2. */
const RUN_BITS = 6;

/** Every courier, counted into the pixel under it by its look, and the counts turned into light. */
export class Tally {
  readonly pixels: Int32Array<ArrayBuffer>;
  /** Whether each strip of `pixels` holds any light. */
  readonly lit: Uint8Array;
  private readonly counts: Uint16Array;
  private readonly pairs: Int32Array;
  private readonly counted: Uint8Array;
  private readonly palette = new Int32Array(LOOKS * LEVELS);
  private readonly cells = new Int32Array(BATCH);
  private exposure = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.lit = new Uint8Array(Math.ceil(height / (1 << STRIP_BITS)));
    this.pixels = new Int32Array(width * (this.lit.length << STRIP_BITS));
    this.counted = new Uint8Array(this.pixels.length >> RUN_BITS);
    this.counts = new Uint16Array(this.pixels.length * LOOKS);
    this.pairs = new Int32Array(this.counts.buffer);
  }

  clear(): void {
    const size = this.width << STRIP_BITS;
    this.lit.forEach((isLit, strip) => isLit && this.pixels.fill(0, strip * size, (strip + 1) * size));
    this.lit.fill(0);
  }

  /** Counts every courier, or one in `every`. */
  count(flock: Flock, every: number, lens: Lens): void {
    const { counts, counted, cells } = this;
    for (let first = 0; first < flock.count; first += BATCH * every) {
      const placed = this.place(flock, first, Math.min(flock.count, first + BATCH * every), every, lens);
      let inView = 0;
      for (let at = 0; at < placed; at++) {
        const cell = cells[at];
        cells[inView] = cell;
        inView = (inView + 1 + (cell >> 31)) | 0;
      }
      for (let at = 0; at < inView; at++) {
        const cell = cells[at];
        counts[cell]++;
        counted[cell >> (RUN_BITS + 2)] = 1;
      }
    }
  }

  /** Turns the counts into light, and forgets them. Each courier counted stands for `weight`. */
  shine(weight: number, lens: Lens): void {
    this.expose((weight * Math.min(lens.scale, CLOSEST_SCALE) ** 2) / Math.max(1, lens.scale));
    const { counted, lit } = this;
    const runsInStrip = (this.width << STRIP_BITS) >> RUN_BITS;
    for (let run = 0; run < counted.length; run++) {
      if (!counted[run]) continue;
      lit[(run / runsInStrip) | 0] = 1;
      this.colour(run << RUN_BITS, (run + 1) << RUN_BITS);
    }
    counted.fill(0);
  }

  /** Writes each courier's place in `counts` to `cells`, or −1. It reads a leg as `Flock` does, in whole numbers and with no branch. */
  private place(
    { legs, ways, progress }: Flock,
    first: number,
    end: number,
    every: number,
    lens: Lens,
  ): number {
    const { cells, width, height } = this;
    const scale = Math.round((lens.scale / FINE) * (1 << SCALE_BITS)) | 0;
    const left = Math.round((-lens.x / lens.scale) * FINE) | 0;
    const top = Math.round((SKY - lens.y / lens.scale) * FINE) | 0;
    const across = (((width << SCALE_BITS) - 1) / scale) | 0;
    const down = (((height << SCALE_BITS) - 1) / scale) | 0;
    const stride = (every * LEG) | 0;
    let placed = 0;
    for (let at = (first * LEG) | 0, last = (end * LEG) | 0; at < last; at = (at + stride) | 0) {
      const move = legs[at];
      const drift = legs[(at + 2) | 0];
      const gone = progress[drift >>> 24];
      const step = ((move >>> 15) + (Math.imul((move << 20) >> 20, gone) >> PROGRESS_BITS)) | 0;
      const point = (ways[step] + legs[(at + 1) | 0]) | 0;
      const x = ((point & 0xffff) + (Math.imul((drift << 8) >> 20, gone) >> (PROGRESS_BITS - 2)) - left) | 0;
      const y = ((point >> 16) + (Math.imul((drift << 20) >> 20, gone) >> (PROGRESS_BITS - 2)) - top) | 0;
      const outside = (x | y | (across - x) | (down - y)) >> 31;
      const pixel = Math.imul(Math.imul(y, scale) >> SCALE_BITS, width) + (Math.imul(x, scale) >> SCALE_BITS);
      cells[placed] = (pixel << 2) | ((move >> 12) & 3) | outside;
      placed = (placed + 1) | 0;
    }
    return placed;
  }

  /** A pixel takes the colour of most of its couriers, since a mix of gold and jade is grey. Those in a fight or a queue count double. */
  private colour(first: number, end: number): void {
    const { pairs, pixels, palette } = this;
    for (let pixel = first; pixel < end; pixel++) {
      const low = pairs[pixel << 1];
      const high = pairs[(pixel << 1) | 1];
      const laden = low & 0xffff;
      const waiting = low >>> 16;
      const fighting = high & 0xffff;
      const homeward = high >>> 16;
      const most = larger(
        larger(laden << 2, (waiting << 3) | 1),
        larger((fighting << 3) | 2, (homeward << 2) | 3),
      );
      pixels[pixel] =
        palette[(most & 3) * LEVELS - larger(1 - LEVELS, (0 - laden - waiting - fighting - homeward) | 0)];
      pairs[pixel << 1] = pairs[(pixel << 1) | 1] = 0;
    }
  }

  private expose(exposure: number): void {
    if (exposure === this.exposure) return;
    this.exposure = exposure;
    for (let level = 1; level < LEVELS; level++) {
      const density = level * exposure;
      const thick = 1 - Math.exp(-density / THICK);
      const heart = density ** 2 / (density ** 2 + HEART ** 2);
      // Short of opaque, so that a lantern's body always shows over it.
      const alpha = 0.93 * (1 - Math.exp(-2.3 * density ** 0.55));
      RAMPS.forEach(([thin, full, white], look) => {
        const colour = thin.map((value, at) => mix(mix(value, full[at], thick), white[at], heart));
        this.palette[look * LEVELS + level] = pixelOf(colour, alpha);
      });
    }
  }
}

/** Without a branch, which would be mispredicted at every other pixel. */
function larger(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

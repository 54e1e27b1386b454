import { channels } from '../art/palette';
import { clamp, mix, times } from '../maths';
import { COLOURS, LOOK, pixelOf, STRIDE, type Lit } from './looks';
import { STRIP_BITS, type Lens, type Tally } from './tally';

const FLAME = channels('#fffae0');
const SHADES = 16;
/** Past this many pixels, stamps are cut only in every fourth size. */
const EXACT_UP_TO = 24;

/** The share of a lantern of this many pixels that is its body, squared. A small one has none to spare for a halo. */
export function bodyOf(size: number): number {
  return clamp(2.6 / size + 0.08, 0.2, 0.9);
}

/** The lantern that `lights.ts` draws with a shader. The nearer its flame, the more opaque a pixel is. */
function cut(look: number, side: number): Int32Array {
  const [colour, body] = [channels(COLOURS[look]), bodyOf(side)];
  const heart = look === LOOK.fighting ? 0.5 : 0.8;
  const shades = times(SHADES + 1, (shade) =>
    colour.map((value, at) => mix(value, FLAME[at], (heart * shade) / SHADES)),
  );
  return new Int32Array(side * side).map((_, pixel) => {
    const x = (2 * (pixel % side) + 1) / side - 1;
    const y = (2 * Math.floor(pixel / side) + 1) / side - 1;
    const far = x * x + y * y;
    const paper = clamp(((body - far - x * x * 0.45) * 3.2) / body, 0, 1);
    const flame = Math.max(0, 1 - (far * 1.7) / body);
    const alpha = Math.max(paper * (0.95 + 0.05 * flame), 0.42 * Math.max(0, 1 - far) ** 2);
    return pixelOf(shades[Math.round(flame * SHADES)], alpha);
  });
}

/** By side, then by look. */
const stamps: (Int32Array | undefined)[] = [];

/** Prints lanterns of about `size` pixels. Of two pixels the more opaque stays, which needs no order and no branch. */
export function stampLanterns(
  tally: Tally,
  { points, inView }: Lit,
  lens: Lens,
  size: number,
  clock: number,
): void {
  const { width, height, lit, pixels } = tally;
  for (let at = 0; at < inView * STRIDE; at += STRIDE) {
    const look = points[at + 2] | 0;
    const own = points[at + 2] - look;
    const share = look === LOOK.homeward ? 0.75 : (look === LOOK.rich ? 1.1 : 0.8) + 0.4 * own;
    const wanted = (size * share * points[at + 3] + own) | 0;
    const side = wanted > EXACT_UP_TO ? wanted & ~3 : wanted;
    if (side < 2) continue;
    const sway = 2 * Math.sin(clock * (1.5 + own) + own * 400);
    const left = Math.round(points[at] * lens.scale + lens.x - side / 2) | 0;
    const top = Math.round((points[at + 1] + sway) * lens.scale + lens.y - side / 2) | 0;
    const stamp = (stamps[side * COLOURS.length + look] ??= cut(look, side));
    const first = Math.max(0, -left);
    const end = Math.min(side, width - left);
    for (let row = Math.max(0, -top); row < side && top + row < height && first < end; row++) {
      lit[(top + row) >> STRIP_BITS] = 1;
      const from = row * side;
      const to = (top + row) * width + left;
      for (let column = first; column < end; column++) {
        const over = stamp[(from + column) | 0];
        const under = pixels[(to + column) | 0];
        pixels[(to + column) | 0] = under ^ ((under ^ over) & (((under >>> 24) - (over >>> 24)) >> 31));
      }
    }
  }
}

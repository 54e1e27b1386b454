import type { Direction } from './buttons';

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** What leaving its row or column costs the focus, in pixels: at once, and for each one that it goes aside. */
const ASIDE = { row: { once: 400, each: 4 }, column: { once: 0, each: 2 } };

/** A box as seen when facing that way: where it begins and ends ahead, and to the side. */
function facing(
  way: Direction,
  { left, right, top, bottom }: Box,
): Record<'near' | 'far' | 'low' | 'high', number> {
  if (way === 'right') return { near: left, far: right, low: top, high: bottom };
  if (way === 'left') return { near: -right, far: -left, low: top, high: bottom };
  if (way === 'down') return { near: top, far: bottom, low: left, high: right };
  return { near: -bottom, far: -top, low: left, high: right };
}

/** The thing whose box comes next in a direction. */
export function nearest<Thing>(
  from: Box,
  way: Direction,
  things: readonly Thing[],
  boxOf: (thing: Thing) => Box,
): Thing | undefined {
  const here = facing(way, from);
  let [best, least]: [Thing | undefined, number] = [undefined, Infinity];
  for (const thing of things) {
    const there = facing(way, boxOf(thing));
    // A taller neighbour in the same row is not below.
    if (there.near < (here.near + here.far) / 2 || there.far <= here.far) continue;
    const aside = Math.max(0, there.low - here.high + 1, here.low - there.high + 1);
    const offCentre = Math.abs(there.low + there.high - here.low - here.high) / 2;
    const { once, each } = way === 'left' || way === 'right' ? ASIDE.row : ASIDE.column;
    const cost = there.near - here.far + (aside && once + each * aside) + offCentre / 50;
    if (cost < least) [best, least] = [thing, cost];
  }
  return best;
}

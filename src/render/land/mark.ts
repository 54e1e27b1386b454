import { box, placed, type Box, type Point } from '../geometry/shapes';
import { bake, haze, standing, type Brush, type Motif } from '../paint/brush';

/** Something painted on the land, in world units. `foot` orders the things that stand: the lower is in front. */
export interface Mark extends Motif {
  foot: number;
}

/** A mark that lies flat, under everything that stands. Flat marks keep the order in which they are listed. */
export function flat(bounds: Box, paint: (brush: Brush) => void): Mark {
  return { bounds, paint, foot: -1e6 };
}

/** Lifts a mark over everything that stands. */
export function overhead(mark: Mark): Mark {
  return { ...mark, foot: 1e6 };
}

export function glow(colour: string, alpha: number, at: Point, rx: number, ry = rx): Mark {
  return flat(placed(box(-rx, -ry, rx, ry), at), (brush) => haze(brush, colour, alpha, at, rx, ry));
}

function boundsAt({ left, top, right, bottom }: Box, at: Point, size: number): Box {
  return placed(
    size < 0 ? box(-right, top, -left, bottom) : box(left, top, right, bottom),
    at,
    Math.abs(size),
  );
}

/** A motif standing at a point. A negative size mirrors it. */
export function stand(motif: Motif, at: Point, size = 1): Mark {
  return {
    bounds: boundsAt(motif.bounds, at, size),
    foot: at.y,
    paint: (brush) => standing(brush, at, size, motif.paint),
  };
}

const prints = new WeakMap<Motif, Map<number, HTMLCanvasElement>>();
/** Past this many pixels to a unit few marks are in view, and a print would be large. */
const LARGEST_PRINT = 2;

function printOf(motif: Motif, scale: number): HTMLCanvasElement {
  const sizes = prints.get(motif) ?? new Map<number, HTMLCanvasElement>();
  const print = sizes.get(scale) ?? bake(motif, scale);
  prints.set(motif, sizes.set(scale, print));
  return print;
}

/** Like `stand`, for a motif that is repeated by the hundred: it is painted once and then printed. */
export function stamp(motif: Motif, at: Point, size = 1): Mark {
  const paint = (brush: Brush): void => {
    const scale = 2 ** Math.ceil(Math.log2(Math.abs(brush.getTransform().a)));
    if (scale > LARGEST_PRINT) return motif.paint(brush);
    const print = printOf(motif, scale);
    brush.drawImage(print, motif.bounds.left, motif.bounds.top, print.width / scale, print.height / scale);
  };
  return stand({ bounds: motif.bounds, paint }, at, size);
}

import { faded } from '../../art/palette';
import { box } from '../../geometry/shapes';
import { downwards, fill, stroke, type Motif } from '../../paint/brush';

const OUTLINE =
  'M-150 8Q-100 6 -72 -2C-84 -20 -58 -34 -42 -22C-42 -48 0 -52 8 -28C22 -42 50 -32 44 -12C62 -18 74 -8 72 0Q110 4 170 2Q110 14 50 12Q10 22 -30 13Q-90 18 -150 8Z';
const CURLS =
  'M-42 -22C-32 -12 -42 -2 -52 -6C-58 -10 -52 -17 -48 -13M8 -28C12 -10 -8 -4 -16 -14C-22 -24 -8 -30 -5 -21M44 -12C40 0 24 0 24 -10C25 -16 33 -16 33 -11M-70 6Q-10 12 60 5';

/** 祥云, the curled cloud. */
export function cloud(top: string, foot: string, line: string): Motif {
  return {
    bounds: box(-152, -48, 172, 22),
    paint: (brush): void => {
      fill(brush, downwards(brush, -46, 18, top, foot), OUTLINE);
      stroke(brush, faded(line, 0.6), 1, OUTLINE + CURLS);
    },
  };
}

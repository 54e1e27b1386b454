/** What stands for a piece that has no drawing of its own. */
import { times } from '../../maths';
import { house } from '../buildings/timber';
import { terrace } from '../buildings/masonry';
import { oval, spiral } from '../geometry';
import { flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { tassel } from '../motifs';
import { BONE, darker, type Colour } from '../palette';

/** The four-leaved persimmon calyx. */
export function rosette(ink: Colour, cut: Colour): Drawing {
  return [
    times(4, (i) =>
      place(
        { turn: (i * Math.PI) / 2 },
        flat('M0 -2C-12 -4 -10 -14 -4 -13Q-1 -14 0 -18Q1 -14 4 -13C10 -14 12 -4 0 -2Z', ink),
        paired(line(spiral(3.2, -9, 2.4, 1.1, 2.6), cut, 0.9)),
      ),
    ),
    flat(oval(0, 0, 3), ink),
  ];
}

/** A ring pendant on a cord. */
export function pendant(dye: Colour): Drawing {
  return [
    rod('M0 -10C-7 -20 7 -20 0 -10', dye, 1.4),
    paired(tassel(9, 6, 12, dye)),
    hide(oval(0, -1, 12), dye, 'cloud'),
    hide(oval(0, -1, 4), BONE),
  ];
}

/** A one-roomed lodge. */
export function lodge(dye: Colour): Drawing {
  return place(
    { scale: 0.52 },
    terrace(30, 8, house({ storeys: [20], tile: darker(dye, 0.1), pointed: true })),
  );
}

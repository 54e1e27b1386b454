/** What stands for a piece that has no drawing of its own. */
import { times } from '../../maths';
import { house } from '../buildings/timber';
import { terrace } from '../buildings/masonry';
import { oval, spiral } from '../geometry';
import { flat, hide, line, place, rod, type Drawing } from '../marks';
import { tassel } from '../motifs';
import { BONE, darker, type Colour } from '../palette';

/** The four-leaved persimmon calyx. */
export function rosette(ink: Colour, cut: Colour): Drawing {
  return [
    times(4, (i) =>
      place(
        { turn: (i * Math.PI) / 2 },
        flat('M0 -3L-5.6 -7C-10 -12 -3 -14 0 -18C3 -14 10 -12 5.6 -7Z', ink),
        line(spiral(0, -10.4, 3.2, 1.3, 1.6), cut, 1),
      ),
    ),
    flat(oval(0, 0, 2), ink),
  ];
}

/** A ring pendant on a cord. */
export function pendant(dye: Colour): Drawing {
  return [
    rod('M0 -10C-7 -20 7 -20 0 -10', dye, 1.4),
    tassel(0, 9, 10, dye),
    hide(oval(0, -1, 12), dye, 'cloud'),
    hide(oval(0, -1, 4), BONE),
  ];
}

/** A one-roomed lodge. */
export function lodge(dye: Colour): Drawing {
  return place(
    { scale: 0.55 },
    terrace(30, 8, house({ storeys: [20], tile: darker(dye, 0.1), pointed: true })),
  );
}

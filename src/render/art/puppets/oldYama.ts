import { times } from '../../maths';
import { box, oval, stroke } from '../geometry';
import { flat, hide, line, place, rod, type Drawing } from '../marks';
import { chain } from '../motifs';
import { blended, BONE, darker, GOLD, JADE, OCHRE, PAPER, SOOT, STEEL, STONE, WINE } from '../palette';
import { longBeard, looseHair, sereneFace } from './faces';
import { carve } from './figure';
import { robe } from './outfits';
import { held, shaft } from './props';
import type { Puppet } from './rig';

const ASHEN = blended(OCHRE, PAPER, 0.45);
const TARNISHED = darker(GOLD, 0.3);

/** The king's crown, pushed back, with one corner broken off and most of its beads gone. */
function brokenCrown(): Drawing {
  const strand = (x: number, beads: number): Drawing =>
    times(beads, (bead) => flat(oval(x, -35 + bead * 2.8, 1), bead % 2 ? JADE : GOLD));
  return place(
    { turn: -0.2, x: 3, y: 1 },
    hide('M-10 -23L-8 -37L7 -37L10 -24Z', TARNISHED, 'fret'),
    [strand(-20, 6), strand(-16.5, 3), strand(-13, 5), strand(12, 2)],
    hide('M-22 -41L17 -40L13 -38.4L15 -36.4L-22 -37.4Z', SOOT),
  );
}

/** Stooped under seventy years of chains, he leans on the brush that he could not bring down. */
export function oldYama(): Puppet {
  return carve({
    outfit: robe({ colour: blended(SOOT, STONE, 0.6), trim: TARNISHED, pattern: 'cloud' }, ASHEN, 1.2),
    head: [
      looseHair(BONE),
      sereneFace(ASHEN, BONE),
      longBeard(BONE, 44),
      hide(stroke('9 -20 3 -21 -1 -16 -2 -8', 1.6, 2.8, 2, 0), BONE),
      brokenCrown(),
    ],
    prop: held(
      shaft(30, 34, OCHRE),
      hide(stroke('0 -29 1 -39 -2 -52', 4, 8, 0), BONE),
      hide(box(-2.6, -31, 5.2, 4), GOLD),
    ),
    hanging: {
      from: { x: -3, y: 1 },
      drawing: [rod(oval(0, 0, 3.4), STEEL, 1.6), chain('0 3 -3 14 -2 26', 9)],
    },
    extras: [
      hide('M-15 -30L-4 -32L-3 -20L-14 -19Z', WINE),
      line('M-13 -32L-13 -28M-8 -33L-8 -29M-11 -21L-11 -17M-6 -22L-6 -18', PAPER, 0.7),
    ],
    stoop: 0.24,
    scale: 1.05,
  });
}

import type { SealColour } from '../../../data/ids';
import { box, oval, spiral, stroke } from '../geometry';
import { flat, hide, line, paired, place, type Drawing } from '../marks';
import { cloud, flame, ingot, tassel } from '../motifs';
import { BONE, CINNABAR, darker, EMBER, GOLD, INK, JADE, lighter, PINE, WINE, type Colour } from '../palette';

export type SealId = `seal_${SealColour}`;

/** A seal's block, under the beast that is its handle. */
function block(colour: Colour, beast: Drawing, emblem: Drawing): Drawing {
  return [
    beast,
    hide('M-10 -3L10 -3L13 0L-13 0Z', lighter(colour)),
    hide(box(-13, 0, 26, 17), colour),
    line(box(-11, 2, 22, 13), darker(colour, 0.5), 0.6),
    emblem,
    hide(box(-13, 16.5, 26, 2.2), WINE),
    tassel(15, -1, 15),
    line('M8 -4Q15 -7 15 -1', CINNABAR, 1),
  ];
}

const tiger = (): Drawing => [
  hide(stroke('-7 -6 -13 -10 -10 -16', 2.6, 2.2, 1), CINNABAR),
  hide('M-9 -3Q-10 -12 -1 -11L7 -10L9 -3Z', CINNABAR, 'tiger'),
  place(
    { x: 5, y: -13 },
    paired(hide(oval(3.6, -4, 1.8), CINNABAR)),
    hide(oval(0, 0, 5.2, 4.6), EMBER),
    paired(flat(oval(2, -0.6, 0.7), INK), flat('M1 2L2.4 2L1.8 4.4Z', BONE)),
    line('M-1.4 -3.4L1.4 -3.4M-1 -2.2L1 -2.2M0 -3.4L0 -1.4M-2.6 2L2.6 2', INK, 0.5),
  ),
];

const bird = (): Drawing => [
  hide('M-3 -6Q-12 -8 -16 -17Q-8 -15 0 -10Z', PINE),
  hide('M-8 -8Q-2 -13 3 -10Q1 -18 6 -18Q9 -18 9 -15L7 -14Q10 -3 0 -3Q-6 -3 -8 -8Z', JADE),
  flat('M8.6 -17L13 -15.4L8.4 -14.6Z', GOLD),
  flat(oval(6.4, -16.2, 0.6), INK),
  line(spiral(0, -7, 3, 1.2), PINE, 0.6),
];

const tortoise = (): Drawing => [
  hide(stroke('5 -5 10 -9 11 -14 15 -14', 4, 3.4, 4.4, 2), lighter(GOLD)),
  hide('M-11 -3Q-11 -15 -1 -15Q8 -15 8 -3Z', GOLD, 'scale'),
  flat(oval(12, -14.6, 0.6), INK),
];

export const SEAL_ICONS: Record<SealId, () => Drawing> = {
  seal_red: () => block(CINNABAR, tiger(), flame(0, 14, 12, GOLD)),
  seal_teal: () => block(PINE, bird(), cloud(1, 10, 18, BONE)),
  seal_gold: () => block(darker(GOLD, 0.2), tortoise(), ingot(0, 13.5, 15)),
};

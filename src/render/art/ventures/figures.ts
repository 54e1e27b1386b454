import { box, oval, stroke } from '../geometry';
import { clip, flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { lantern } from '../motifs';
import {
  AZURE,
  BONE,
  CINNABAR,
  FROST,
  GOLD,
  INDIGO,
  INK,
  MIST,
  OCHRE,
  PAPER,
  SKIN,
  SOOT,
  WINE,
  type Colour,
} from '../palette';

function bust(robe: Colour, face: Colour = SKIN): Drawing {
  return [
    hide('M-12 18Q-12 4 0 3Q12 4 12 18Z', robe),
    hide(oval(0, -3, 6.4, 7), face),
    paired(flat(oval(2.6, -3, 0.9), INK)),
  ];
}

const crown = (colour: Colour): Drawing => [
  hide(box(-5, -14, 10, 6) + box(-11, -17, 22, 3), colour),
  paired(line('M10 -14L10 -6M7.5 -14L7.5 -8', GOLD, 0.9)),
];

function ghost(colour: Colour): Drawing {
  return [
    hide('M-10 17L-10 -5C-10 -21 10 -21 10 -5L10 17L5 12L0 17L-5 12Z', colour),
    paired(flat('M2 -8L7 -5L6 -2L2 -4Z', INK)),
  ];
}

const three = (one: Drawing): Drawing => [
  paired(place({ x: 10, y: -4, scale: 0.7 }, one)),
  place({ y: 3, scale: 0.85 }, one),
];

const hoof = hide('M-1 -8Q-8 -4 -7 5Q-5 9 -1 7ZM1 -8Q8 -4 7 5Q5 9 1 7Z', PAPER);

/** People and beasts, and what they leave. */
export const FIGURE_SIGNS = {
  double: (): Drawing => [
    hide(oval(0, 0, 18.5), GOLD),
    hide(oval(0, 0, 16), INDIGO),
    clip(oval(0, 0, 16), place({ y: 3, scale: 0.9 }, bust(AZURE, FROST), crown(FROST))),
  ],
  half: (): Drawing => [
    clip(box(-20, -20, 19, 40), place({ x: -2 }, bust(CINNABAR), crown(GOLD))),
    clip(box(2, -20, 19, 40), place({ x: 3 }, bust(PAPER, BONE), crown(PAPER))),
    rod('M-8 11Q0 15 9 11', OCHRE, 1.6),
  ],
  oldYama: (): Drawing => [bust(WINE), hide('M-6 -1Q0 2 6 -1Q6 10 0 19Q-6 10 -6 -1Z', BONE), crown(OCHRE)],
  herd: (): Drawing => [
    paired(hide(stroke('6 -6 15 -9 16 -19', 6, 4, 0), BONE), hide(oval(13, -1, 5, 2.4), OCHRE)),
    hide('M-9 -9L9 -9L10 1L6 15L-6 15L-10 1Z', OCHRE),
    paired(flat('M2 0L8 -3L7 2Z', INK), flat(oval(2.6, 11, 1.2), INK)),
    rod(oval(0, 15.5, 3.4), GOLD, 1.1),
  ],
  hooves: (): Drawing => [
    place({ x: -8, y: 7, turn: 0.3, scale: 1.2 }, hoof),
    place({ x: 9, y: -7, turn: 0.3, scale: 1.2 }, hoof),
  ],
  petition: (): Drawing => [
    place({ x: -4 }, ghost(MIST)),
    hide(box(1, -4, 16, 20), BONE),
    line('M5 0L5 12M9 0L9 8M13 0L13 12', CINNABAR, 1.4),
  ],
  shade: (): Drawing => [
    ghost(BONE),
    hide(box(-17, 1, 34, 6), OCHRE),
    line('M-5 -1L-5 1M5 -1L5 1', AZURE, 1.4),
  ],
  squad: (): Drawing => [three([bust(AZURE), hide('M-7 -7L-4 -19L4 -19L7 -7Z', SOOT)]), lantern(14, 2, 4)],
  crowd: (): Drawing => three(bust(MIST, BONE)),
  crush: (): Drawing => [
    place({ wide: 0.6 }, ghost(BONE)),
    paired(hide('M8 0L16 -9L16 -3L20 -3L20 3L16 3L16 9Z', GOLD)),
  ],
  sentry: (): Drawing => [
    hide('M-19 0Q0 -19 19 0Q0 19 -19 0Z', BONE),
    hide(oval(0, 0, 8), CINNABAR),
    flat(oval(0, 0, 2.2, 6.4), INK),
    line('M0 -13L0 -18M-10 -10L-13 -15M10 -10L13 -15', BONE, 1.8),
  ],
};

import { TAU, times } from '../../maths';
import { box, oval, segment, spiral, spread, stroke } from '../geometry';
import { flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { cloud, flame, tassel } from '../motifs';
import {
  BONE,
  CINNABAR,
  EMBER,
  FROST,
  GOLD,
  INK,
  JADE,
  lighter,
  OCHRE,
  PAPER,
  PINE,
  SOOT,
  WOOD,
} from '../palette';
import { TEAL } from './dyes';

function sandal(): Drawing {
  return [
    hide('M0 -17C10 -17 8 -4 6 2C9 20 -9 20 -6 2C-8 -4 -10 -17 0 -17Z', lighter(OCHRE, 0.45), 'weave'),
    rod('M-7 1Q-4 -8 0 -11Q4 -8 7 1M-6 8Q0 4 6 8', TEAL, 2.3),
  ];
}

function fireWheel(): Drawing {
  return [
    times(6, (i) => place({ turn: (i * TAU) / 6 }, hide('M-4 -7Q-4 -13 5 -14Q2 -11 6 -6Z', EMBER))),
    rod('M-7 0L7 0M0 -7L0 7', GOLD, 1.1),
    rod(oval(0, 0, 7), TEAL, 3),
    hide(oval(0, 0, 2), GOLD),
  ];
}

export const TEAL_RELICS: Record<string, () => Drawing> = {
  loneLamp: () => [
    hide('M-2 0L2 0L2 5L4.4 7.4L2 10Q3 14 10 16L10 18.4L-10 18.4L-10 16Q-3 14 -2 10L-4.4 7.4L-2 5Z', TEAL),
    hide('M0 -3C-10 -5 -4 -12 1 -19C0 -12 10 -6 0 -3Z', EMBER),
    hide('M-13 -4L13 -4Q9 3 0 3Q-9 3 -13 -4Z', TEAL),
    line('M-12 -3.6L12 -3.6M-9 16L9 16', GOLD, 1),
    flame(0, -4.4, 9, GOLD),
  ],
  pole: () => [
    hide('M-19 3Q-4 12 15 5Q11 15 -2 15Q-14 15 -19 3Z', OCHRE),
    rod('M15 -18L-3 17', TEAL, 3),
    line('M11.4 -14.4L14.6 -12.8M7.4 -6.6L10.6 -5M3.4 1.2L6.6 2.8', BONE, 1),
    hide('M11 -12Q4 -19 -3 -15Q4 -11 11 -12ZM11 -11Q3 -10 0 -4Q8 -5 11 -11Z', JADE),
    rod('M-18 16Q-13 12 -9 16Q-4 19 0 16Q5 12 9 16Q13 19 18 14', TEAL, 2),
  ],
  sandals: () => [
    place({ x: -9, y: 2, turn: -0.14 }, sandal()),
    place({ x: 9, y: -2, turn: 0.14 }, sandal()),
  ],
  compass: () => [
    hide(box(-17, -17, 34, 34), PINE),
    hide(oval(0, 0, 15.6), TEAL),
    line(oval(0, 0, 15.6) + oval(0, 0, 12), GOLD, 0.9),
    times(16, (i) => place({ turn: (i * TAU) / 16 }, line('M0 -12L0 -15.4', GOLD, 0.8))),
    hide(oval(0, 0, 8.6), BONE),
    place({ turn: 0.6 }, hide('M0 -14L3.4 0L-3.4 0Z', CINNABAR), hide('M0 14L3.4 0L-3.4 0Z', SOOT)),
    flat(oval(0, 0, 1.6), GOLD),
  ],
  paperHorse: () => [
    hide(stroke('-10 -1 -15 -5 -19 2', 2, 4.4, 0), PAPER),
    hide(stroke('-7 3 -10 10 -17 13', 6, 2.6, 2.4) + stroke('6 3 13 4 13 11', 5, 2.6, 2.4), PINE),
    hide('M10 -16Q0 -15 0 -3L7 -4Z', PAPER),
    hide(
      'M-12 2Q-12 -4 -4 -3L2 -3Q4 -12 10 -14L11 -18.6L13 -14L19 -7L17 -4.6L12 -7Q10 -3 10 3L7 9L8 17L5 17L3.4 8L-4 7L-6 11L-4 17L-7 17L-10 10Z',
      TEAL,
    ),
    hide('M-6 -3.6L2 -3.6L2 5L-2 3L-6 5Z', GOLD),
    flat(oval(13, -10.6, 0.9), INK),
  ],
  waterClock: () => [
    hide('M-18 18L-18 -6L-6 -6L-6 6L4 6L4 18Z', WOOD),
    [
      [-11, -6],
      [0, 6],
      [12, 18],
    ].map(([x, y]) =>
      place(
        { x, y },
        hide('M-6.6 -11L6.6 -11L5 0L-5 0Z', TEAL),
        hide(box(-7.4, -12.4, 14.8, 2.2), GOLD),
        line('M-5 -4L5 -4', BONE, 0.7),
      ),
    ),
    rod('M-5 -11Q0 -12 0 -7M6 1Q10 0 10 5', FROST, 1.3),
    rod('M15 5L15 -11', GOLD, 1.4),
    hide('M15 -16L18 -10L12 -10Z', CINNABAR),
  ],
  wideSleeve: () => [
    hide('M-18 -16Q-4 -17 11 -11L13 15Q-8 24 -11 0Q-13 -5 -19 -5Z', TEAL, 'cloud'),
    hide(oval(11, 2, 6.4, 14.6), BONE),
    flat(oval(11.6, 2, 4, 11.6), SOOT),
    place({ x: 13, y: 4, turn: 0.4 }, hide(box(-4.4, -4.4, 8.8, 8.8), BONE), flat(oval(0, 0, 2), CINNABAR)),
    flat(oval(11, -5, 0.8), GOLD),
  ],
  kite: () => [
    line('M0 0Q4 14 18 18', OCHRE, 0.8),
    place(
      { y: -1, turn: -0.25 },
      paired(
        hide('M0 2L5 3Q5 11 9 18Q2 14 0 8Z', TEAL),
        hide('M2 -8Q10 -14 19 -11Q18 0 3 1Z', TEAL),
        line('M6 -4Q12 -5 15 -9', BONE, 1.2),
        flat(oval(8, -7.6, 1.5), CINNABAR),
      ),
      hide('M0 -17Q6 -13 4.4 -6Q5 3 0 7Q-5 3 -4.4 -6Q-6 -13 0 -17Z', BONE),
      paired(flat(oval(1.8, -11, 1), INK)),
      flat('M-3.4 -6L3.4 -6L0 0Z', CINNABAR),
    ),
  ],
  umbrella: () =>
    place(
      { turn: 0.35 },
      rod('M0 -18L0 18', OCHRE, 1.8),
      line('M-10 -2L0 6L10 -2', OCHRE, 0.9),
      hide('M0 -15Q12 -12 19 -2Q0 3 -19 -2Q-12 -12 0 -15Z', TEAL),
      line(
        spread(-14, 14, 6)
          .map((x) => segment(0, -15, x, -0.6))
          .join(''),
        BONE,
        0.6,
      ),
      line('M-11 -8.4Q0 -4.6 11 -8.4', BONE, 1.6),
      hide(box(-2, -17, 4, 3), GOLD),
      hide(box(-1.6, 12, 3.2, 7), TEAL),
    ),
  moonBlocks: () => {
    const crescent = 'M3 -16C-14 -12 -14 12 3 16C-2 7 -2 -7 3 -16Z';
    return [
      place({ x: -7, y: -2, turn: 0.15 }, hide(crescent, TEAL), line('M-3 -10Q-8 -5 -7 3', BONE, 1.2)),
      place(
        { x: 7, y: 2, turn: 0.15, wide: -1 },
        hide(crescent, TEAL),
        flat('M-1 -11C-10 -7 -10 7 -1 11C-4 5 -4 -5 -1 -11Z', PAPER),
      ),
    ];
  },
  whisk: () => [
    hide(stroke('0 -12 8 -15 12 -5 10 7 17 18', 3, 7, 11, 8, 0), BONE),
    line('M5 -15Q12 -12 9 0Q7 8 12 14M10 -14Q16 -8 13 2Q11 9 15 15', TEAL, 0.7),
    rod('M-14 13L-1 -11', TEAL, 3.4),
    hide(oval(-0.6, -11.6, 3.2) + oval(-14, 13, 2.4), GOLD),
    tassel(-15, 12, 7, TEAL),
  ],
  fireWheels: () => [
    cloud(0, 15, 30, TEAL),
    place({ x: 7, y: -6, scale: 0.9 }, fireWheel()),
    place({ x: -6, y: 4, scale: 0.95 }, fireWheel()),
    line(spiral(-13, -13, 3.6, 1.2), TEAL, 1.2),
  ],
};

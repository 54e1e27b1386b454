import { times } from '../../maths';
import { box, oval, spiral, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { cloud, flame, lotus } from '../motifs';
import {
  AZURE,
  BONE,
  CINNABAR,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  INK,
  LIGHT,
  OCHRE,
  PAPER,
  ROSE,
  type Colour,
} from '../palette';

const DROP = 'M0 -14Q10 0 10 5Q10 14 0 14Q-10 14 -10 5Q-10 0 0 -14Z';

function swell(y: number, colour: Colour, width = 2.2): Drawing {
  return place({ y }, rod('M-17 0Q-11 -6 -6 0Q0 -6 6 0Q11 -6 17 0', colour, width));
}

function drop(x: number, y: number, scale: number, colour: Colour): Drawing {
  return place(
    { x, y, scale },
    line(DROP, BONE, 2.6),
    hide(DROP, colour),
    line('M-5 4Q-5 9 -1 10', BONE, 1.5),
  );
}

/** Fire, water, wind and the dark. */
export const ELEMENT_SIGNS = {
  vent: (): Drawing => [
    hide(oval(0, 12, 15, 6), OCHRE),
    flat(oval(0, 11, 10, 3.4), INK),
    [-8, 0, 8].map((x) =>
      hide(stroke(`${x / 2} 10 ${x - 2} 1 ${x + 2} -8 ${x * 1.4} -18`, 2, 4, 6, 1), BONE),
    ),
  ],
  steam: (): Drawing => [cloud(-3, -5, 30, PAPER), cloud(2, 9, 36, BONE)],
  crevasse: (): Drawing => [
    hide(box(-17, -14, 34, 28), FROST),
    flat('M-3 -17L6 -17L2 -7L10 0L4 7L7 17L-4 17L-7 6L-2 0L-9 -7Z', INK),
    line('M-9 -7L-16 -3M10 0L16 -6M-7 6L-14 10', INDIGO, 1),
  ],
  ice: (): Drawing =>
    times(6, (i) => place({ turn: i * 1.047 }, rod('M0 0L0 -17M-5 -14L0 -9L5 -14', FROST, 2))),
  oil: (): Drawing => [
    hide('M-18 2L18 2Q16 17 0 17Q-16 17 -18 2Z', '#5a4a48'),
    hide(oval(0, 2, 17, 4.4), GOLD),
    hide(oval(-7, -4, 4.4) + oval(6, -8, 5.4) + oval(-3, -15, 2.8), LIGHT),
  ],
  blood: (): Drawing => [drop(0, -5, 0.9, '#f02c30'), swell(16, ROSE)],
  ripple: (): Drawing => [
    swell(8, FROST),
    swell(16, FROST),
    hide('M0 -19L10 -8L3.5 -8L3.5 -1L-3.5 -1L-3.5 -8L-10 -8Z', BONE),
  ],
  lava: (): Drawing => [
    flame(-9, 12, 20),
    flame(9, 12, 22),
    flame(0, 13, 31, GOLD),
    hide(oval(0, 14, 17, 4), EMBER),
  ],
  crack: (): Drawing => [
    rod('M-3 -18L2 -8L-3 -1L3 7L0 18M2 -8L12 -11L17 -7M-3 -1L-11 2L-17 -3M3 7L13 11', LIGHT, 2.2),
  ],
  current: (): Drawing => [
    [-11, 1].map((x) => place({ x }, hide('M-5 -14L3 -14L14 -2L3 10L-5 10L6 -2Z', FROST))),
    swell(17, AZURE),
  ],
  whirlwind: (): Drawing => [
    times(5, (i) => rod(oval(i % 2 ? 2 : -1, -13 + i * 7, 16 - i * 3.2, 3.4 - i * 0.4), BONE, 1.8)),
    hide('M13 5L19 3L20 9L14 11ZM-18 4L-13 7L-16 12L-20 9Z', GOLD),
  ],
  ink: (): Drawing => [
    drop(-3, -2, 1, '#1e2747'),
    drop(12, -10, 0.4, '#1e2747'),
    line(oval(-2, 16, 13, 2.4), BONE, 1.2),
  ],
  sparks: (): Drawing => [
    glow(0, 0, 20, EMBER, 0.8),
    hide(star(-3, 3, 15, 4.4, 6), LIGHT),
    hide(star(12, -11, 7, 2, 4) + star(13, 12, 5, 1.6, 4) + star(-13, -13, 5, 1.6, 4), GOLD),
  ],
  flood: (): Drawing => [
    hide('M-18 16L-18 -6Q-12 -16 -6 -6Q0 -16 6 -6Q12 -16 18 -6L18 16Z', INDIGO, 'wave'),
    line('M-18 -6Q-12 -16 -6 -6Q0 -16 6 -6Q12 -16 18 -6', BONE, 2),
  ],
  wave: (): Drawing => [
    hide('M-19 17C-18 -6 -8 -18 5 -17Q17 -15 18 -3Q13 -9 7 -6Q0 0 7 9Q12 14 19 17Z', INDIGO, 'wave'),
    line('M-12 -6Q-6 -18 5 -17Q17 -15 18 -3', BONE, 2),
    flat(oval(15, 2, 1.5) + oval(11, -1, 1.2) + oval(18, 6, 1), BONE),
  ],
  slop: (): Drawing => [
    place(
      { y: 5, turn: 0.35 },
      hide('M-15 -4L15 -4Q13 8 5 9L5 12L-5 12L-5 9Q-13 8 -15 -4Z', PAPER),
      hide(oval(0, -4, 14, 3), GOLD),
    ),
    drop(11, -9, 0.42, GOLD),
    drop(2, -13, 0.3, GOLD),
  ],
  dark: (): Drawing => [
    line(oval(0, 3, 11, 10), BONE, 3),
    hide(oval(0, 3, 11, 10), '#2b2638'),
    hide(box(-5, -9, 10, 3) + box(-5, 12, 10, 3), OCHRE),
    line('M0 -10Q-5 -14 0 -16Q4 -17 2 -19M-5 -2L5 8M5 -2L-5 8', BONE, 1.8),
  ],
  lantern: (): Drawing => [
    glow(0, -2, 22, LIGHT, 0.7),
    lotus(0, 13, 36, ROSE),
    flame(0, 3, 19, GOLD),
    swell(18, FROST, 1.4),
  ],
  echo: (): Drawing => [
    flat(oval(0, 0, 3.4), BONE),
    paired(rod('M6 -6Q10 0 6 6M11 -12Q20 0 11 12', BONE, 2.4)),
  ],
  thread: (): Drawing => [
    hide(box(-12, -16, 18, 4) + box(-12, 9, 18, 4), PAPER),
    hide(box(-10, -12, 14, 21), '#f0483a'),
    line('M-10 -8L4 -6M-10 -3L4 -1M-10 2L4 4', LIGHT, 0.7),
    rod('M4 4Q19 2 15 11Q12 18 0 18', '#f0483a', 1.8),
  ],
  word: (): Drawing => [
    hide(
      'M-13 -15L13 -15Q18 -15 18 -10L18 4Q18 9 13 9L0 9L-10 18L-8 9L-13 9Q-18 9 -18 4L-18 -10Q-18 -15 -13 -15Z',
      BONE,
    ),
    line('M-11 -8L-1 -8M-11 -3L-1 -3M-11 2L-4 2', INK, 1.8),
    line(spiral(8, -3, 6), CINNABAR, 1.6),
  ],
};

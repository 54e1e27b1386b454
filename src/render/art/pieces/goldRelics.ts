import { box, oval, segment, spiral, spread, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { coin, flame, ingot, skull, tassel } from '../motifs';
import {
  AZURE,
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  LIGHT,
  lighter,
  OCHRE,
  PAPER,
  SOOT,
  WOOD,
} from '../palette';
import { TEAL } from './dyes';

const BRASS = darker(GOLD, 0.25);
const THREADS = [TEAL, CINNABAR, GOLD, BONE, AZURE];

function key(bit: string): Drawing {
  return [rod(`M0 5L0 23${bit}`, GOLD, 2.2), rod(oval(0, 2, 3), GOLD, 1.8)];
}

function banknote(): Drawing {
  return [hide(box(-16, -9, 32, 18), GOLD), line(box(-13.6, -6.8, 27.2, 13.6), CINNABAR, 0.9)];
}

export const GOLD_RELICS: Record<string, () => Drawing> = {
  roadPass: () => [
    hide('M-13 18L-13 -10L-7 -18L7 -18L13 -10L13 18Z', GOLD),
    hide(box(-10, -8, 20, 23), BONE),
    line('M6.6 -5L6.6 11M2.6 -5L2.6 5M-1.4 -5L-1.4 1M-5.6 -5L-5.6 -1', SOOT, 1.3),
    line(spiral(-3, -13, 2.4, 1.2) + spiral(3, -13, 2.4, 1.2, 3), WOOD, 0.8),
    place(
      { x: -7, y: 10, turn: -0.25 },
      hide(box(-7, -7, 14, 14), CINNABAR),
      line('M-4 4L-4 -4L4 -4L4 4L-1 4L-1 -1L1 -1', BONE, 1.1),
    ),
  ],
  abacus: () => [
    hide(box(-18, -13, 36, 26), SOOT),
    spread(-12, 12, 4).map((x, i) => [
      line(segment(x, -13, x, 13), PAPER, 0.7),
      [i % 2 ? -6.8 : -9.4, i % 3 ? 5.8 : -0.6, 9.4, i === 2 ? -0.6 : 2.6].map((y) =>
        hide(oval(x, y, 3.4, 1.9), GOLD),
      ),
    ]),
    rod(`${box(-18, -13, 36, 26)}M-18 -3.8L18 -3.8`, OCHRE, 2.2),
    paired(line('M14 -13L18 -13L18 -9M14 13L18 13L18 9', GOLD, 2.2)),
  ],
  treasureBowl: () => [
    glow(0, -6, 16, GOLD, 0.7),
    paired(coin(13, -3, 4.4), ingot(6.6, 1, 15)),
    ingot(0, -6, 18),
    paired(hide(stroke('8 12 11 15 13 18', 5, 3.4, 3.4), BRASS)),
    hide('M-15 2C-19 19 19 19 15 2Z', GOLD),
    hide(box(-18, -0.6, 36, 3.4), BRASS),
    hide('M0 4.4L4.6 9L0 13.6L-4.6 9Z', CINNABAR),
  ],
  steelyard: () => [
    rod('M-4 -10L-4 -15' + oval(-4, -16.6, 2), CINNABAR, 1.3),
    line('M-11 -8L-18 9M-11 -8L-4 9M-11 -8L-11 9M12 -12L12 -2', OCHRE, 1),
    rod('M-16 -8L18 -13', GOLD, 2.4),
    line('M1 -11.2L1 -9.8M5 -11.8L5 -10.4M9 -12.4L9 -11', INK, 0.7),
    ingot(-11, 10, 10),
    hide('M-19.4 9L-2.6 9Q-4 16 -11 16Q-18 16 -19.4 9Z', GOLD),
    hide('M10 -3L14 -3Q18 1 16 6L18 9L6 9L8 6Q6 1 10 -3Z', GOLD),
  ],
  fiveThreads: () => [
    THREADS.map((colour, i) => [
      rod(`M0 3Q${(i - 2) * 2} 12 ${(i - 2) * 6.4} ${18 - Math.abs(i - 2)}`, colour, 2),
      rod(oval(0, -6, 15 - i * 1.9, 12 - i * 1.7), colour, 1.5),
    ]),
    hide(oval(0, 4, 5.4, 4.6), GOLD),
    line('M-3.6 3L3.6 3M0 5L0 8', WOOD, 1),
  ],
  almsBowl: () => [
    rod('M2 -1L17 -16M5 0L19 -11', CINNABAR, 1.5),
    hide('M-16 0C-22 22 22 22 16 0Z', GOLD),
    hide('M-14 0C-11 -12 11 -12 14 0Z', BONE, 'dot'),
    hide(box(-17, -1, 34, 2.6), BRASS),
    spread(-1, 1, 9).map((u) => hide(oval(u * 15, 11 - u * u * 7, 1.9), WOOD)),
    rod('M-6 -11Q-9 -14 -6 -17M0 -12Q-3 -15 0 -18', PAPER, 1),
  ],
  strongbox: () => [
    coin(0, -13, 5.4),
    hide('M-8 18L-8 15C-24 6 -15 -10 0 -10C15 -10 24 6 8 15L8 18Z', lighter(OCHRE, 0.15)),
    line('M-6 -7.4L6 -7.4', INK, 2),
    line('M-15 -1Q0 3 15 -1M-13 10Q0 14 13 10', GOLD, 1.5),
    spread(-10, 10, 4).map((x) => line(spiral(x, 6.4 - Math.abs(x) * 0.12, 2.6, 1.2), LIGHT, 0.9)),
  ],
  goldToad: () => [
    hide(stroke('8 6 17 3 15 13 19 15', 7, 6, 3, 2), BRASS),
    hide('M-15 -3Q-15 -11 0 -11Q15 -11 15 -3C18 18 -18 18 -15 -3Z', GOLD),
    flat(oval(0, 7, 8, 5.4), LIGHT),
    paired(
      hide('M9 3Q16 5 12 13L16 17L11 16L9 18L7.4 16L4 17L8 12Z', GOLD),
      hide(oval(8, -11, 5), GOLD),
      flat(oval(8, -11.4, 2.9), CINNABAR),
      line('M6.4 -11.4L9.6 -11.4', INK, 1.3),
    ),
    line('M-13 -4Q0 3 13 -4', INK, 1.3),
    coin(0, 3, 5),
  ],
  keyRing: () => [
    place({ x: -4, y: -6, turn: 0.48 }, key('L-4 23M0 18.6L-4 18.6')),
    place({ x: 3, y: -6, turn: -0.42 }, key('L5 23L5 18')),
    place({ y: -4.6 }, key('M-3.4 19.4L-3.4 23L3.4 23L3.4 19.4')),
    rod(oval(0, -11, 7), BRASS, 2),
  ],
  fortuneSticks: () => [
    [-0.42, -0.2, 0.02, 0.22, 0.46].map((turn, i) =>
      place(
        { y: i === 3 ? 5 : 9, turn },
        hide(box(-1.5, -23, 3, 20), PAPER),
        hide('M-1.9 -19L-1.9 -23L0 -25L1.9 -23L1.9 -19Z', CINNABAR),
      ),
    ),
    hide(box(-8.6, -2, 17.2, 20), GOLD),
    hide(box(-9.6, -3, 19.2, 3) + box(-9.6, 16, 19.2, 3), BRASS),
    hide('M0 3L5 8L0 13L-5 8Z', CINNABAR),
  ],
  inspectorTag: () => [
    rod('M0 -13C-9 -21 9 -21 0 -13M3 -17Q15 -18 16 -6', CINNABAR, 1.3),
    tassel(16.6, -6, 17),
    hide('M0 -15Q5 -15 6 -11Q14 -12 11 -4L11 12L0 19L-11 12L-11 -4Q-14 -12 -6 -11Q-5 -15 0 -15Z', GOLD),
    paired(line(spiral(6.6, -7, 2.6, 1.2, 3), WOOD, 0.9)),
    flat('M-9 4Q0 -5 9 4Q0 13 -9 4Z', WOOD),
    flat('M-7 4Q0 -2.6 7 4Q0 10.6 -7 4Z', BONE),
    flat(oval(0, 4, 2.9), INK),
    flat(oval(0, -11, 1.3), INK),
  ],
  hellMoney: () => [
    flame(6, -3, 16),
    place({ y: 0, turn: -0.45 }, banknote()),
    place(
      { y: 7, turn: 0.08 },
      banknote(),
      flat(oval(0, 0, 6.6), CINNABAR),
      skull(0, 0, 4.6),
      paired(line(oval(10, 0, 1.8), CINNABAR, 1)),
    ),
    flame(12, 3, 12),
  ],
};

import type { Purse } from '../../../data/effects';
import { TAU, times } from '../../maths';
import { box, oval, spiral, star, stroke } from '../geometry';
import { flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { coin, flame, lotus, skull, tassel } from '../motifs';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  FROST,
  GOLD,
  INK,
  JADE,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  ROSE,
  SOOT,
  WINE,
} from '../palette';

const VIOLET = blended(PLUM, FROST, 0.4);

export function taiji(radius: number): Drawing {
  return place(
    { scale: radius / 16 },
    hide(oval(0, 0, 16), BONE),
    flat('M0 -16C21.3 -16 21.3 16 0 16C-10.6 16 -10.6 0 0 0C10.6 0 10.6 -16 0 -16Z', SOOT),
    flat(oval(0, -8, 2.6), SOOT),
    flat(oval(0, 8, 2.6), BONE),
    line(oval(0, 0, 16), GOLD, 1.6),
  );
}

export const PURSE_ICONS: Record<Purse, () => Drawing> = {
  coins: () => [
    coin(0, 0, 16),
    times(4, (i) => place({ turn: (i * TAU) / 4 }, line('M-2 -8.6L2 -8.6', darker(GOLD, 0.55), 1.8))),
  ],
  crystals: () => [
    hide('M0 -18L12 -6L9 10L0 18L-9 10L-12 -6Z', VIOLET),
    flat('M0 -18L5 -4L0 18L-5 -4Z', BONE, 0.55),
    line('M-12 -6L-5 -4L5 -4L12 -6', BONE, 0.9),
  ],
  reputation: () => [
    hide('M0 15L-19 -4Q0 -25 19 -4Z', CINNABAR),
    hide('M0 15L-8 7Q0 -2 8 7Z', GOLD),
    line('M-5 4L-12 -10M0 2.6L0 -14M5 4L12 -10', GOLD, 1),
  ],
  stamina: () => [
    hide('M-12 -16L4 -17L2 2Q9 7 16 3Q18 9 14 12L-12 12Z', OCHRE),
    hide('M-13 11L15 11L13 17L-13 17Z', BONE),
    hide('M-13 -17L5 -18L4.4 -12L-13 -11Z', CINNABAR),
    line(spiral(-5, 3, 4.4), GOLD, 1.3),
  ],
  soulPower: () => [
    hide(
      'M0 19C-17 19 -17 2 -10 -8Q-9 -2 -5 -2C-7 -10 2 -12 1 -19C11 -12 6 -6 9 -2Q12 -4 12 -8C18 4 16 19 0 19Z',
      PINE,
    ),
    flame(0, 17, 27, JADE),
  ],
  health: () => [
    hide('M0 16C-26 0 -16 -22 0 -9C16 -22 26 0 0 16Z', CINNABAR),
    paired(line(spiral(7.4, -4, 4.6, 1.2, 3), ROSE, 1.2)),
  ],
  exp: () => [
    hide(box(-12, -12, 24, 24), PAPER),
    line('M-5 -7L-5 7M0 -7L0 3M5 -7L5 6', INK, 1.6),
    paired(hide(box(11, -14, 5, 28), AZURE), rod('M13.5 -14L13.5 -17M13.5 14L13.5 17', GOLD, 2.4)),
  ],
  prestige: () => [
    paired(hide(stroke('7 4 14 1 21 -3', 2, 6, 7), CINNABAR)),
    hide('M-8 -1L-8 -12Q0 -20 8 -12L8 -1Z', SOOT),
    hide('M-12 10Q-13 -5 0 -5Q13 -5 12 10Z', SOOT),
    hide(box(-12.6, 7, 25.2, 6), GOLD),
    hide(oval(0, 4, 3.4), JADE),
  ],
  yinde: () => [hide('M-15 9Q0 5 15 9Q0 20 -15 9Z', PINE), lotus(0, 10, 42, ROSE)],
  yezhang: () => [
    hide('M0 18C-17 18 -17 0 -12 -9L-8 -3Q-8 -14 1 -20Q1 -10 7 -6L11 -12C18 0 17 18 0 18Z', WINE),
    skull(0, 6, 7.4),
  ],
  karma: () => taiji(16),
  luck: () => [
    tassel(0, 8, 12, EMBER),
    hide(star(0, -3, 17, 12, 4), CINNABAR),
    line('M0 -14L11 -3L0 8L-11 -3ZM-5.5 -8.5L5.5 2.5M5.5 -8.5L-5.5 2.5', GOLD, 1.5),
  ],
};

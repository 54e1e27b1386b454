import { box, oval, spread, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { chain, coin, skull, tassel } from '../motifs';
import {
  BONE,
  CINNABAR,
  FROST,
  GOLD,
  INK,
  LIGHT,
  OCHRE,
  PAPER,
  ROSE,
  SKIN,
  SOOT,
  STEEL,
  WINE,
  WOOD,
  type Colour,
} from '../palette';
import { times, TAU } from '../../maths';

function ghost(x: number, y: number, scale: number, colour: Colour): Drawing {
  return place(
    { x, y, scale },
    hide('M-5 0C-6 -8 6 -8 5.6 0Q5 10 -2 14Q0 9 -2 6Q-5 4 -5 0Z', colour),
    flat('M-3.4 -2.4L-0.6 -1L-2.6 0.4ZM4 -2.4L1.2 -1L3.2 0.4Z' + oval(0.4, 3, 0.9, 1.5), INK),
  );
}

/** Whether each of a trigram's three lines is whole. */
function trigram(index: number): string {
  return times(3, (row) => {
    const y = -10 - row * 2;
    return (index >> row) % 2 ? `M-3 ${y}L3 ${y}` : `M-3 ${y}L-1.2 ${y}M1.2 ${y}L3 ${y}`;
  }).join('');
}

export const RED_RELICS: Record<string, () => Drawing> = {
  cinnabarBrush: () => [
    flat(stroke('-14 15 -4 17 6 13 16 15', 1, 4.5, 4, 0), CINNABAR),
    place(
      { x: 1, y: -2, turn: 0.72 },
      hide(box(-2.3, -21, 4.6, 24), CINNABAR),
      hide(box(-2.8, -22, 5.6, 3) + box(-3.6, 0, 7.2, 4), GOLD),
      hide('M-3.4 4C-8 10 -2 15 0 23C2 15 8 10 3.4 4Z', BONE),
      hide('M-4.6 11L-2 9L0 11.5L2 9L4.6 11Q3 15 0 23Q-3 15 -4.6 11Z', CINNABAR),
    ),
  ],
  coinSword: () => [
    tassel(-14, 8, 11),
    place(
      { turn: 0.78 },
      hide('M0 -25L4.6 -18L4.6 8L2 8L2 19L-2 19L-2 8L-4.6 8L-4.6 -18Z', CINNABAR),
      spread(-17, 2, 4).map((y) => coin(0, y, 3.7)),
      hide(box(-9, 6, 18, 4), CINNABAR),
      paired(coin(8, 8, 3.2)),
      coin(0, 19.5, 3.2),
    ),
  ],
  ironHook: () => [
    chain('2 -15 -7 -16 -13 -10 -15 0', 6),
    hide(stroke('5 -8 5 0 12 8 8 16 -2 15 -6 7 -3 0', 4, 4.4, 5.4, 5.6, 5, 3.4, 0), STEEL),
    hide('M-3 -1L1 8L-5 6Z', STEEL),
    rod(oval(5, -14, 3.4), STEEL, 1.8),
    hide('M7 -7Q13 -12 19 -7L15 -5L18 0Q12 -4 7 -4Z', CINNABAR),
    hide(box(1.6, -10, 6.8, 9), CINNABAR),
    line('M2 -7L8 -8M2 -4L8 -5', GOLD, 0.7),
  ],
  doorGod: () => [
    hide(box(-14, -17, 28, 34), CINNABAR),
    paired(hide('M5 3L17 4Q15 9 13 16L0 16Z', GOLD, 'scale'), hide('M6 -7Q12 -8 12 -14Q16 -5 7 -2Z', GOLD)),
    hide(oval(0, -2, 7.4, 8), SKIN),
    flat('M-7.4 -1Q0 4 7.4 -1Q8 9 0 16Q-8 9 -7.4 -1Z', INK),
    hide('M-8 -5Q-8 -13 -2 -13L0 -18L2 -13Q8 -13 8 -5Q0 -9 -8 -5Z', GOLD),
    paired(line('M1.4 -3.6L6 -5.6', INK, 1.3), flat(oval(3.4, -2, 1.1), INK)),
    flat(oval(0, 4, 2.2, 1), CINNABAR),
    rod('M-16 -18L16 -18M-16 18L16 18', WOOD, 2),
  ],
  baguaMirror: () => [
    place(
      { turn: TAU / 16 },
      hide(star(0, 0, 19, 19, 4), CINNABAR),
      line(star(0, 0, 17.6, 17.6, 4), GOLD, 0.7),
    ),
    times(8, (i) => place({ turn: (i * TAU) / 8 }, line(trigram(i), LIGHT, 1))),
    hide(oval(0, 0, 8), GOLD),
    hide(oval(0, 0, 6.2), FROST),
    line('M-3.4 1L1 -3.4M-1 3L3 -1', '#ffffff', 1),
  ],
  warDrum: () => [
    paired(rod('M5 9L13 18', WOOD, 2.4)),
    hide('M-14 -5Q-20 4 -14 11Q0 17 14 11Q20 4 14 -5Z', CINNABAR),
    hide(oval(0, -5, 14, 5), PAPER),
    spread(-1, 1, 6).map((u) =>
      flat(oval(u * 13, 2 - u * u * 3.4, 1) + oval(u * 13, 11.6 - u * u * 3, 1), GOLD),
    ),
    line(oval(0, 6.6, 2.2), GOLD, 1),
    paired(rod('M4 -8L15 -17', OCHRE, 1.8), hide(oval(4, -8, 2.6), CINNABAR)),
  ],
  ghostGourd: () => [
    place(
      { x: -5, y: 18, turn: 0.22, scale: 0.66 },
      hide(box(-4, -51, 8, 8), GOLD),
      hide('M0 0C-24 0 -22 -24 -6 -28C-16 -34 -10 -46 0 -46C10 -46 16 -34 6 -28C22 -24 24 0 0 0Z', CINNABAR),
      rod('M-7 -28L7 -28M-7 -28Q-16 -30 -20 -22', GOLD, 2.4),
      skull(0, -13, 7),
    ),
    flat(stroke('3 -16 8 -18 13 -14', 1, 2.4, 5), STEEL),
    ghost(13, -9, 1, FROST),
  ],
  lureIncense: () => [
    rod('M0 4L0 -9M-3 4L-7 -7M3 4L7 -7', OCHRE, 1.2),
    [-7, 0, 7].map((x) => [glow(x, x ? -7 : -9, 4, CINNABAR, 1), flat(oval(x, x ? -7 : -9, 1.2), LIGHT)]),
    flat(
      stroke('0 -10 -3 -14 3 -17 10 -15', 0.6, 2, 2.6, 4) +
        stroke('-7 -8 -11 -11 -9 -15 -14 -19', 0.6, 2.4, 2, 0),
      ROSE,
    ),
    ghost(13, -13, 0.8, ROSE),
    paired(hide(stroke('7 12 10 15 9 19', 4, 3, 2.4), CINNABAR), rod('M11 5C19 -1 19 11 12 10', GOLD, 1.6)),
    hide('M-11 4C-17 19 17 19 11 4Z', CINNABAR),
    line('M-7 9Q-3.5 6 0 10Q3.5 6 7 9', GOLD, 1),
    hide(box(-12.5, 2, 25, 3), GOLD),
  ],
  thunderToken: () => [
    paired(hide('M12 -12L18 -15L15.6 -7L19.6 -7L12 4L14.4 -4L11 -4Z', GOLD)),
    hide('M-10 18L-10 -10C-10 -22 10 -22 10 -10L10 18Z', CINNABAR),
    line('M-7.6 15.6L-7.6 -10C-7.6 -18.6 7.6 -18.6 7.6 -10L7.6 15.6Z', GOLD, 0.8),
    flat('M0 -13L5.4 -13L1.4 -3L6 -3L-4 14L-1.4 2L-5.6 2Z', LIGHT),
  ],
  tigerTally: () => [
    hide(stroke('-13 0 -17 -6 -14 -13 -9 -11', 3.4, 3, 3, 1.6), CINNABAR),
    hide('M-15 11Q-18 -4 -8 -4Q0 -2 6 -7L14 2L12 7L18 8L18 11L6 11L4 6L-5 6L-2 11Z', CINNABAR),
    flat('M-11 -3.6L-10 4L-8 -3.6ZM-5.6 -3L-4 3.6L-2.6 -3ZM0 -3.6L2 3L2.6 -4.6Z', GOLD),
    hide(oval(7.4, -10.4, 2.6), CINNABAR),
    hide('M5 -7Q10 -13 16 -8L19.4 -5.6L19 -3L13 -2.4L18 1Q9 5 5 -1Z', CINNABAR),
    flat('M16 -3L18 -3L17 -0.4ZM11 -7.6L15 -6.6L12 -5Z', BONE),
    hide(box(-17, 11, 35, 3), GOLD),
  ],
  bloodBowl: () => [
    hide('M-8 11L8 11L11 16L-11 16Z', WINE),
    hide('M-18 -1Q-15 13 0 13Q15 13 18 -1Z', STEEL),
    hide(oval(0, -1, 19, 5.4), GOLD),
    flat(oval(0, -1, 16.4, 3.9), CINNABAR),
    flat(
      'M-13 1L-13 7Q-11.4 10 -10 7L-10 4L-8 4L-8 12Q-6 15 -4.6 12L-4.6 2ZM7 2L7 9Q9 12 10.4 9L10.4 1Z',
      CINNABAR,
    ),
    line(oval(0, -1, 7, 1.5), ROSE, 0.7),
    hide('M0 -19C8 -9 4 -6 0 -6C-4 -6 -8 -9 0 -19Z', CINNABAR),
    paired(hide('M8 -6Q9 -11 13 -11Q13 -7 8 -6Z', CINNABAR)),
  ],
  pressGang: () => [
    chain('-9 8 -7 16 3 17 10 8', 8),
    place(
      { y: -3, turn: -0.14 },
      hide(box(-17, -12, 34, 24), CINNABAR),
      line('M0 -12L0 12', INK, 1),
      paired(hide(box(11, -13, 3.6, 26), STEEL), flat(oval(12.8, -9, 0.9) + oval(12.8, 9, 0.9), INK)),
      hide(oval(0, -3, 6), SOOT),
      paired(hide(oval(5.4, 7, 2.6), SOOT)),
      line(oval(0, -3, 6), GOLD, 0.9),
    ),
  ],
};

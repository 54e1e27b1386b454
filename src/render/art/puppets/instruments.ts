import type { DepthId } from '../../../data/ids';
import { TAU, times } from '../../maths';
import { box, oval, polyline, segment, spiral, spread, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { chain, cloud, flame, skull, tassel } from '../motifs';
import {
  BONE,
  CINNABAR,
  darker,
  EMBER,
  FROST,
  GOLD,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PLUM,
  ROSE,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
} from '../palette';
import { held, shaft } from './props';

const IRON = darker(STEEL, 0.3);

function onPole(height: number, ...top: Drawing[]): Drawing {
  return held(shaft(height, 44), place({ y: -height }, top));
}

/** Held out on the palm, like a dish. */
function onPalm(...drawing: Drawing[]): Drawing {
  return place({ x: 9, y: -3 }, drawing);
}

function sawTeeth(): string {
  return polyline(spread(-8, -66, 21).map((y, i) => ({ x: i % 2 ? 14 : 9, y })));
}

/** What each warden punishes with, drawn about the grip. */
export const INSTRUMENTS: Record<DepthId, () => Drawing> = {
  rift: () =>
    onPole(
      30,
      glow(0, -14, 28, PLUM, 0.9),
      hide(box(-1.6, -34, 3.2, 36), GOLD),
      hide('M1 -33L14 -33L14 -28L8 -28L8 -24L14 -24L14 -19L1 -19Z', GOLD),
      rod(oval(0, 4, 7), GOLD, 2.4),
      tassel(-6, 8, 14),
    ),
  tongue: () =>
    place(
      { turn: 0.45 },
      hide(stroke('0 -46 5 -56 14 -58 20 -48', 4, 7, 6, 1), ROSE),
      paired(hide(stroke('4 10 3 -10 -2 -26 -9 -37 -1 -49', 2.4, 3, 4, 4.6, 2), IRON)),
      hide(oval(0, -21, 2.6), GOLD),
    ),
  scissors: () =>
    place(
      { turn: 0.45 },
      paired(
        rod('M0 -14C-18 -2 -12 12 -4 8Q1 4 -2 -6', CINNABAR, 2.2),
        hide('M-3 -12Q-2 -36 15 -60Q12 -32 3 -12Z', STEEL),
      ),
      hide(oval(0, -15, 2.8), GOLD),
    ),
  ironTree: () =>
    held(
      hide(stroke('0 22 0 -20 1 -62', 4, 5, 1), IRON),
      [-18, -32, -45].map((y, i) =>
        place(
          { y, scale: 1 - i * 0.18 },
          paired(
            hide(stroke('0 0 10 -4 15 -14', 3, 2.4, 1), IRON),
            hide('M15 -26Q20 -17 15 -11Q11 -17 15 -26Z', STEEL),
            hide('M24 -5Q17 0 10 -4Q17 -9 24 -5Z', STEEL),
          ),
        ),
      ),
      hide('M1 -74Q6 -64 1 -58Q-4 -64 1 -74Z', STEEL),
    ),
  mirror: () =>
    held(
      shaft(16, 12, GOLD),
      glow(4, -32, 34, FROST, 0.6),
      hide(star(4, -32, 20, 17, 12), GOLD),
      hide(oval(4, -32, 14), FROST),
      skull(4, -32, 6),
      line('M-6 -35Q-4 -42 3 -43', BONE, 1.4),
      tassel(0, 12, 12),
    ),
  steamer: () =>
    onPalm(
      cloud(8, -44, 30, BONE),
      cloud(-2, -54, 20, BONE),
      [-9, -18, -27].map((y) => [
        hide(box(-13, y, 30, 9), GOLD, 'weave'),
        rod(segment(-13, y + 9, 17, y + 9), OCHRE, 1.2),
      ]),
      hide('M-14 -27Q2 -42 18 -27Z', OCHRE, 'weave'),
    ),
  pillar: () =>
    held(
      glow(3, -26, 38, EMBER, 0.6),
      flame(3, -58, 22),
      hide(box(-4, -56, 15, 78), EMBER, 'cloud'),
      [-60, 20].map((y) => hide(box(-6, y, 19, 5), GOLD)),
      chain('-5 -44 12 -35 -5 -25 12 -15', 14, SOOT),
    ),
  blades: () =>
    held(
      [-0.1, 0.9, 0.4].map((turn) =>
        place(
          { turn },
          hide('M-2 -6Q-3 -34 -6 -58Q10 -40 3 -6Z', STEEL),
          line('M1 -10Q3 -34 -3 -51', BONE, 0.7),
          hide(oval(0, -6, 5, 1.6), GOLD),
        ),
      ),
      shaft(4, 9, CINNABAR),
      tassel(0, 9, 12),
    ),
  ice: () =>
    onPole(
      24,
      glow(0, -18, 32, FROST, 0.7),
      [-0.9, 0.9, -0.45, 0.45, 0].map((turn) =>
        place(
          { turn, scale: 1 - Math.abs(turn) * 0.5 },
          hide('M0 2L6 -28L0 -44L-6 -28Z', FROST),
          line('M0 0L0 -42M-6 -28L0 -24L6 -28', BONE, 0.6),
        ),
      ),
    ),
  oil: () =>
    onPalm(
      flame(-5, -16, 18, GOLD),
      flame(13, -16, 20, GOLD),
      flame(4, -16, 31),
      place(
        { x: 4 },
        paired(rod(oval(19, -17, 3.4), GOLD, 1.2)),
        hide('M-18 -18L18 -18Q18 1 0 1Q-18 1 -18 -18Z', SOOT, 'fret'),
        hide(oval(0, -18, 19, 2.4), GOLD),
      ),
    ),
  oxPit: () =>
    onPole(
      34,
      paired(hide(stroke('2 -6 13 -9 18 -19 13 -31', 6, 5, 3.4, 0), BONE)),
      hide('M-7 -11L7 -11L4 7L-4 7Z', BONE),
      paired(flat(oval(3.2, -4, 1.6, 2), INK)),
      tassel(0, 7, 14),
    ),
  boulder: () =>
    onPalm(
      hide('M-9 0L-15 -14L-9 -33L6 -41L23 -35L30 -18L23 -1Z', STONE, 'dot'),
      line('M-9 -33L0 -22L-3 -10M0 -22L14 -25L23 -35M14 -25L20 -10', INK),
      rod('M-14 -16Q8 -6 29 -19', GOLD, 1.8),
      hide(box(5, -13, 6, 15), GOLD),
      line('M8 -10L8 -1M6.4 -7L9.6 -6', CINNABAR),
    ),
  mortar: () =>
    held(
      hide(
        'M-2 -12Q-9 -24 -8 -52Q0 -61 8 -52Q9 -24 2 -12L2 12Q8 20 7 36Q0 43 -7 36Q-8 20 -2 12Z',
        OCHRE,
        'fret',
      ),
      rod('M-8 -46L8 -46M-7 31L7 31', STEEL, 2.4),
    ),
  bloodPool: () =>
    onPole(
      34,
      glow(10, -4, 26, CINNABAR, 0.7),
      hide(stroke('19 -9 27 -3 29 12 33 28', 4, 5, 3, 0), CINNABAR),
      hide('M-5 -11L22 -9Q20 5 8 5Q-4 3 -5 -11Z', GOLD, 'wave'),
      hide(oval(8.4, -10, 13.6, 2.6), CINNABAR),
      flat(oval(35, 35, 1.8, 2.8), CINNABAR),
    ),
  wrongful: () =>
    onPole(
      58,
      hide('M3 2L23 2L24 44L18 38L13 48L8 38L2 44Z', BONE, 'dot'),
      skull(13, 14, 5.4),
      line('M13 23L13 35M9 27L17 27', WINE, 1.6),
      rod('M-3 1L26 1', WOOD),
      flame(0, -1, 15, JADE),
    ),
  rack: () =>
    onPole(
      36,
      rod('M-14 -24L16 8M16 -24L-14 8', WOOD, 3.6),
      chain('16 -24 23 -14 24 0', 8),
      chain('16 8 19 17 18 26', 6),
      [
        [-14, -24],
        [16, -24],
        [-14, 8],
        [16, 8],
      ].map(([x, y]) => hide(star(x, y, 5, 2.4, 4), STEEL)),
    ),
  volcano: () =>
    onPalm(
      flame(5, -25, 34),
      hide('M-14 0Q-4 -10 -1 -27L4 -24L11 -28Q14 -10 25 0Z', SOOT),
      line('M2 -24Q3 -14 -4 -4M8 -25Q7 -14 13 -3M5 -16L4 -3', EMBER, 1.5),
      flat(oval(22, -40, 1.6) + oval(-9, -46, 1.2), LIGHT),
    ),
  millstone: () =>
    held(
      shaft(24, 20),
      place(
        { x: 3, y: -34 },
        hide(oval(0, 0, 20), IRON),
        times(8, (i) => place({ turn: (i * TAU) / 8 }, line('M0 -6L0 -19M3 -7L4 -18M6 -9L8 -17', INK, 0.7))),
        hide(oval(0, 0, 5.4), GOLD),
        line(spiral(0, 0, 3.6), INK),
      ),
    ),
  saw: () =>
    held(
      hide(`${sawTeeth()}L2 -66L2 -8Z`, STEEL),
      rod('M9 -66L-10 -68M9 -8L-10 -6M-3 -67L0 10', WOOD, 2.6),
      line('M-10 -68L-10 -6', CINNABAR, 1),
      tassel(-10, -6, 12),
    ),
};

import { archway, battered, stonework } from '../buildings/masonry';
import { railing } from '../buildings/timber';
import { box, oval } from '../geometry';
import { flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { coin, flame, lantern } from '../motifs';
import { BONE, CINNABAR, GOLD, INK, OCHRE, PAPER, PINE, SKIN, WINE, WOOD } from '../palette';
import { ASHLAR, footing, latticed, lit, posts, roof } from './wayside';

export const GOLD_WORKS: Record<string, () => Drawing> = {
  tollhouse: () => [
    place(
      { x: -9 },
      hide(box(-9, -28, 18, 28), WINE),
      lit(box(-6, -24, 12, 10)),
      flat(oval(0, -19, 2.2) + box(-4.4, -22, 8.8, 1.2) + 'M-4 -14Q0 -20 4 -14Z', INK),
      coin(0, -7, 4.6),
      roof(-27, 15, 12, 0, GOLD),
    ),
    rod('M5 0L5 -12M20 0L20 -9M17.6 -12L20 -9L22.4 -12', OCHRE, 1.8),
    rod('M2 -8L22 -29', BONE, 2.6),
    line('M6 -12.2L8 -14.3M12 -18.5L14 -20.6M18 -24.8L20 -26.9', CINNABAR, 2.6),
    lantern(21, -27, 2.8),
  ],
  earthShrine: () => [
    hide('M11 0Q15 -18 8 -36L13 -36Q20 -18 18 0Z', WOOD),
    [
      [1, -41, 11],
      [14, -37, 9],
      [10, -46, 9],
    ].map(([x, y, half]) => hide(oval(x, y, half, 4.6), PINE)),
    rod('M19 -33L20 -26M15 -32L15 -27', CINNABAR, 1.2),
    place(
      { x: -5 },
      footing(14, 4),
      hide(box(-11, -23, 22, 19), CINNABAR),
      place({ y: -4 }, lit(archway(7, 16))),
      hide('M-5 -4Q-5 -12 0 -12Q5 -12 5 -4Z', OCHRE),
      hide(oval(0, -13.6, 2.8), SKIN),
      hide('M-2.6 -13L2.6 -13L0 -6Z', BONE),
      roof(-22, 17, 8, 8, GOLD),
      paired(flame(13, -4, 7)),
    ),
  ],
  pawnshop: () => [
    hide('M-21 0L-21 -32L-15 -32L-15 -41L3 -41L3 -32L9 -32L9 0Z', PAPER),
    stonework(box(-21, -7, 30, 7), ASHLAR, 3.5),
    rod('M-23 -34L-21 -32L-15 -32M3 -32L9 -32L11 -34M-18 -44L-15 -41L3 -41L6 -44', GOLD, 2.6),
    latticed(-15, -25, 18, 9),
    hide(box(-17, -16, 22, 2.6), GOLD),
    lit(box(-9, -11, 6, 11)),
    latticed(-9, -37, 6, 5),
    rod('M9 -28L20 -28M17 -28L17 -24', WOOD, 1.3),
    hide(box(15.6, -13, 2.8, 7), CINNABAR),
    coin(17, -18, 6.4),
  ],
  drumTower: () => [
    stonework(battered(19, 15, 17), ASHLAR, 4.5),
    lit(archway(4.6, 12)),
    posts(12, -17, -41),
    hide(oval(0, -28, 9.6), CINNABAR),
    hide(oval(0, -28, 7), BONE),
    flat(oval(0, -28, 2.2), GOLD),
    place({ y: -17 }, railing(16, GOLD, 3)),
    roof(-40, 21, 7, 7, GOLD),
    roof(-48, 13, 8, 0, GOLD),
  ],
  inn: () => [
    place(
      { x: -4 },
      hide(box(-15, -20, 30, 20), WOOD),
      lit(box(-4, -14, 8, 14)),
      flat(box(-4, -14, 3.6, 5) + box(0.4, -14, 3.6, 5), CINNABAR),
      paired(latticed(7, -13, 6, 7)),
      hide(box(-13, -39, 26, 16), WOOD),
      paired(latticed(1.6, -35, 9, 8)),
      roof(-18, 19, 6, 13, GOLD),
      roof(-37, 18, 9, 10, GOLD),
    ),
    rod('M22 0L22 -52L17 -51', WOOD, 1.2),
    [-51, -43, -35].map((y) => lantern(18, y, 3)),
  ],
  stage: () => [
    lit(box(-17, -35, 34, 24)),
    paired(hide('M0 -35L17 -35L17 -13L14 -13Q14 -29 0 -35Z', CINNABAR)),
    flat(
      'M-4 -11L-2 -20L-7 -21L-11 -17L-8 -23.6L0 -23L6 -25L9 -30L8 -23L2 -20L5 -11Z' + oval(0, -25.4, 2.2),
      WINE,
    ),
    line('M0 -27Q-2 -32 -6 -31M0 -27Q2 -32 5 -32', WINE, 0.6),
    paired(hide(box(14, -9, 3, 9) + box(3.6, -9, 3, 9), WOOD)),
    hide(box(-21, -11.6, 42, 4), GOLD),
    posts(18, -11.6, -36),
    roof(-35, 24, 10, 13, GOLD),
    hide('M-10 -37Q-3 -42 0 -51Q3 -42 10 -37Z', CINNABAR),
    flat(oval(0, -41, 1.8), GOLD),
    paired(lantern(22, -35, 2.6)),
  ],
};

import { smoke, wisp } from '../buildings/fittings';
import { archway, battered, stonework } from '../buildings/masonry';
import { box, oval, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { flame, lantern, skull, tassel } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  EMBER,
  GOLD,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PAPER,
  STEEL,
  WINE,
  WOOD,
} from '../palette';
import { ASHLAR, footing, lit, posts, roof } from './wayside';

const BRICK = blended(CINNABAR, ASHLAR, 0.35);

export const RED_WORKS: Record<string, () => Drawing> = {
  zhongKuiTemple: () => [
    footing(19, 4),
    lit(box(-14, -29, 28, 25)),
    hide('M-9 -4Q-10 -15 0 -15Q10 -15 9 -4Z', CINNABAR),
    flat(oval(0, -18, 4), blended(OCHRE, CINNABAR, 0.4)),
    flat('M-4.6 -18Q0 -15 4.6 -18Q5 -11 0 -8Q-5 -11 -4.6 -18Z' + box(-3.6, -25.4, 7.2, 5), INK),
    paired(flat(oval(7, -22.6, 3.4, 1.1), INK), flat(oval(1.7, -18.8, 0.9), BONE)),
    rod('M8 -6L11 -19', STEEL, 1.2),
    posts(14, -4, -30),
    roof(-29, 23, 9, 9, CINNABAR),
    hide(box(-8, -43, 16, 5), WINE),
    roof(-42, 16, 8, 7, CINNABAR),
    paired(lantern(20, -30, 3)),
  ],
  grave: () => [
    rod('M13 -8L16 -43L7 -41', OCHRE, 1.3),
    hide('M7 -41L13 -42Q10 -33 12 -22L9 -25L6 -20Q4 -32 7 -41Z', CINNABAR),
    hide('M-21 0C-16 -25 18 -27 22 0Z', blended(WOOD, ASHLAR, 0.35), 'fur'),
    place(
      { x: -6, turn: -0.12 },
      hide(archway(7, 27), ASHLAR),
      line('M2 -26L0 -20L3 -16L1 -12', INK, 0.8),
      hide('M-7.4 -9L7.4 -10L7.4 -6L-7.4 -5Z', CINNABAR),
    ),
    skull(12, -4, 3.6),
    wisp(-15, -35, 6, JADE),
    hide(box(-19.4, -6, 2.8, 6), CINNABAR),
    flame(-18, -6, 7),
  ],
  drillGround: () => [
    footing(20, 4),
    rod('M-17 -4L-17 -52', WOOD, 1.6),
    hide('M-16 -51L8 -46L3 -44L5 -41L-1 -40.6L-1 -37L-7 -37.6L-9 -34L-16 -35Z', CINNABAR),
    flat(oval(-9.6, -43.4, 3), GOLD),
    rod('M-7 -5L-7 -24M3 -5L3 -24M13 -5L13 -28', OCHRE, 1.3),
    hide('M-7 -33L-4.6 -26L-7 -23L-9.4 -26Z', STEEL),
    rod('M-0.6 -31L-0.6 -26Q3 -22 6.6 -26L6.6 -31M3 -24L3 -33', STEEL, 1.1),
    hide('M11.4 -26L12 -42Q21 -35 16 -26Z', STEEL),
    tassel(-7, -24, 6),
    rod('M-11 -5L-11 -18M18 -5L18 -18M-13 -16L20 -16M-11 -8L18 -8', CINNABAR, 2),
    lantern(-21, -33, 2.8),
  ],
  beacon: () => [
    smoke(5, -46, 17),
    paired(flame(5, -35, 14)),
    flame(0, -35, 25),
    stonework(battered(17, 10, 31), BRICK, 5),
    hide(
      'M-14 -30L-14 -39L-8.6 -39L-8.6 -35L-2.8 -35L-2.8 -39L2.8 -39L2.8 -35L8.6 -35L8.6 -39L14 -39L14 -30Z',
      CINNABAR,
    ),
    lit(archway(4, 12)),
    lit(box(-1.6, -25, 3.2, 6)),
    rod('M22 0L14 -28M19 -10L15.6 -9M17.4 -16L14 -15M20.6 -4L17 -3', OCHRE, 0.9),
  ],
  smithy: () => [
    smoke(13, -44, 17),
    stonework('M4 0L4 -17L9 -25L9.6 -44L17 -44L17.6 -25L21 -17L21 0Z', BRICK, 4),
    rod('M-18 0L-18 -25', WOOD, 2),
    hide('M-23 -23Q-8 -25 9 -37L9 -29Q-8 -21 -21 -20Z', CINNABAR),
    glow(8, -8, 20, EMBER, 0.6),
    place({ x: 12.5, y: -3 }, flat(archway(5.4, 13), INK), flame(0, 0, 12)),
    hide(box(-12, -5, 10, 5), WOOD),
    hide('M-18 -13L1 -13L1 -10L-4 -9L-2 -5L-12 -5L-10 -9Q-15 -9 -18 -13Z', STEEL),
    line('M-9 -14L-2 -14M-9 -17L-11 -19M-5 -17L-5 -20M-1 -17L1 -19', LIGHT, 1),
  ],
  scaffold: () => [
    hide(box(-21, -9, 42, 9), WOOD),
    line('M-21 -6L21 -6M-12 -6L-12 0M0 -6L0 0M12 -6L12 0', INK, 0.7),
    rod('M-16 -10L-16 -52M-20 -47L-1 -47M-16 -39L-9 -47', CINNABAR, 2.2),
    lantern(-5, -46, 3.8, PAPER),
    hide('M-12 -9L-12 -19L-8 -19Q-3 -12 2 -19L6 -19L6 -9Z', OCHRE),
    flat('M-8 -18Q-3 -12 2 -18L2 -4Q0.6 -1 -0.6 -4L-0.6 -10L-4 -11L-4 -7L-6.4 -7Z', CINNABAR),
    place(
      { x: 12, y: -9, turn: 0.1 },
      hide('M-2 -27L3.4 -27Q3 -15 8 -7L4 -6L-1 0Q-5 -12 -2 -27Z', STEEL),
      line('M-1.4 -25Q-3 -13 -0.6 -3', BONE, 0.9),
      hide(box(-0.8, -37, 3, 10), CINNABAR),
      rod('M-4 -27.6L5.4 -27.6', GOLD, 1.6),
      hide(stroke('2 -38 7 -35 6 -29 9 -23', 1, 3, 3, 0), CINNABAR),
      skull(0.6, -39, 3.2),
    ),
  ],
};

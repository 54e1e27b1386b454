import { smoke } from '../buildings/fittings';
import { battered, stonework } from '../buildings/masonry';
import { box, oval, segment, spread, stroke } from '../geometry';
import { flat, hide, line, paired, place, rod, type Drawing } from '../marks';
import { lantern } from '../motifs';
import { BONE, CINNABAR, INK, JADE, lighter, MIST, OCHRE, PAPER, PINE, WOOD } from '../palette';
import { TEAL } from './dyes';
import { ASHLAR, footing, latticed, lit, posts, roof } from './wayside';

export const TEAL_WORKS: Record<string, () => Drawing> = {
  teaStall: () => [
    rod('M-17 0L-17 -30M13 0L13 -46L22 -45', OCHRE, 1.6),
    hide('M15 -45L22 -44.6L22 -29L18.5 -32L15 -29Z', PAPER),
    flat('M18.5 -42Q22 -38 18.5 -34.4Q15 -38 18.5 -42Z', PINE),
    hide(
      'M-16 -37Q-3 -34 10 -37L16 -27Q12 -23 8.4 -27Q4.6 -23 0.8 -27Q-3 -23 -6.8 -27Q-10.6 -23 -14.4 -27Q-18 -23 -22 -27Z',
      TEAL,
    ),
    line('M-10 -35L-14 -28M-5 -34.6L-6.8 -28M0 -34.6L0.8 -28M5 -35L8 -28', BONE, 0.9),
    rod('M-11 0L-11 -8M7 0L7 -8M-14 -8L10 -8', OCHRE, 2),
    rod('M-8 -17C-14 -19 -14 -11 -8 -12M0 -12Q3 -13 4 -17', BONE, 1.3),
    hide(oval(-4, -14, 5.4, 4.6) + oval(-4, -19.4, 1.4), BONE),
    line('M-8.6 -14L0.6 -14', TEAL, 1.4),
    smoke(5, -17, 8),
    lantern(-21, -26, 3),
  ],
  postHouse: () => [
    hide(box(-20, -28, 18, 28), PAPER),
    place({ x: -11 }, lit(box(-4, -14, 8, 14)), latticed(-5, -24, 10, 6), roof(-27, 14, 10, 5, TEAL)),
    rod('M19 -20L19 -46L10 -45', WOOD, 1.4),
    lantern(11, -45, 3.4, JADE),
    hide(stroke('0 -14 -3 -12 -3 -5', 1.4, 2.8, 0), WOOD),
    hide(
      'M0 0L-0.6 -12Q0 -16 4 -15.4L10 -15Q11 -23 15 -24L16 -27L17.6 -24L23 -18L21 -16L17 -18L15 -10L14.6 0L12.4 0L11.6 -8L4 -8L2.2 0Z',
      lighter(OCHRE, 0.2),
    ),
    line('M14.6 -24Q11 -22 10 -16', INK, 1.4),
    hide(box(3.6, -16, 6, 6), TEAL),
    flat(oval(18, -21.4, 0.7), INK),
  ],
  lanternPost: () => [
    footing(9, 6),
    line('M0 -40L-20 0M0 -40L20 0', OCHRE, 0.6),
    paired(
      [0.3, 0.55, 0.8].map((u) =>
        hide(`M${u * 20} ${u * 40 - 40}L${u * 20 + 5} ${u * 40 - 38}L${u * 20 + 2.4} ${u * 40 - 35}Z`, TEAL),
      ),
    ),
    rod('M0 -6L0 -54M-14 -48Q0 -44 14 -48', TEAL, 2.2),
    paired(lantern(13, -47, 3.8, JADE)),
    lantern(0, -62, 5.4, JADE),
    roof(-57, 8, 3, 0, TEAL),
  ],
  windPavilion: () => [
    hide('M-19 0L-14 -9L13 -9L20 0Z', ASHLAR),
    line('M-4 -6L4 -6M-5 -3L5 -3', INK, 0.7),
    posts(10, -9, -31),
    rod('M-10 -14L10 -14M-4 -14L-4 -10M4 -14L4 -10', CINNABAR, 1),
    lantern(0, -30, 3.4),
    roof(-30, 22, 17, 0, TEAL),
    paired(hide('M17 -32Q23 -33 22 -42Q27 -31 17 -30Z', TEAL)),
    rod(
      'M-23 -18L-15 -18C-10 -18 -11 -24 -15 -22M10 -20L20 -20C25 -20 24 -26 20 -24.6M14 -15L23 -15',
      MIST,
      1,
    ),
  ],
  plankWalk: () => [
    stonework('M-22 0L-20 -24L-16 -42L-10 -51L-4 -44L-1 -33L-5 -20L1 0Z', ASHLAR, 9),
    hide(oval(-12, -49, 8, 2.6) + oval(-16, -44, 6, 2.2), PINE),
    rod('M-3 -4L9 -22M18 0L18 -26M6 0L18 -16', WOOD, 1.8),
    hide('M-20 -10L22 -28L22 -24L-20 -6Z', lighter(OCHRE, 0.25)),
    rod(
      spread(0, 1, 6)
        .map((u) => segment(u * 39 - 18, -11 - u * 16.6, u * 39 - 18, -19 - u * 16.6))
        .join('') + 'M-20 -17L22 -35',
      TEAL,
      1.6,
    ),
    rod('M21 -35L21 -47L13 -47', TEAL, 1.2),
    lantern(13, -47, 3, JADE),
  ],
  milestone: () => [
    stonework(battered(20, 13, 9), ASHLAR, 4.5),
    hide(box(-8, -36, 16, 27), lighter(ASHLAR, 0.3)),
    hide(box(-5, -31, 10, 19), PINE),
    line('M-2.6 -27L2.6 -27M-2.6 -23.4L2.6 -23.4M-2.6 -19.8L2.6 -19.8M-2.6 -16.2L2.6 -16.2', BONE, 1.1),
    hide('M-10 -34C-16 -39 -9 -45 -6 -42C-5 -49 5 -49 6 -42C9 -45 16 -39 10 -34Z', TEAL, 'cloud'),
    hide(oval(16, -9, 5.4, 2.6) + oval(16.6, -13.4, 3.8, 2) + oval(16, -17, 2.4, 1.6), ASHLAR),
    place(
      { x: -16, y: -3 },
      latticed(-3, -9, 6, 6),
      hide('M-5.6 -9L0 -14L5.6 -9Z', TEAL),
      hide(box(-2, -3, 4, 6), ASHLAR),
    ),
  ],
};

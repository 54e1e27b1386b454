import type { DieId, Grade, MaterialId, SupplyId } from '../../../data/ids';
import { box, oval, spiral, spread, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { cloud, flame, medicineGourd, skull, tassel } from '../motifs';
import {
  AZURE,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  JADE,
  LIGHT,
  MOSS,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  ROSE,
  SOOT,
  STEEL,
  STONE,
  WOOD,
  type Colour,
} from '../palette';
import { GRADE_COLOURS } from '../puppets/souls';
import { dieFace } from '../signs';

function pill(colour: Colour): Drawing {
  return [
    hide(oval(0, -2, 11), colour),
    line(spiral(0, -2, 7), LIGHT, 1.1),
    hide('M-17 6Q0 11 17 6Q13 15 6 15L6 17L-6 17L-6 15Q-13 15 -17 6Z', FROST),
  ];
}

export function bead(grade: Grade): Drawing {
  const colour = GRADE_COLOURS[grade];
  return [
    hide(oval(0, -2, 14), darker(colour, 0.25)),
    flame(0, 8, 21, colour),
    line('M-10 -5Q-8 -12 -2 -13', BONE, 1.4),
    cloud(0, 14, 28, GOLD),
  ];
}

export const GOODS_ICONS: Record<DieId | SupplyId | MaterialId, () => Drawing> = {
  dice_fixed: () => [
    place({ scale: 0.68, turn: -0.15, y: 3 }, dieFace(1).marks),
    rod('M1 2L13 -14', GOLD, 2.4),
    hide(oval(13, -14, 4), JADE),
  ],
  dice_swift: () => [
    rod('M-19 -6L-9 -6M-17 1L-9 1M-20 8L-9 8', JADE, 1.8),
    place({ x: 4, scale: 0.68, turn: 0.25 }, dieFace(6).marks),
  ],
  nether_tea: () => [
    rod('M-9 -5C-10 -22 10 -22 9 -5', OCHRE, 1.8),
    hide(stroke('9 8 16 3 19 -6', 7, 4, 3), PINE),
    hide(oval(0, 5, 14, 11.6), PINE, 'cloud'),
    hide('M-8 -5Q0 -11 8 -5Z', GOLD),
  ],
  river_water: () => [
    hide('M-5 -14L5 -14L3.6 -7C19 -1 14 14 7 17L-7 17C-14 14 -19 -1 -3.6 -7Z', AZURE, 'wave'),
    hide('M-6.6 -19L6.6 -19L4 -13L-4 -13Z', CINNABAR),
  ],
  pill_mend: () => pill(CINNABAR),
  pill_vigor: () => [
    place({ x: -3, y: 18, scale: 0.72, turn: 0.1 }, medicineGourd()),
    [9, 15].map((x) => hide(oval(x, 24 - x * 0.7, 3.8), JADE)),
  ],
  thunder_talisman: () =>
    place(
      { turn: 0.2 },
      hide(box(-9, -18, 18, 36), GOLD),
      line(box(-7, -16, 14, 32), CINNABAR, 0.7),
      flat('M3 -13L-5 2L-0.6 2L-3 14L5 -3L0.8 -3Z', CINNABAR),
    ),
  incense_stick: () => [
    [-0.25, 0, 0.25].map((turn) =>
      place(
        { y: 8, turn },
        rod('M0 0L0 -23', CINNABAR, 1.2),
        glow(0, -24, 6, EMBER, 1),
        flat(oval(0, -24, 1.4), LIGHT),
      ),
    ),
    paired(rod('M7 13L9 18', OCHRE, 2.4)),
    hide('M-13 3L13 3Q14 16 0 16Q-14 16 -13 3Z', OCHRE, 'fret'),
  ],
  soul_banner: () => [
    rod('M-11 -18L-11 19', WOOD, 2),
    hide('M-7 -15L13 -15L14 16L8 11L3 18L-2 11L-8 16Z', INDIGO),
    skull(3, -4, 5.4),
    rod('M-14 -15L16 -15', GOLD, 1.6),
  ],
  ghost_iron: () => [
    hide('M-17 10L-12 -2L6 -11L15 -7L18 3L-3 15Z', STONE),
    hide('M-12 -2L6 -11L15 -7L-4 3Z', STEEL),
    line('M-4 3L-3 15M2 6L7 1L9 4L14 0', JADE, 1),
  ],
  spider_lily: () => [
    rod('M0 2Q2 10 0 19', MOSS, 1.6),
    paired(
      ['M0 2Q18 2 18 -11', 'M0 2Q12 -4 11 -16', 'M0 2Q5 -8 3 -18'].map((stamen) => line(stamen, EMBER, 0.9)),
      ['0 2 8 3 14 7 11 11', '0 2 7 -3 13 -3 13 1', '0 2 3 -7 7 -10 9 -7'].map((petal) =>
        hide(stroke(petal, 2, 4, 3, 0.4), CINNABAR),
      ),
    ),
  ],
  soul_dust: () => [
    hide('M-17 14Q-8 8 0 -5Q8 8 17 14Q0 20 -17 14Z', JADE, 'dot'),
    flat(star(-10, -7, 6, 1.5, 4) + star(9, -11, 7.4, 1.8, 4), GOLD),
  ],
  mist_wood: () => [
    place(
      { turn: -0.5 },
      hide(box(-15, -7, 28, 14), WOOD),
      line('M-12 -3L2 -3M-6 2L8 2', OCHRE),
      hide(oval(13, 0, 4.6, 7), PAPER),
      line(oval(13, 0, 2, 3.6), WOOD),
    ),
    cloud(2, 13, 30, FROST),
  ],
  river_jade: () => [
    rod('M0 -19L0 -4', CINNABAR, 1.4),
    hide(oval(0, 1, 15), darker(JADE, 0.12), 'dot'),
    hide(oval(0, 1, 5), PINE),
    tassel(0, 2, 17),
  ],
  fate_stone: () => [
    hide('M-17 16Q-20 2 -13 -6Q-6 -3 -5 16Z', INDIGO),
    hide('M5 16Q6 -6 14 -10Q20 2 17 16Z', darker(ROSE, 0.3)),
    hide('M-9 17Q-13 6 -8 -2Q-11 -14 -1 -19Q9 -15 7 -5Q13 5 9 17Z', PLUM),
    glow(0, 0, 15, LIGHT, 0.6),
    spread(-9, 9, 3).map((y, i) => line(spiral(0, y, 2.6 + i * 0.5, 1.4, i * 2), LIGHT, 1)),
    rod('M-17 8Q0 18 18 6', CINNABAR, 1.2),
  ],
  hell_ember: () => [
    flame(0, 8, 30),
    hide('M-14 12L-10 1L0 -3L11 2L15 13L2 18Z', SOOT),
    line('M-8 4L-2 8L-4 14M-2 8L6 5L9 12', EMBER, 1.5),
  ],
};

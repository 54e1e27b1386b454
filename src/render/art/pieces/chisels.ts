/** The chisels, each at work on a face that it cuts. */
import { box, oval, tablet } from '../geometry';
import { flat, hide, line, place, type Drawing } from '../marks';
import { tassel } from '../motifs';
import { BONE, CINNABAR, GOLD, STEEL, WOOD, type Colour } from '../palette';
import { dieFace } from '../signs';
import { TEAL } from './dyes';

function face(pips: number, x: number, y: number, scale: number): Drawing {
  return place({ x, y, scale }, hide(tablet(20.4, 9.4), BONE), dieFace(pips).marks);
}

/** A chisel with its edge at the origin and its handle above. */
function chisel(blade: string, half: number, dye: Colour): Drawing {
  return [
    hide(blade, STEEL),
    line('M0 -5L0 -12', BONE, 0.7),
    hide(box(-half, -29, half * 2, 15), dye),
    flat(box(-half, -25, half * 2, 1) + box(-half, -22, half * 2, 1), WOOD),
    hide(box(-half - 0.4, -16, half * 2 + 0.8, 2.6), GOLD),
    hide(oval(0, -29, half + 1, 1.8), dye),
  ];
}

export const CHISELS: Partial<Record<string, () => Drawing>> = {
  smallChisel: () => [
    face(1, -8, 10, 0.42),
    place({ x: -4, y: 6, turn: 0.7 }, chisel('M0 0L-1.5 -5L-1.5 -14L1.5 -14L1.5 -5Z', 2.4, GOLD)),
    flat('M3 9L9 7L6 11ZM4 14L10 15L5 17ZM-13 -2L-15 -7L-11 -4Z', GOLD),
  ],
  evenChisel: () => [
    face(2, 0, 9, 0.5),
    [-1, 1].map((side) =>
      place(
        { x: side * 6, y: 1, turn: side * 0.5, scale: 0.68 },
        chisel('M-3 0L-1.6 -14L1.6 -14L3 0Z', 3.4, GOLD),
      ),
    ),
  ],
  oddChisel: () => [
    face(3, 8, 8, 0.54),
    place(
      { x: 4, y: 5, turn: -0.75, scale: 0.94 },
      chisel('M-3.4 2L-2.2 -14L2.2 -14L3.4 -3Z', 3.8, CINNABAR),
    ),
    tassel(-13, -6, 15),
  ],
  sixChisel: () => [
    face(6, -10, 10, 0.46),
    face(6, 10, 10, 0.46),
    place({ y: 5, scale: 0.78 }, chisel('M-9 0Q-3 -6 -2.6 -14L2.6 -14Q3 -6 9 0Z', 5, TEAL)),
  ],
};

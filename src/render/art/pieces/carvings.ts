/** The motifs carved on a die, each a paper-cut in one colour within 17 units of the origin. */
import { TAU, times } from '../../maths';
import { box, oval, spiral, stroke } from '../geometry';
import { flat, line, paired, place, type Drawing } from '../marks';
import type { Colour } from '../palette';

/** `ink` is the paper, and `cut` is what shows through it. */
export type PaperCut = (ink: Colour, cut: Colour) => Drawing;

/** A shape with a cut round it, to part it from what lies beneath. */
function overlaid(path: string, ink: Colour, cut: Colour): Drawing {
  return [line(path, cut, 2.2), flat(path, ink)];
}

function around(count: number, ...drawing: Drawing[]): Drawing {
  return times(count, (i) => place({ turn: (i * TAU) / count }, drawing));
}

const tiger: PaperCut = (ink, cut) => [
  paired(flat(oval(10.5, -11, 5), ink), flat(oval(11, -11.5, 2.3), cut)),
  flat(
    'M0 -14Q12 -14 14 -3L17 2L14 3L16 8L11.5 8Q8 16 0 16Q-8 16 -11.5 8L-16 8L-14 3L-17 2L-14 -3Q-12 -14 0 -14Z',
    ink,
  ),
  line('M-4 -11L4 -11M-3 -8.4L3 -8.4M-4 -5.8L4 -5.8M0 -11L0 -5.8', cut, 1.2),
  paired(
    flat('M3 -1Q5 -5 10.5 -4.5Q9.5 1 3 -1Z', cut),
    flat(oval(6.4, -2.5, 1.3), ink),
    flat('M14.5 -1L8.5 2.4L14 1.4ZM14 4L9 5L13 6.4Z', cut),
    line('M0 4Q2.5 8 7 5.6', cut, 1.1),
  ),
  flat('M-3 1.4L3 1.4L0 5ZM-6 8L0 7.4L6 8Q5 13.6 0 13.6Q-5 13.6 -6 8Z', cut),
  paired(flat('M1.8 7L5 7.4L3.2 12Z', ink)),
];

const flame: PaperCut = (ink, cut) => [
  flat(
    'M0 16C-14 16 -17 4 -12 -6Q-11 -1 -8 0C-11 -10 1 -10 -1 -18C8 -13 4 -7 7 -3Q10 -5 9 -11C19 -1 16 16 0 16Z',
    ink,
  ),
  flat('M0 13C-8 13 -9 7 -7 3Q-5 6 -3.5 5C-5 0 1 -2 1 -7C5 -2 2 2 4.5 4Q7 3 7.5 0C10 6 8 13 0 13Z', cut),
  flat('M0 14C-5 13 -3 8 0.5 4C1 8 6 12 0 14Z', ink),
];

const thunder: PaperCut = (ink, cut) => [
  around(2, line('M-3 -14L-15 -14L-15 -3L-8 -3L-8 -9L-11 -9', ink, 2.2)),
  overlaid('M3 -17L13 -17L4 -4L11 -4L-11 18L-3 3L-10 3Z', ink, cut),
];

const taotie: PaperCut = (ink, cut) => [
  paired(
    line('M3 -7L3 -14L14 -14L14 -9L8.5 -9', ink, 2.8),
    flat('M-0.2 -6L13 -6L17.5 -8L16 1L13 3L16 9L13 15L8 15L11 10L9 8L7 14L4.5 8L-0.2 9Z', ink),
    flat('M3 0Q4 -4.5 12.5 -3.6Q11 3 3 0Z', cut),
    flat(oval(7.4, -1.4, 1.8), ink),
    line(spiral(3.2, 4.8, 2.4, 1, 3.4) + 'M7.5 5L11.5 5', cut, 1),
  ),
  flat('M0 -16L1.6 -5L-1.6 -5ZM-3 8L3 8L0 13Z', ink),
];

const armour: PaperCut = (ink, cut) =>
  [
    [0, 8.4],
    [-5.6, 0],
    [5.6, 0],
    [-11.2, -8.4],
    [0, -8.4],
    [11.2, -8.4],
  ].map(([x, y]) =>
    place(
      { x, y },
      overlaid('M0 -7L5.4 -4.6L5.4 2.6L0 8.6L-5.4 2.6L-5.4 -4.6Z', ink, cut),
      line('M0 -3.6L0 3M-2.6 -1.6L-2.6 1L0 3.6L2.6 1L2.6 -1.6', cut, 0.9),
    ),
  );

const bloodstain: PaperCut = (ink, cut) => [
  flat('M0 -17C3 -8 10 -3 10 4C10 17 -10 17 -10 4C-10 -3 -3 -8 0 -17Z', ink),
  line('M0 -7L-1.5 -1L2 3L0 10M-1.5 -1L-5.5 3L-5 7M2 3L6 5', cut, 1.1),
  flat('M-12 -13Q-7 -5 -12 -4Q-17 -5 -12 -13ZM12 -14Q16 -7 12 -6.5Q8 -7 12 -14Z', ink),
  flat(oval(14, 10, 2) + oval(-13.5, 12, 1.5), ink),
];

const cloud: PaperCut = (ink, cut) => [
  flat(oval(0, -6, 8.5) + oval(-10, 0, 6.6) + oval(10, 0, 6.6) + oval(0, 2, 9, 5.5), ink),
  flat(stroke('4 3 5 10 -4 12 -14 15', 9, 6, 3.5, 0), ink),
  line(spiral(0, -5.5, 5.8, 1.6, 1.6, 36), cut, 1.3),
  paired(line(spiral(10.2, 0.4, 4.2, 1.3, 2.6, 30), cut, 1.2)),
];

const ripple: PaperCut = (ink, cut) => [
  flat(
    'M-17 6C-9 3 -11 -15 3 -15C13 -15 15 -4 8 -2C10 -8 2 -9 1 -3C1 4 11 6 17 1L17 6Q8 10 0 7Q-8 5 -17 9Z',
    ink,
  ),
  line('M-9 3C-5 -2 -6 -11 3 -11.6Q8 -11.6 9.6 -8M-4 3Q-2.6 0 -2.6 -3', cut, 1.1),
  line('M-16 13Q-8 9 0 12Q8 15 16 10.5', ink, 2.4),
  flat(oval(15, -10, 1.5) + oval(14, -3.5, 1.1), ink),
];

const crane: PaperCut = (ink, cut) => [
  line('M-5 6L-16 12M-4 7L-13 15', ink, 1.1),
  flat('M2 3Q3 -9 -4 -17L-5.4 -12L-10 -15L-9 -9.6L-15 -11L-11.6 -6L-17 -5L-10 -1Q-6 0 -4 5Z', ink),
  flat('M1 3Q10 4 14 15L9.4 13L8.6 17L5 13L2.6 16L0 8Z', ink),
  flat(stroke('-10 7 -2 4.5 5 1 6.5 -5 8 -10 12 -10.5', 1, 7.5, 3.6, 2, 2.6, 3.2), ink),
  flat('M12 -11.8L18 -11.4L12 -9.2Z', ink),
  line('M-1.6 -1L-4.6 -9M-3 0L-8.4 -7.4M-5 -0.6L-10.6 -4M3 7L4.6 11M5.4 6.6L8.6 11', cut, 0.8),
];

const wind: PaperCut = (ink) => [
  line('M-16 -4L3 -4C12 -4 11 -15 4 -15C-1 -15 -1 -9 3.4 -9.4', ink, 2.7),
  line('M-12 1.4L10 1.4C18 1.4 17 11 11.4 11C8 11 7.6 7 10.6 6.6', ink, 2.7),
  line('M-16 6.8L-3 6.8C4 6.8 3 15.4 -2 15.4Q-5 15 -4.6 12', ink, 2.7),
  flat('M-16 -10Q-12 -16 -5 -13Q-9 -7 -16 -10Z', ink),
];

const fret: PaperCut = (ink) =>
  line('M-14 14L-14 -14L14 -14L14 14L-8 14L-8 -8L8 -8L8 8L-2 8L-2 -2L2.4 -2L2.4 2.4', ink, 3);

const lotus: PaperCut = (ink, cut) => {
  const petal = [
    overlaid('M0 0C-8 -5 -6 -12 0 -18C6 -12 8 -5 0 0Z', ink, cut),
    line('M0 -6L0 -12', cut, 0.9),
  ];
  return [
    place({ y: 7 }, paired(place({ turn: 1.35, scale: 0.95 }, petal))),
    place({ y: 7 }, paired(place({ turn: 0.68, scale: 1.12 }, petal)), place({ scale: 1.28 }, petal)),
    line('M-11 13Q-5 10.6 0 13Q5 15.4 11 13', ink, 2),
  ];
};

const coin: PaperCut = (ink, cut) => [
  flat(oval(0, 0, 16), ink),
  line(oval(0, 0, 13.4), cut, 1),
  flat(box(-4, -4, 8, 8), cut),
  around(4, flat('M-5 -8.4Q0 -14 5 -8.4Q0 -5.6 -5 -8.4Z', cut)),
];

const ruyi: PaperCut = (ink, cut) => [
  flat(stroke('3 -3 0 6 -8 8 -13 13', 3.4, 4.6, 3.6, 3), ink),
  overlaid(oval(-12.6, 12.6, 3.8), ink, cut),
  flat(oval(-12.6, 12.6, 1.3) + oval(-2.4, 7.4, 1.1), cut),
  place(
    { x: 4, y: -5, turn: 0.5, scale: 1.08 },
    overlaid('M0 -12Q2 -8 6 -8C14 -7 13 5 5 5Q2 5 0 3Q-2 5 -5 5C-13 5 -14 -7 -6 -8Q-2 -8 0 -12Z', ink, cut),
    paired(line(spiral(5.4, -1.4, 3.8, 1.3, 3.2, 30), cut, 1.1)),
  ),
];

const bat: PaperCut = (ink, cut) => [
  paired(
    flat('M1 -2Q7 -3 8 -13Q19 -8 17 7Q14 2 11 8Q7 4 5 11Q2 8 -0.2 15L-0.2 -2Z', ink),
    line('M9 -8Q14 -4 14.6 1M8.6 -6Q10.4 -1 10.4 3M7 -3Q5.6 1 5.4 5', cut, 0.9),
    flat('M0.6 -7L4.4 -12.6L4.4 -4Z', ink),
  ),
  flat(oval(0, -4, 4.4), ink),
  paired(flat(oval(1.8, -4.4, 0.9), cut)),
];

const twinFish: PaperCut = (ink, cut) =>
  around(
    2,
    flat('M11 -5C8 -18 -8 -17 -11 -4L-17 -1L-12.6 0L-12 5L-8.6 -3Q-4 -6 0 -3Q6 0 11 -5Z', ink),
    flat('M-5 -12L-6 -17L3 -14Z', ink),
    flat(oval(6.4, -7, 1.3), cut),
    line('M3.6 -11.6Q1 -8 3.2 -4.4M-0.6 -11.6Q-2.6 -9 -1 -6.4M-4.2 -10.4Q-5.6 -8.6 -4.6 -7', cut, 0.9),
  );

const knot: PaperCut = (ink, cut) => {
  const band = 'M-4 -9C-4 -16 4 -16 4 -9L4 9C4 16 -4 16 -4 9Z';
  const overs = 'M-4 -7L-4 -1M4 1L4 7';
  return place(
    { turn: Math.PI / 4, scale: 1.1 },
    line(box(-9.4, -9.4, 18.8, 18.8), ink, 2.2),
    around(4, line(band, cut, 4.2), line(band, ink, 2.2)),
    line('M-4 -5L-4 -3M4 3L4 5', cut, 4.2),
    line(overs, ink, 2.2),
  );
};

const tortoise: PaperCut = (ink, cut) => [
  flat(oval(0, -13, 3.2, 4.4) + 'M-2 11L2 11L1 18Z', ink),
  paired(flat(stroke('7 -5 12 -9 15 -6', 5, 4.4, 1.5) + stroke('6 7 11 10 12 14', 5, 4.4, 1.5), ink)),
  overlaid(oval(0, 1, 10.4, 11.6), ink, cut),
  line('M0 -4.4L4.6 -1.7L4.6 3.7L0 6.4L-4.6 3.7L-4.6 -1.7ZM0 -4.4L0 -10M0 6.4L0 12', cut, 1.1),
  paired(line('M4.6 -1.7L9.4 -4.6M4.6 3.7L9.4 6.6', cut, 1.1)),
];

export const CARVING_MOTIFS: Partial<Record<string, PaperCut>> = {
  tiger,
  flame,
  thunder,
  taotie,
  armour,
  bloodstain,
  cloud,
  ripple,
  crane,
  wind,
  fret,
  lotus,
  coin,
  ruyi,
  bat,
  twinFish,
  knot,
  tortoise,
};

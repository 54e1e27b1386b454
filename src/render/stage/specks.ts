/** The small pictures that particles are made of. The white ones take a tint. */
import { GOLD, LAMPLIGHT } from '../art/palette';
import { box } from '../geometry/shapes';
import { downwards, fill, haze, oval, stroke, type Motif } from '../paint/brush';

const WHITE = '#ffffff';
const ORIGIN = { x: 0, y: 0 };
const square = (reach: number, paint: Motif['paint']): Motif => ({
  bounds: box(-reach, -reach, reach, reach),
  paint,
});
const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${r * 2} 0a${r} ${r} 0 1 0 ${-r * 2} 0`;

export const SPECKS = {
  glow: square(32, (brush) => haze(brush, WHITE, 1, ORIGIN, 32)),
  spark: square(8, (brush) => {
    haze(brush, WHITE, 0.7, ORIGIN, 8);
    fill(brush, WHITE, 'M0 -6Q.6 -.6 6 0Q.6 .6 0 6Q-.6 .6 -6 0Q-.6 -.6 0 -6Z');
  }),
  scrap: square(7, (brush) => fill(brush, WHITE, 'M-6 -3L-1 -5L1 -3L6 -5L4 1L6 4L-1 3L-5 5L-4 0Z')),
  petal: square(5, (brush) => fill(brush, WHITE, 'M-5 0Q-1 -5 5 -1Q1 4 -5 0Z')),
  rain: {
    bounds: box(-4, -14, 4, 14),
    paint: (brush): void => stroke(brush, downwards(brush, -14, 14, '#ffffff00', WHITE), 1.2, 'M3 -13L-3 13'),
  },
  ring: square(42, (brush) => {
    stroke(brush, '#ffffff44', 4, circle(38));
    stroke(brush, WHITE, 1.4, circle(39));
  }),
  /** A ring for large bursts, which would blur the small one. */
  wave: square(162, (brush) => {
    stroke(brush, '#ffffff28', 9, circle(152));
    stroke(brush, WHITE, 1.6, circle(158));
    stroke(brush, '#ffffff90', 0.8, circle(140));
  }),
  slash: square(50, (brush) => {
    fill(brush, WHITE, 'M-44 -40Q34 -34 40 46Q16 -16 -44 -40Z');
    fill(brush, '#ffffff88', 'M-40 -22Q10 -12 22 42Q0 0 -40 -22Z');
  }),
  coin: square(7, (brush) => {
    oval(brush, '#7a5416', 0, 0, 6.6);
    oval(brush, GOLD, 0, 0, 5.7);
    fill(brush, '#3a2410', 'M-2 -2h4v4h-4Z');
  }),
  /** 天灯, the lantern that flies. */
  skyLantern: square(20, (brush) => {
    haze(brush, LAMPLIGHT, 0.55, ORIGIN, 20);
    fill(
      brush,
      downwards(brush, -10, 9, '#e2562c', '#ffb04a', '#fff6d0'),
      'M-4.5 9L-7.5 -4Q-7.5 -10 0 -10Q7.5 -10 7.5 -4L4.5 9Z',
    );
    stroke(brush, '#a8381c66', 0.6, 'M-1.5 9L-2.8 -9M1.5 9L2.8 -9');
  }),
  crane: square(14, (brush) => {
    fill(brush, '#ffffffb0', 'M-2 3L-8 -12L5 2Z');
    fill(brush, WHITE, 'M-13 -3L-3 3L2 -11L5 2L10 -6L14 -4L11 -4L6 6H-3Z');
  }),
} satisfies Record<string, Motif>;

export type SpeckId = keyof typeof SPECKS;

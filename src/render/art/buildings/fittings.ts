/** What stands about a building: banners, braziers, smoke, and the scaffold of one not yet built. */
import { times } from '../../maths';
import { box, oval, polyline, segment, spiral, spread, stroke, trace, xy } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { flame, lantern } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INK,
  OCHRE,
  PAPER,
  PINE,
  STONE,
  WOOD,
  type Colour,
} from '../palette';
import { terrace } from './masonry';

export const BRONZE = darker(blended(PINE, OCHRE, 0.3), 0.15);
const BAMBOO = '#9a8450';

export function banner(x: number, height: number, colour: Colour = CINNABAR): Drawing {
  return place(
    { x, y: -height },
    rod(`M0 -4L${xy(0, height)}M-2 2L19 2`, WOOD, 1.6),
    flat('M-2 -4L0 -13L2 -4Z', GOLD),
    hide('M3 3L17 3Q15 24 21 48L14 42L9 50Q2 26 3 3Z', colour),
    line(spiral(10, 13, 4, 1.4) + 'M10 21L11 27M8 24L14 24M9 31L14 30L12 37', GOLD, 0.9),
  );
}

export function lampPost(x: number, height: number, colour: Colour = CINNABAR): Drawing {
  return place(
    { x, y: -height },
    rod(`M${xy(0, height)}L0 0Q1 -7 12 -4`, WOOD, 1.8),
    lantern(11, -4, 5, colour),
  );
}

export function lanternString(spine: string, count: number, colour: Colour = CINNABAR): Drawing {
  return [
    line(polyline(trace(spine, 16)), GOLD, 0.6, 0.7),
    trace(spine, count + 2)
      .slice(1, -1)
      .map(({ x, y }, i) => lantern(x, y, 3.2, i % 2 ? EMBER : colour)),
  ];
}

/** A three-legged bronze vessel, 40 units wide, standing on the origin. */
export function tripod(colour: Colour = BRONZE): Drawing {
  return [
    paired(
      hide(stroke('10 -12 15 -6 13 0', 6, 4, 3), colour),
      rod('M14 -26L19 -35L23 -33L18 -22', colour, 2),
    ),
    hide(box(-2, -10, 4, 10), colour),
    hide('M-17 -26Q-22 -8 0 -7Q22 -8 17 -26Z', colour, 'fret'),
    hide(box(-19, -28.5, 38, 3.5), GOLD),
  ];
}

export function brazier(x: number, size: number, fire: Colour = EMBER): Drawing {
  return place({ x, scale: size / 40 }, paired(flame(9, -26, 20, fire)), flame(0, -25, 34, fire), tripod());
}

/** A ribbon of smoke that rises from the point given and curls at its end. */
export function smoke(x: number, y: number, height: number, colour: Colour = PAPER): Drawing {
  return place(
    { x, y, scale: height / 60 },
    wash(stroke('0 0 -3 -14 5 -28 1 -42 10 -54', 2, 6, 8, 5, 0), colour, colour, 0.12, 0.55),
    line(spiral(12, -50, 7, 1.4, 2.4) + spiral(-6, -32, 4.5, 1.3, 0), colour, 0.9, 0.4),
  );
}

/** A soul on its way up, with its head at the point given. */
export function wisp(x: number, y: number, size: number, colour: Colour): Drawing {
  return place(
    { x, y, scale: size / 10 },
    glow(0, 0, 18, colour, 0.55),
    wash('M-5 0C-5 -7 5 -7 5 0Q5 9 -7 16Q-2 8 -5 0Z', blended(colour, BONE, 0.7), colour, 0.95, 0.15),
    flat(oval(-1, -1, 0.7, 1) + oval(2.4, -1, 0.7, 1), INK, 0.8),
  );
}

function scaffold(half: number, height: number): Drawing {
  const poles = spread(-half, half, Math.round(half / 18) + 1).map((x, i) =>
    segment(x, 0, x + (i % 2 ? 2 : -1), -height * (i % 3 === 1 ? 0.8 : 1.08)),
  );
  const ledgers = [0.36, 0.72].map((up) => segment(-half - 7, -height * up, half + 7, -height * up - 2));
  return rod(
    [...poles, ...ledgers, segment(-half, 0, -half * 0.1, -height * 0.74)].join(''),
    darker(BAMBOO, 0.25),
    1.3,
  );
}

/** Bare footings in scaffolding, and a token of what is to be built there. */
export function site(half: number, ...token: Drawing[]): Drawing {
  const logs = times(5, (i) =>
    hide(oval(half + 12 + (i < 3 ? i * 8 : i * 8 - 20), i < 3 ? -4 : -11, 4), OCHRE),
  );
  return [
    terrace(half, 9, scaffold(half * 0.8, 34 + half * 0.25), glow(0, -14, 46, GOLD, 0.3), token),
    logs,
    hide(box(-half - 22, -8, 15, 8), STONE),
    lampPost(-half - 4, 50, OCHRE),
  ];
}

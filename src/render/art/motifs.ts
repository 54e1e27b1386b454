import { box, oval, segment, spiral, stroke, trace, xy } from './geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from './marks';
import {
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INK,
  LIGHT,
  lighter,
  STEEL,
  WOOD,
  type Colour,
} from './palette';

const FLAME =
  'M0 0C-5 0 -6 -5 -4.5 -9Q-4 -6.5 -2.6 -6.5C-4 -12 2 -13 0.5 -20C5 -15 2.5 -12 3.5 -9Q5 -10 5 -12C7 -6 6 0 0 0Z';

/** A tongue of fire standing on the point given. */
export function flame(x: number, y: number, height: number, colour: Colour = EMBER): Drawing {
  return place(
    { x, y, scale: height / 20 },
    glow(0, -7, 18, colour, 0.5),
    wash(FLAME, colour, lighter(colour, 0.3)),
    place({ y: -0.6, scale: 0.55 }, flat(FLAME, blended(colour, BONE, 0.8))),
  );
}

/** A round silk lantern hanging from the point given. */
export function lantern(x: number, y: number, radius: number, colour: Colour = CINNABAR): Drawing {
  return place(
    { x, y, scale: radius / 6 },
    glow(0, 10, 24, lighter(colour, 0.3), 0.65),
    line('M0 0L0 4', GOLD, 0.6),
    flat(oval(0, 10, 6, 5.6), colour),
    glow(0, 10, 7.5, LIGHT, 1),
    glow(0, 10, 4.5, BONE, 1),
    line(oval(0, 10, 3.4, 5.6) + oval(0, 10, 6, 5.6), darker(colour, 0.3), 0.4, 0.8),
    flat(box(-2.4, 3.6, 4.8, 1.5) + box(-2.4, 15, 4.8, 1.4), GOLD),
    flat('M0 16L1.2 22L-1.2 22Z', CINNABAR),
  );
}

/** The auspicious cloud, with its curled head and trailing tail. */
export function cloud(x: number, y: number, width: number, colour: Colour): Drawing {
  const body =
    'M-20 3Q-12 3 -10 0C-12 -6 -5 -8 -3 -5C-2 -12 9 -12 9 -5C17 -7 19 4 10 4Q4 7 -2 4.5Q-10 7 -20 3Z';
  return place(
    { x, y, scale: width / 36 },
    wash(body, colour, darker(colour, 0.25), 0.95, 0.7),
    line(
      spiral(3, -3.5, 4.2, 1.4, 2) + spiral(-6, -1, 2.6, 1.2, 2) + spiral(11.5, -0.5, 2.4, 1.2, 3),
      darker(colour, 0.55),
      0.6,
    ),
  );
}

/** A skull seen from the front. */
export function skull(x: number, y: number, radius: number): Drawing {
  return place(
    { x, y, scale: radius / 5 },
    hide('M-2.6 5.5L-3 3C-8 0 -5 -5.5 0 -5.5C5 -5.5 8 0 3 3L2.6 5.5Z', BONE),
    paired(flat(oval(2.1, -0.3, 1.4, 1.6), INK), line('M0.9 3.8L0.9 5.4', INK, 0.4)),
    flat('M0 1.2L0.8 2.8L-0.8 2.8Z', INK),
  );
}

/** A cash coin, round with a square hole. */
export function coin(x: number, y: number, radius: number): Drawing {
  const hole = radius * 0.27;
  return [
    hide(oval(x, y, radius), GOLD),
    line(oval(x, y, radius * 0.8), darker(GOLD, 0.4), radius * 0.07),
    flat(box(x - hole, y - hole, hole * 2, hole * 2), darker(GOLD, 0.8)),
  ];
}

/** A boat-shaped ingot resting on the point given. */
export function ingot(x: number, y: number, width: number): Drawing {
  return place(
    { x, y, scale: width / 16 },
    hide(oval(0, -6, 3.8), lighter(GOLD)),
    hide('M-8 -8Q0 -2.5 8 -8Q7 0 3 0L-3 0Q-7 0 -8 -8Z', GOLD),
  );
}

export function tassel(x: number, y: number, length: number, colour: Colour = CINNABAR): Drawing {
  return [
    hide(
      stroke(`${xy(x, y)} ${xy(x - 0.5, y + length / 2)} ${xy(x - 2, y + length)}`, 0.8, 2.2, 3.2),
      colour,
    ),
    flat(oval(x, y + 1, 1.3), GOLD),
  ];
}

export function chain(spine: string, links: number, colour: Colour = STEEL): Drawing {
  return trace(spine, links + 1).map((point, i, points) => {
    const next = points[i + 1] ?? point;
    const link = i % 2 ? segment(point.x, point.y, next.x, next.y) : oval(point.x, point.y, 1.9);
    return [line(link, INK, 1.9), line(link, colour, 1)];
  });
}

/** An open lotus standing on the point given. */
export function lotus(x: number, y: number, width: number, colour: Colour): Drawing {
  const petal = hide('M0 0C-5 -3 -4 -8 0 -12C4 -8 5 -3 0 0Z', colour);
  return place(
    { x, y, scale: width / 24 },
    [1.25, 0.65].map((turn) => paired(place({ turn }, petal))),
    petal,
  );
}

/** A medicine gourd standing on the origin, 50 units tall. */
export function medicineGourd(): Drawing {
  return [
    hide(box(-2.4, -52, 4.8, 8), WOOD),
    hide(
      'M0 0C-22 0 -21 -24 -6 -28C-15 -34 -10 -46 0 -46C10 -46 15 -34 6 -28C21 -24 22 0 0 0Z',
      blended(EMBER, GOLD, 0.55),
    ),
    rod('M-7 -28L7 -28', CINNABAR, 2),
    tassel(9, -28, 15),
    hide('M0 -22L8 -14L0 -6L-8 -14Z', CINNABAR),
    line(oval(0, -14, 2.6), GOLD, 1),
  ];
}

/** The brass pin that joins two pieces of a puppet. */
export function rivet(x: number, y: number): Drawing {
  return [flat(oval(x, y, 1.7), INK), flat(oval(x, y, 1.2), GOLD), flat(oval(x, y, 0.45), INK)];
}

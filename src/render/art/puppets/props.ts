import { box, oval, segment, spiral, spread, stroke, xy } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { chain, lantern, tassel } from '../motifs';
import {
  BONE,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PAPER,
  PINE,
  SOOT,
  STEEL,
  WOOD,
  type Colour,
} from '../palette';
import type { Figure } from './figure';

/** Things are carried tilted forward, clear of the face. */
export function held(...drawing: Drawing[]): Drawing {
  return place({ turn: 0.2 }, drawing);
}

export function shaft(above: number, below: number, colour: Colour = WOOD): Drawing {
  return rod(segment(0, -above, 0, below), colour, 2.2);
}

export function lanternOnPole(drawing: Drawing = lantern(0, 0, 7.5)): Pick<Figure, 'prop' | 'hanging'> {
  return {
    prop: [rod('M-7 7Q8 -12 24 -20', OCHRE, 1.5), line(spiral(25, -22.6, 2.8, 1.1, 2), GOLD, 1.1)],
    hanging: { from: { x: 23, y: -19.5 }, drawing },
  };
}

/** The six-sided lantern of the palace, which only the ruler carries. */
export function palaceLantern(): Drawing {
  return [
    glow(0, 16, 36, LIGHT, 0.6),
    line('M0 0L0 6', GOLD),
    hide('M-6.6 9L6.6 9L8.4 16L6 25L-6 25L-8.4 16Z', EMBER),
    glow(0, 17, 12, LIGHT, 1),
    glow(0, 17, 8, BONE, 1),
    line('M-2.6 9L-3.4 16L-2.4 25M2.6 9L3.4 16L2.4 25', CINNABAR, 0.6),
    hide('M0 4Q4 8 11 6Q10 10 6 10L-6 10Q-10 10 -11 6Q-4 8 0 4Z', CINNABAR),
    hide(box(-6.4, 24.4, 12.8, 2.2), CINNABAR),
    tassel(0, 27, 10),
    paired(line('M10.4 8L10.4 17', GOLD, 0.5), flat(oval(10.4, 18, 1), JADE)),
  ];
}

export function sword(blade: Colour = STEEL): Drawing {
  return held(
    hide('M0 -52L3 -46L2.6 -6L-2.6 -6L-3 -46Z', blade),
    spread(-42, -12, 7).map((y, i) => flat(oval(i % 2 ? 0.7 : -0.7, y, 0.6), INK)),
    shaft(5, 7, CINNABAR),
    hide('M-7 -9Q0 -5 7 -9Q6 -3 0 -3Q-6 -3 -7 -9Z', GOLD),
    tassel(0, 7, 13),
  );
}

export function sabre(): Drawing {
  return held(
    hide('M-2.6 -6Q-2 -30 -7 -47L-1 -43L2 -52Q13 -32 3.4 -6Z', STEEL),
    line('M1.6 -9Q6 -28 2 -43', BONE, 0.8),
    [-18, -26, -34].map((y) => line(oval(-2.2 + y * 0.06, y, 1.9), GOLD, 0.8)),
    shaft(5, 7, CINNABAR),
    hide(oval(0, -5, 6, 1.8), GOLD),
    tassel(0, 7, 11),
  );
}

export function trident(): Drawing {
  return held(
    shaft(40, 52),
    paired(hide(stroke('0 -40 8 -43 9 -52 11 -62', 3, 3.2, 3, 0), STEEL)),
    hide('M0 -70L3.2 -58L1.4 -40L-1.4 -40L-3.2 -58Z', STEEL),
    hide('M0 -40Q7 -35 5 -27L0 -31L-6 -27Q-7 -35 0 -40Z', CINNABAR),
  );
}

export function glaive(): Drawing {
  return held(
    shaft(34, 52, CINNABAR),
    hide('M-2 -34L-3 -46L-8 -49L-3 -52Q-3 -64 -8 -74Q14 -60 6 -34Z', STEEL, 'cloud'),
    hide(oval(1, -33, 5, 2.6), GOLD),
    tassel(-3, -32, 13),
  );
}

export function club(colour: Colour = WOOD): Drawing {
  return held(
    spread(-44, -20, 4).map((y) =>
      paired(hide(`M${xy(3, y - 2.4)}L${xy(8 - y * 0.08, y - 1)}L${xy(3, y + 2.4)}Z`, BONE)),
    ),
    hide('M-1.6 9L-2 -8L-6.6 -45Q0 -54 6.6 -45L2 -8L1.6 9Z', colour, 'dot'),
  );
}

/** The paper-fringed staff of a mourner. */
export function mourningStaff(): Drawing {
  return held(
    shaft(46, 20, PAPER),
    spread(-12, -44, 6).map((y) => place({ y }, paired(hide(stroke('0 0 5 2 7.6 9', 2, 3, 0.4), BONE)))),
    hide(oval(0, -47, 2.4), CINNABAR),
  );
}

export function shackles(): Pick<Figure, 'prop' | 'hanging'> {
  return {
    prop: held(shaft(8, 5, SOOT), hide('M-6 -8L-7.4 -26L0 -32L7.4 -26L6 -8Z', CINNABAR, 'fret')),
    hanging: {
      from: { x: 0, y: 3 },
      drawing: [
        chain('0 0 6 12 13 21 14 31', 12),
        hide(stroke('14 31 14 40 20 44 25 37', 2.4, 3, 2.6, 0), STEEL),
      ],
    },
  };
}

export function soupBowl(): Drawing {
  return [
    glow(4, -14, 22, JADE, 0.55),
    ['1 -12 -2 -19 3 -26 0 -34', '7 -12 10 -20 6 -27 11 -39'].map((steam) =>
      flat(stroke(steam, 0.6, 2.6, 2, 0), JADE, 0.85),
    ),
    hide('M-6.6 -12L14.6 -12Q13 -4.6 7.6 -3.6L7.6 -2L0.4 -2L0.4 -3.6Q-5 -4.6 -6.6 -12Z', BONE),
    line('M-4 -8.6Q-1 -10.6 1.6 -8Q4 -6 6.6 -8.6Q9 -10.6 12 -8.6', PINE, 0.9),
    hide(oval(4, -12, 10.6, 1.7), JADE),
  ];
}

export function brush(): Drawing {
  return held(
    shaft(26, 12, PINE),
    hide('M-2.4 -27Q-7 -36 1 -50Q6 -36 2.4 -27Z', BONE),
    flat('M-3 -39Q-2 -45 1 -50Q3 -44 3.4 -38Z', CINNABAR),
    hide(box(-2.8, -28, 5.6, 3.4), GOLD),
  );
}

/** The register of the living and the dead, tucked at the hip. */
export function register(): Drawing {
  return place(
    { x: -19, y: -46, turn: -0.3 },
    hide(box(-8, -11, 17, 23), PAPER),
    hide(box(-9, -12, 16, 23), PINE),
    flat(box(0, -9, 4, 13), PAPER),
    line('M-9 -7L-6 -7M-9 -1L-6 -1M-9 5L-6 5M-6 -12L-6 11', PAPER, 0.5),
  );
}

/** A monk's staff, whose rings break open the gates of hell. */
export function ringedStaff(): Drawing {
  return [
    shaft(56, 56, GOLD),
    paired(
      rod('M0 -38C14 -40 12 -54 0 -56', GOLD, 1.3),
      [0, 1, 2].map((i) => line(oval(5 + i * 2.6, -36.6 - i * 2.8, 2.5), LIGHT, 0.7)),
    ),
    glow(0, -59, 16, LIGHT, 0.9),
    hide(oval(0, -59, 3.2), BONE),
  ];
}

export function hammer(): Drawing {
  return held(
    shaft(26, 9),
    hide('M-11 -36L12 -37L13 -23L-11 -24Z', darker(STEEL, 0.3), 'fret'),
    glow(13, -30, 12, EMBER, 0.8),
  );
}

export function rattleDrum(): Drawing {
  return held(
    shaft(14, 6),
    hide(oval(0, -20, 7.4), CINNABAR),
    hide(oval(0, -20, 5), PAPER),
    line(spiral(0, -20, 3.4), CINNABAR),
    paired(line('M7 -20Q11 -19 12 -24', GOLD), flat(oval(12, -25, 1.5), GOLD)),
  );
}

export function gong(): Pick<Figure, 'prop' | 'hanging'> {
  return {
    prop: rod('M-4 3L14 -8', CINNABAR, 1.6),
    hanging: {
      from: { x: 12, y: -7 },
      drawing: [
        line('M-4 9L0 0L4 9', PAPER),
        hide(oval(0, 18, 10.6), GOLD),
        line(oval(0, 18, 7.6), OCHRE),
        hide(oval(0, 18, 3.4), OCHRE),
      ],
    },
  };
}

export function roundFan(colour: Colour): Drawing {
  return held(shaft(10, 6), hide(oval(0, -18, 9.6), colour, 'blossom'), tassel(0, 6, 9));
}

export function whisk(): Drawing {
  return [
    held(shaft(22, 7)),
    hide(stroke('4 -21 11 -27 19 -18 18 0 23 12', 2, 4, 7, 5, 0), BONE),
    line('M12 -26Q21 -20 18 -2', OCHRE, 0.4),
  ];
}

import { oval, spiral, spread, stroke, xy } from '../geometry';
import { flat, glow, hide, line, type Drawing } from '../marks';
import {
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  isPale,
  JADE,
  LIGHT,
  ROSE,
  SKIN,
  SOOT,
  WINE,
  type Colour,
} from '../palette';

const PROFILE =
  'M-7 -25L6 -26Q11 -23 9.8 -16.6L13.2 -10.8Q12.6 -9.4 10.2 -9.2Q11.4 -7.6 9.8 -6.4Q10.6 -1.6 6.4 -1.2Q3.6 -1 2.4 -1.8L2.6 2L-5 1Q-10 -10 -7 -25Z';

function ear(skin: Colour): Drawing {
  return [hide(oval(-3.4, -12.4, 1.9, 3), skin), line('M-3 -13.8Q-4.4 -12.4 -3 -11', INK, 0.4)];
}

function hairline(hair: Colour): Drawing {
  return hide(
    'M8.4 -24.4Q2 -23.6 -1 -19L-1.2 -10L-4 -9L-5 -3Q-12 -8 -10.6 -19Q-9 -28 0 -28Q6 -28 8.4 -24.4Z',
    hair,
  );
}

/** The hero's face: a long eye under a brow that sweeps back to the temple. */
export function calmFace(skin: Colour = SKIN, hair: Colour = SOOT): Drawing {
  const pen = isPale(skin) ? INK : BONE;
  return [
    hide(PROFILE, skin),
    glow(4, -10, 5.5, ROSE, 0.8),
    hairline(hair),
    ear(skin),
    flat('M8 -15Q4.6 -18 0.4 -17Q4 -13.4 8 -15Z', BONE),
    flat(oval(5.6, -15.6, 1.25), INK),
    flat(stroke('8.2 -15 4.8 -16.9 -0.6 -17.4', 0.4, 1, 0.2), pen),
    flat(stroke('9.2 -18.6 5 -20.8 -0.6 -20.6', 0.5, 1.4, 0.2), pen),
    flat('M10.7 -8Q9 -7.8 7 -7.6Q8.6 -5.6 10.2 -6Z', CINNABAR),
  ];
}

/** Eyes closed, in age or in peace. */
export function sereneFace(skin: Colour, hair?: Colour): Drawing {
  return [
    !hair && hide(oval(-0.6, -19, 10, 9.6), skin),
    hide(hair ? PROFILE : PROFILE.replace('M-7 -25L6 -26', 'M-7 -25Q0 -31 6 -26'), skin),
    glow(4.4, -9.6, 5.5, ROSE, 0.8),
    hair !== undefined && hairline(hair),
    ear(skin),
    line('M8 -15.4Q4.6 -13.2 1 -16M9 -18.8Q5 -21.4 0.6 -19', INK, 0.85),
    line('M10.2 -7Q8 -6 6.4 -8', WINE, 0.9),
    hair !== undefined &&
      line('M8.4 -10.6Q5 -9.4 4.8 -5.6M1.4 -14.4L0.2 -13.4M8 -22.2Q6 -23.2 4 -22.6', darker(skin, 0.5), 0.4),
  ];
}

/** The dead: a hollow eye with a spark in it, and a slack jaw. */
export function hollowFace(skin: Colour, spark: Colour = JADE): Drawing {
  return [
    hide(PROFILE, skin),
    flat('M8.4 -17.6Q3 -21 0.8 -16Q1.6 -11.6 5.6 -12.4Q8.4 -13.4 8.4 -17.6Z', INK),
    glow(5.2, -15.6, 6, spark, 0.9),
    flat(oval(5.2, -15.6, 1.1), BONE),
    flat('M10.6 -8.2Q6 -9 4.6 -5.6Q7 -3.6 10 -4.6Z', INK),
    line('M2.4 -10.4Q0.6 -8 1.6 -4.6', darker(skin, 0.5), 0.5),
  ];
}

/** The painted face of the stage: a bulging brow, a round eye and, on demons, tusks. */
export function fierceFace(skin: Colour, brow: Colour = SOOT, tusks = true): Drawing {
  return [
    hide(
      'M-8 -26L5 -27Q14 -26 12 -18.4Q11 -16.6 12.4 -15.6Q18 -14 16 -10.6Q14.6 -9.4 12.6 -9.8L13.6 -7.6L13 -2Q12 2.6 5 2L-6 2Q-12 -10 -8 -26Z',
      skin,
    ),
    flat('M11 -18Q6 -23 -2 -22Q0 -13 5 -11.6Q10 -12 11 -18Z', isPale(skin) ? CINNABAR : darker(skin, 0.6)),
    hide(oval(6.4, -16, 3.1), LIGHT),
    flat(oval(7.2, -15.9, 1.5), INK),
    hide('M12 -18Q8 -23.6 3 -24.6L4 -22.6L-3.6 -25.6Q-1 -19.6 4 -19.6Z', brow),
    line(spiral(1, -8, 2.6, 1.3) + 'M13.8 -11.4Q11.4 -13.6 11 -11', isPale(skin) ? INK : LIGHT, 0.55),
    hide('M13.6 -7.8Q8 -7 4.6 -8.4Q4.6 -2.6 13.1 -3.2Z', WINE),
    flat('M13.4 -7.6Q9 -7 6 -7.8L6.4 -6Q10 -5.2 13.3 -5.8Z', BONE),
    tusks && hide('M8 -3.4Q7.6 -8 10.4 -11Q10 -6.6 11 -3.2Z', BONE),
    hide(tusks ? 'M-2.6 -10Q-9 -10 -12 -22Q-5 -19 -2.6 -16Z' : oval(-4.4, -13, 2.2, 3.4), skin),
    tusks && line(oval(-5, -7.6, 2.6), GOLD, 1),
  ];
}

export function skullFace(spark: Colour = JADE): Drawing {
  return [
    hide('M-1 -7L11 -4.6L10.6 -0.6Q3 2 -2 -2Z', BONE),
    hide('M-3 -6Q-11 -9 -10 -19Q-8 -28 2 -27.6Q12 -26 11.4 -16L12.8 -12L11.6 -10.6L12 -6L3 -6.6L1 -9Z', BONE),
    flat(oval(5.6, -16, 3.4, 3.7) + 'M11.6 -13.4L11.8 -10.4L9.2 -10.4Z', INK),
    glow(6, -16, 6, spark, 1),
    flat(oval(6, -16, 1), BONE),
    line(
      `${spread(4.6, 10.4, 4)
        .map((x) => `M${xy(x, -8.2)}L${xy(x - 0.2, -3.4)}`)
        .join('')}M-2 -27L-3 -22L-1 -20L-3 -17`,
      INK,
      0.5,
    ),
  ];
}

export function longBeard(colour: Colour, length = 24): Drawing {
  const pen = isPale(colour) ? darker(colour, 0.4) : GOLD;
  return [
    hide(stroke(`6.4 -3.6 9.6 ${length * 0.35} 8 ${length}`, 7.6, 7.6, 0.4), colour),
    line(
      `M5.6 -1Q9 ${length * 0.3} 8 ${length * 0.7}M8.4 -1Q11.6 ${length * 0.25} 9.6 ${length * 0.6}`,
      pen,
      0.35,
    ),
    hide(stroke('11 -9 6.6 -7 3.6 2', 1.6, 2, 0.2), colour),
  ];
}

export function bristlingBeard(colour: Colour): Drawing {
  return [
    hide('M-3 -11Q2 -1 13 -2.4L19 1L15 2.4L19 9L13 7.6L13 16L8 10L4 17L2 9L-4 12L-3 5L-9 4Z', colour),
    line('M11 1L15 6.4M8 2L11 10M4.6 1.6L4.6 11M1 0L-1 7', isPale(colour) ? INK : GOLD, 0.4),
    hide(stroke('13 -9.4 7 -9.6 2 -6', 2, 2.4, 0.2), colour),
  ];
}

export function longTongue(length: number): Drawing {
  return hide(stroke(`9 -6.6 13.6 -2 13 ${length * 0.5} 15.6 ${length}`, 2.4, 3.6, 3.8, 1), CINNABAR);
}

/** Hair that stands up like fire. Goes behind the face. */
export function wildHair(colour: Colour): Drawing {
  return [
    hide(
      'M8 -25Q10 -34 3 -41Q3 -35 -1 -33Q-3 -42 -13 -45Q-9 -38 -11 -33Q-17 -38 -25 -35Q-18 -32 -17 -26Q-22 -26 -27 -20Q-19 -21 -16 -15Q-19 -11 -19 -5Q-12 -8 -6 -3Z',
      colour,
    ),
    line(
      'M-2 -28Q-4 -35 -8 -39M-8 -25Q-12 -31 -18 -33M-10 -19Q-15 -23 -20 -22',
      isPale(colour) ? INK : LIGHT,
      0.5,
      0.7,
    ),
  ];
}

/** Hair let down, as only the dead and the grieving wear it. Goes over the face. */
export function looseHair(colour: Colour = SOOT): Drawing {
  return [
    hide(
      'M10 -22Q6 -31 -3 -29.6C-16 -27 -11 -8 -19 4Q-24 13 -33 16Q-24 18 -18 13Q-20 22 -26 27Q-12 24 -8 10L-5 18Q1 2 -0.6 -14Q1 -22 10 -22Z',
      colour,
    ),
    line(
      'M2 -26C-10 -22 -5 0 -17 19M-3 -26C-13 -18 -9 0 -22 12M0 -21Q-4 -10 -4 6',
      isPale(colour) ? INK : LIGHT,
      0.4,
      0.6,
    ),
  ];
}

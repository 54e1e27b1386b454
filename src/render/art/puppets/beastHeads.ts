import { oval, spiral, stroke } from '../geometry';
import { flat, hide, line, place, type Drawing } from '../marks';
import {
  AZURE,
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  LIGHT,
  lighter,
  ROSE,
  SOOT,
  WINE,
  type Colour,
} from '../palette';

function eye(x: number, y: number): Drawing {
  return place(
    { x, y },
    hide('M3.6 1Q1 -3.6 -4 -2Q-2.6 3 3.6 1Z', LIGHT),
    flat(oval(0.4, -0.2, 1.35), INK),
    flat(stroke('4.6 -0.4 0.6 -3.4 -5.4 -4', 0.6, 1.9, 0.2), INK),
  );
}

export function oxHead(colour: Colour, horn: Colour = BONE): Drawing {
  return [
    hide(stroke('3 -25 15 -29 21 -38 16 -49', 6.6, 5.6, 3.6, 0), darker(horn, 0.15)),
    hide('M-9 2Q-14 -14 -7 -26Q2 -31 9 -23L20 -13Q24 -6 19 -2Q12 1 6 -2L4 3Z', colour),
    hide('M14 -17.6L20 -13Q24.6 -6 19 -2Q13 1 9 -1.4Q9 -12 14 -17.6Z', lighter(colour, 0.5)),
    line(`M20.6 -4.4Q15 -3 11.4 -6.4${spiral(0, -9, 3.6)}${spiral(3, -24, 2.2)}`, INK, 0.6),
    flat(oval(18.6, -10.4, 1.2, 1.6), INK),
    line(oval(21.4, -6.4, 3.2, 3.8), GOLD, 1.2),
    eye(6, -16.6),
    hide('M-6 -20Q-14 -23 -20 -16Q-12 -12 -6 -17Z', lighter(colour, 0.2)),
    hide(stroke('-3 -24 -15 -29 -20 -39 -13 -50', 7, 6, 3.8, 0), horn),
    line('M-9 -29.6L-10.6 -23.6M-13.4 -31.6L-17 -27.6M-16.4 -35.4L-20.8 -33.6', INK, 0.5),
  ];
}

export function horseHead(colour: Colour, mane: Colour): Drawing {
  return [
    hide(
      'M2 -32Q-6 -40 -14 -34L-10 -32Q-19 -31 -22 -22L-16 -23Q-23 -17 -22 -8L-17 -12Q-21 -4 -18 4L-6 0Z',
      mane,
      'fur',
    ),
    hide('M-9 2Q-13 -18 -5 -29Q2 -34 8 -28L25 -11Q28 -4 22 -2Q17 -1 14 -5Q6 -6 3 -10L4 3Z', colour),
    hide('M-4 -28Q-7 -37 -2 -43Q3 -37 1.6 -29Z', colour),
    hide(stroke('1 -31 8 -30 12 -23', 4, 4, 0), mane),
    line('M17 -18.6L12.6 -5.6M14.6 -11.4L-2 -17L-4 -28', CINNABAR, 1.3),
    flat(oval(14.6, -11.4, 1.5), GOLD),
    line(`M24.6 -4Q20 -4 17.6 -7.6${spiral(22.4, -9.6, 1.5, 1)}`, INK, 0.6),
    eye(6, -21.6),
  ];
}

export function foxHead(colour: Colour): Drawing {
  return [
    hide('M1 -23Q2 -34 7 -39Q11 -31 8 -21Z', darker(colour, 0.25)),
    hide('M-6 2L-14 -4L-10 -7L-15 -12L-9 -15Q-8 -26 2 -25Q9 -24 11 -17L23 -12Q21 -7 10 -5L4 -2L3 2Z', colour),
    hide('M22.6 -11.4Q20 -7 10 -5L4 -2L3 2L-6 2L-13 -4Q-2 -14 8 -11Z', BONE),
    hide('M-8 -19Q-11 -32 -6 -40Q2 -33 2 -23Z', colour),
    flat('M-5.6 -23Q-7.6 -30 -5.4 -35Q-1 -30 -1 -24Z', INK),
    flat(oval(22.4, -12, 1.6), INK),
    line('M19 -9Q13 -8 9 -9.4', INK, 0.5),
    eye(6.6, -16),
  ];
}

/** A tiger's or a lion's head, jaws open. */
export function catHead(colour: Colour): Drawing {
  return [
    hide(oval(-4, -27, 4.2, 4.8), colour),
    hide('M4 -9L17 -9L15 -1L3 -2Z', WINE),
    hide(
      'M-7 2L-15 -3L-11 -7L-16 -12L-11 -15Q-9 -28 3 -27Q11 -26 13 -19L19 -16Q21 -9 15 -8.6L6 -8Q5 -4 16 -2.6Q15 2 5 2Z',
      colour,
      'tiger',
    ),
    hide('M10 -15Q16 -17 19.4 -14Q20 -8.6 15 -8.6L7 -8Z', BONE),
    flat('M16 -17.6L20 -16L18.6 -13Z', INK),
    flat('M14 -9L16.6 -9L15 -4.4ZM11 -3L13.4 -2.6L12.6 -6.6Z', BONE),
    eye(7, -18.6),
  ];
}

export function boarHead(colour: Colour): Drawing {
  return [
    hide('M4 -26L1 -36L-3 -30L-9 -38L-10 -29L-19 -32L-15 -23L-23 -20L-15 -15L-20 -7L-8 -4Z', SOOT),
    hide('M-8 2Q-14 -12 -7 -24Q2 -30 10 -21L23 -16L24 -6L16 -4Q12 3 3 3Z', colour, 'fur'),
    hide(oval(23.6, -11, 2.4, 5.4), ROSE),
    hide(stroke('11 -3 17 -9 15 -20', 4, 3.2, 0), BONE),
    hide('M-1 -23Q-8 -31 -14 -26Q-11 -16 -3 -16Z', lighter(colour, 0.25)),
    eye(6.6, -16.6),
  ];
}

/** The beaked face of a thunder spirit. */
export function birdHead(colour: Colour, crest: Colour): Drawing {
  return [
    ['2 -24 -2 -36 -12 -43', '-2 -23 -11 -32 -22 -33', '-5 -19 -15 -22 -25 -18'].map((plume) =>
      hide(stroke(plume, 5, 6, 0), crest),
    ),
    hide('M-8 2Q-13 -12 -7 -23Q3 -31 11 -20L10 -7Q5 -4 5 3L1 0L-3 4Z', colour, 'scale'),
    hide('M8 -10L20 -7Q14 -3 8 -6Z', darker(GOLD, 0.2)),
    hide('M10 -20Q24 -20 24 -6Q19 -12 7 -10Z', GOLD),
    eye(4.6, -17),
  ];
}

export function dragonHead(colour: Colour, mane: Colour): Drawing {
  return [
    hide('M0 -26L-13 -32L-11 -25L-23 -24L-16 -18L-25 -11L-15 -9L-19 1L-5 -2Z', mane),
    hide('M4 -11L22 -11L20 -2L4 -3Z', WINE),
    hide(
      'M-8 2Q-13 -14 -6 -24Q3 -30 10 -21L18 -19Q22 -25 26 -19Q27 -12 22 -11L6 -9Q7 -4 22 -4Q20 2 4 2Z',
      colour,
      'scale',
    ),
    flat('M10 -9.6L12 -6L13.6 -10L16 -6.6L17.6 -10.6L20.6 -5.6L21.6 -11Z', BONE),
    line('M22 -15Q32 -14 29 -5Q27 2 33 4', GOLD, 0.8),
    hide(stroke('14 0 13 6 8 10', 5, 3, 0), mane),
    eye(5.6, -18),
  ];
}

/** A mandrill's mask: a scarlet muzzle between blue ridged cheeks. */
export function apeHead(fur: Colour): Drawing {
  return [
    hide(
      'M8 -24L3 -35L-1 -29L-9 -34L-9 -26L-18 -25L-14 -18L-20 -12L-13 -8L-15 1L-5 0L4 9L11 -2Z',
      fur,
      'fur',
    ),
    hide('M0 -22Q8 -27 12 -20L20 -9Q21 -2 14 -1Q2 0 0 -10Z', AZURE),
    hide(stroke('11 -19 16 -12 20 -6', 2.6, 3.4, 6), CINNABAR),
    line('M5 -12L12 -6M7.6 -13.4L13.6 -8.4M3.4 -9.4L9 -4.6', BONE, 0.7),
    flat('M13 -2.6L16 -2.6L14 3Z', BONE),
    eye(6.6, -18),
  ];
}

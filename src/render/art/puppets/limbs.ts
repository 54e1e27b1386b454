import { oval, stroke } from '../geometry';
import { flat, hide, line, place, rod, type Drawing } from '../marks';
import { rivet } from '../motifs';
import { BONE, darker, GOLD, INK, SOOT, type Colour } from '../palette';
import type { PatternId } from '../patterns';

/** Where the hand of a bent arm closes, from the shoulder. */
export const GRIP = { x: 28, y: 11 };

/** A cloth: its dye, the dye of its borders, and what is cut into it. */
export interface Cloth {
  colour: Colour;
  trim: Colour;
  pattern?: PatternId;
}

function fist(skin: Colour): Drawing {
  return place(
    GRIP,
    hide('M-6 -1L-2 -3.4Q3 -4.6 3.6 -1Q4.2 3.6 0 3.8L-5.5 3.4Z', skin),
    line('M0.6 -1.4L3.4 -1.4M0.6 0.5L3.6 0.5M0.6 2.2L3 2.2', INK, 0.4),
  );
}

/** An open hand that points along x from the wrist. */
function claw(skin: Colour): Drawing {
  const fingers = ['2 -1 5 -5 9 -5.5', '3 -1 9 -2.5 13 -0.5', '3 0 9 1 12 4', '2 1 6 4 7.5 8'];
  return [fingers.map((finger) => hide(stroke(finger, 2.4, 2, 0.2), skin)), hide(oval(2, 0, 3.6, 2.8), skin)];
}

export function wideSleeve({ colour, trim, pattern }: Cloth, skin: Colour): Drawing {
  return [
    fist(skin),
    hide('M-5 -3Q0 -8 5 -3L10 12L0 18Q-7 8 -5 -3Z', colour, pattern),
    hide('M0 12Q3 8 9 10L21 7Q24 20 19 33Q4 32 0 18Z', colour, pattern),
    hide('M20 7.2L23.5 6.6Q27.5 20 22.5 33.4L18.5 33Q23 20 20 7.2Z', trim),
    rivet(5, 14),
  ];
}

/** The far sleeve, swept out behind. */
export function trailingSleeve({ colour, trim, pattern }: Cloth): Drawing {
  return [
    hide('M-17 27Q-24 36 -31 36Q-22 43 -9 35Z', BONE),
    hide('M4 -2Q-2 -7 -6 0Q-12 14 -22 24Q-17 33 -6 36Q2 20 4 -2Z', darker(colour, 0.18), pattern),
    hide('M-20 22L-23 25Q-18 35 -7 38.5L-5.5 35Q-16 31 -20 22Z', trim),
  ];
}

export function tightSleeve({ colour, trim, pattern }: Cloth, skin: Colour): Drawing {
  return [
    fist(skin),
    hide('M-5 -3Q0 -8 5 -3L10 13Q8 20 1 18Q-6 8 -5 -3Z', colour, pattern),
    hide('M2 13Q5 10 10 11L23 8.4L24 14.6Q14 21 5 20Q0 18 2 13Z', colour, pattern),
    hide('M17 9.4L23.4 8L24.6 15L18.6 17.8Z', trim),
    rivet(6, 15.5),
  ];
}

/** The far arm of a fighter, cocked behind the back. */
export function cockedArm(colour: Colour, skin: Colour, girth = 9): Drawing {
  return [
    place({ x: -17, y: 24, turn: 1.3 }, claw(darker(skin, 0.12))),
    hide(stroke('0 -2 -9 4 -19 11', girth, girth * 1.1, girth * 0.7), darker(colour, 0.15)),
    hide(stroke('-19 9 -19 17 -17 25', girth * 0.75, girth * 0.8, girth * 0.5), darker(colour, 0.15)),
    rod('M-19.5 23.5L-15 22.5', GOLD, 1.6),
    rivet(-18.5, 11),
  ];
}

export function bareArm(skin: Colour, girth: number, open = false): Drawing {
  return [
    open ? place({ x: 24, y: 12, turn: -0.2 }, claw(skin)) : fist(skin),
    hide(oval(0, 0, girth * 0.58), skin),
    hide(stroke('0 0 3 8 6 17', girth, girth * 1.15, girth * 0.65), skin),
    hide(stroke('4 17 13 15 24 12', girth * 0.7, girth * 0.85, girth * 0.5), skin),
    rod('M21.5 10L23 15', GOLD, 1.6),
    rivet(6, 16),
  ];
}

/** An arm held straight out, with the hand hanging from the wrist. */
export function reachingArm({ colour, trim, pattern }: Cloth, skin: Colour): Drawing {
  return [
    place({ x: 30, y: 1, turn: 0.55 }, claw(skin)),
    hide('M-4 -4Q10 -6 28 -3L27 15Q12 15 -3 5Z', colour, pattern),
    hide('M27 -3.4L31 -3L30 15.4L26 15Z', trim),
  ];
}

export function bootedLeg(colour: Colour, boot: Colour = SOOT): Drawing {
  return [
    hide('M-5 -2L6 -2Q9 12 4.5 23L-4 23Q-7 10 -5 -2Z', colour, 'dot'),
    hide('M-4.4 20L4.8 19L3.6 28Q8 30.5 12 28.5Q13 32 11 33.5L-4.4 33.5Z', boot),
    hide('M-4.6 33L11.4 33L10 36L-4.6 36Z', BONE),
    line('M-3.6 22.4L3.8 21.4M-2 30Q1 27 3 30', GOLD, 0.6),
  ];
}

export function bareLeg(skin: Colour, girth: number): Drawing {
  return [
    hide('M-3.6 30L1.6 30Q6 33 10 33.4L13 36L-4.6 36Z', skin),
    hide(stroke('0 -3 4 6 6 15', girth * 1.2, girth * 1.25, girth * 0.75), skin),
    hide(stroke('6 14 1.5 22 -1 32', girth * 0.75, girth * 0.9, girth * 0.45), skin),
    flat('M9 33.2L14 36L9 36Z', BONE),
    rod('M-3.4 29L2.2 30.4', GOLD, 1.5),
    rivet(5.5, 15),
  ];
}

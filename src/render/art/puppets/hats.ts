import { box, oval, segment, spread, stroke } from '../geometry';
import { flat, hide, line, place, rod, type Drawing } from '../marks';
import { coin, flame, lotus, skull, tassel } from '../motifs';
import { BONE, CINNABAR, darker, GOLD, INK, isPale, JADE, OCHRE, ROSE, SOOT, type Colour } from '../palette';

function band(colour: Colour): Drawing {
  return hide('M-11 -21Q0 -24 10.6 -23L10.4 -27Q0 -28.6 -11 -25.4Z', colour);
}

/** The official's gauze cap, with its two wings. */
export function gauzeCap(colour: Colour = SOOT, wing: Colour = colour): Drawing {
  return [
    hide(stroke('-8 -27 -17 -32 -26 -35 -31 -34', 1.4, 3, 7, 2), wing, 'dot'),
    hide(stroke('-8 -24 -18 -24 -28 -23 -33 -20', 1.4, 3, 7, 2), wing, 'dot'),
    hide('M-11 -24L-11.6 -38Q-6 -44 1 -39L1.6 -33Q9 -34 10 -25Z', colour, 'cloud'),
    band(GOLD),
    hide(oval(7, -26, 2.1, 2.5), JADE),
  ];
}

/** The king's mortarboard, curtained with beads. */
export function beadCrown(): Drawing {
  const strand = (x: number): Drawing =>
    spread(0, 12, 5).map((drop, i) => flat(oval(x, -38 + x * 0.1 + drop, 0.95), i % 2 ? JADE : GOLD));
  return [
    hide('M-10 -24L-8 -40L7 -39L10 -25Z', GOLD, 'fret'),
    [-20, -17, -14, 14, 17, 20].map(strand),
    hide('M-22 -45L22 -41L22 -37.6L-22 -41.6Z', SOOT),
    rod('M-16 -31L13 -32', JADE, 1.2),
    band(CINNABAR),
  ];
}

/** The tall hat of the two 无常. */
export function tallHat(colour: Colour): Drawing {
  const pen = isPale(colour) ? CINNABAR : BONE;
  return [
    hide(stroke('-9 -24 -17 -16 -18 -4 -25 4', 2, 3, 3, 0.4), CINNABAR),
    hide('M-10.6 -23L-11 -62Q-5 -66 1.6 -63L10.4 -24Z', colour),
    line('M-7.6 -29L-8.4 -60L-0.4 -60.6L6.2 -29.6Z', pen, 0.6),
    spread(0, 1, 4).map((t) =>
      place(
        { x: -4.2 + t * 3, y: -55.6 + t * 21.6 },
        flat('M0 -2.8L2.4 0L0 2.8L-2.4 0Z', pen),
        flat(oval(0, 0, 0.7), colour),
      ),
    ),
    band(isPale(colour) ? CINNABAR : GOLD),
  ];
}

export function strawHat(): Drawing {
  return [
    line('M-2 -22L3 -1', CINNABAR, 0.7),
    hide('M-22 -19Q-9 -28 -2 -38Q7 -29 22 -24Q0 -19 -22 -19Z', GOLD, 'weave'),
    hide(oval(-2, -38, 2), CINNABAR),
  ];
}

/** A yamen runner's cap, with one feather. */
export function runnerCap(): Drawing {
  return [
    hide(stroke('-4 -36 -12 -46 -24 -47', 1, 4.6, 0.4), JADE),
    hide('M-10.6 -24L-8 -39Q0 -42 6 -39L10 -25Z', SOOT, 'dot'),
    band(CINNABAR),
  ];
}

export function bun(hair: Colour, flower?: Colour): Drawing {
  return [
    hide(oval(-6, -31, 6.4, 5.6), hair),
    line('M-10.6 -31Q-6 -37 -1.6 -31M-8.6 -30Q-6 -33.6 -3.6 -30', isPale(hair) ? INK : GOLD, 0.4),
    rod('M-18 -29L4 -35', GOLD, 0.9),
    tassel(-17, -29, 9, flower ?? JADE),
    flower !== undefined && lotus(2, -25, 11, flower),
  ];
}

export function headcloth(colour: Colour): Drawing {
  return [
    hide(stroke('-9 -23 -17 -25 -24 -20', 2, 4, 0.4), colour),
    hide(stroke('-9 -23 -15 -17 -17 -9', 2, 4, 0.4), colour),
    band(colour),
  ];
}

export function meritCap(colour: Colour): Drawing {
  return [
    hide('M-11 -23Q-12 -36 0 -36Q10 -36 10.4 -24Z', colour, 'coin'),
    hide(oval(-0.6, -37.6, 2.2), CINNABAR),
    band(SOOT),
    coin(6, -25.6, 2.8),
  ];
}

/** The five-leaf crown of a bodhisattva. */
export function leafCrown(): Drawing {
  const leaf = [
    hide('M-3.6 0L-4.4 -9Q-3 -13 0 -16Q3 -13 4.4 -9L3.6 0Z', GOLD),
    flat(oval(0, -8, 1.6, 2.6), CINNABAR),
  ];
  return [
    hide(stroke('-8 -24 -12 -10 -11 6 -15 16', 3, 3.6, 3.6, 2), BONE),
    [-1, 1, 0].map((side) => place({ x: side * 7, y: -25, turn: side * 0.28 }, leaf)),
    band(CINNABAR),
  ];
}

/** A general's helmet, under the long pheasant plumes of the stage. */
export function helmet(colour: Colour, plume: Colour): Drawing {
  return [
    hide(stroke('0 -36 -6 -54 -24 -62 -42 -52', 1, 3.4, 3.6, 0.3), plume, 'dot'),
    hide(stroke('-2 -36 -13 -48 -30 -49 -40 -36', 1, 3.2, 3.4, 0.3), darker(plume, 0.2), 'dot'),
    hide('M-5 -24L-6 -8Q-11 -2 -19 -4Q-13 -12 -11 -25Z', colour, 'scale'),
    hide('M-11.6 -24Q-11 -37 0 -37Q10 -37 11 -25Z', colour, 'scale'),
    band(GOLD),
    hide(oval(0, -39, 3.2), CINNABAR),
  ];
}

export function horns(colour: Colour = BONE): Drawing {
  return [
    hide(stroke('-3 -26 -8 -33 -5 -43', 5, 3.6, 0), darker(colour, 0.2)),
    hide(stroke('5 -25 10 -32 8 -43', 5.4, 3.8, 0), colour),
    line('M5.6 -30.6L9.8 -27.6M7.8 -33.6L11.6 -32.4', INK, 0.4),
  ];
}

export function antlers(colour: Colour): Drawing {
  const tines = ['0 -25 -3 -37 -12 -47 -13 -56', '-2 -35 4 -42 5 -50', '-8 -43 -17 -43 -23 -49'];
  const antler = tines.map((tine, i) => hide(stroke(tine, i ? 2.6 : 4, 2.4, 0.2), colour));
  return [place({ x: 6, turn: 0.16 }, antler), place({ x: -3 }, antler)];
}

export function spikedCrown(colour: Colour): Drawing {
  return [
    hide('M-11 -24L-16 -40L-7 -32L-5 -48L1 -33L7 -44L8 -32L15 -37L11 -24Z', colour),
    band(darker(colour)),
  ];
}

export function skullCrown(): Drawing {
  return [band(GOLD), [-7.6, 0, 7.6].map((x) => skull(x, x ? -30 : -32, 3.8))];
}

export function fireCrown(colour: Colour): Drawing {
  return [flame(-8, -24, 20, colour), flame(6, -25, 19, colour), flame(-1, -25, 30, colour), band(GOLD)];
}

/** A mandarin's winter hat, and the charm that keeps its wearer still. */
export function charmedHat(): Drawing {
  return [
    hide(stroke('-8 -20 -13 -6 -15 12 -20 22', 3.4, 3, 2.4, 0.6), SOOT),
    hide('M-9 -28Q0 -41 9 -28Z', CINNABAR),
    hide(oval(0, -36.6, 2), GOLD),
    hide('M-10 -21.6L-14.6 -31Q0 -28 14 -32L10.6 -22.6Z', SOOT),
    place(
      { x: 10, y: -27, turn: -0.16 },
      hide(box(0, 0, 7, 23), GOLD),
      line(`M1.6 3L5.4 3M3.5 2L3.5 7M1.6 8Q7 9 2 12Q7 14 2 16${segment(3.5, 16, 3.5, 21)}`, CINNABAR, 0.8),
    ),
  ];
}

export function paperCap(): Drawing {
  return [
    flat(oval(4, -9.6, 2.8), ROSE),
    flat(oval(4, -9.6, 2), CINNABAR),
    hide('M-11.6 -22L-9 -38L0 -32L7 -39L11 -24Z', ROSE, 'snow'),
    band(OCHRE),
  ];
}

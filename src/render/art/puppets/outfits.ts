import { oval, spiral, spread, stroke, xy } from '../geometry';
import { flat, hide, line, place, rod, type Drawing } from '../marks';
import { tassel } from '../motifs';
import {
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  JADE,
  lighter,
  OCHRE,
  SKIN,
  SOOT,
  STEEL,
  type Colour,
} from '../palette';
import type { Outfit } from './figure';
import {
  bareArm,
  bareLeg,
  bootedLeg,
  cockedArm,
  GRIP,
  reachingArm,
  tightSleeve,
  trailingSleeve,
  wideSleeve,
  type Cloth,
} from './limbs';

const TORSO = 'M-6 -78L6 -78Q14 -72 13 -60L11 -46L-11 -46Q-15 -62 -12 -72Z';

function collar(trim: Colour): Drawing {
  return [hide(stroke('-6 -78 3 -73 11 -60', 4, 3.6, 2.6), trim), line('M-3 -79Q5 -76 12.4 -65', BONE, 1.1)];
}

function belt(colour: Colour): Drawing {
  return [
    hide('M-12.5 -51Q0 -48 13 -51L13.6 -45Q0 -42 -13 -45Z', colour),
    spread(-9, 10, 5).map((x) => flat(oval(x, -46.8, 1.3), JADE)),
  ];
}

/** The long court robe, with the sea at its hem. `girth` widens the body alone. */
export function robe(cloth: Cloth, skin: Colour = SKIN, girth = 1): Outfit {
  const { colour, trim, pattern } = cloth;
  const body = [
    hide('M-11 -48L11 -48Q16 -30 22 -13Q0 -6 -27 -12Q-16 -28 -11 -48Z', colour, pattern),
    hide('M-21.5 -21Q0 -15 19 -22L22.5 -12Q0 -5 -28 -11Z', trim, 'wave'),
    hide('M4 -46L11 -46L16.5 -22L12 -17L6.5 -21Z', darker(trim, 0.1), 'dot'),
    hide(TORSO, colour, pattern),
    collar(trim),
    belt(SOOT),
    tassel(-6, -44, 17, trim === CINNABAR ? GOLD : CINNABAR),
  ];
  return {
    body: place({ wide: girth }, body),
    arm: wideSleeve(cloth, skin),
    farArm: trailingSleeve(cloth),
    grip: GRIP,
    leg: bootedLeg(darker(colour)),
  };
}

/** A high-waisted dress that sweeps the ground, with a sash on the wind. */
export function gown(cloth: Cloth, skin: Colour = SKIN): Outfit {
  const { colour, trim, pattern } = cloth;
  const body = [
    hide(stroke('-6 -56 -20 -48 -27 -32 -40 -27 -46 -33', 3, 4, 3, 4, 0), trim),
    hide('M-8 -54L9 -54Q13 -26 19 -2Q0 3 -33 -1Q-14 -16 -8 -54Z', lighter(trim, 0.25)),
    spread(0, 1, 7).map((t) =>
      line(`M${xy(-6 + 14 * t, -40)}Q${xy(-12 + 24 * t, -14)} ${xy(-26 + 41 * t, -1)}`, darker(trim), 0.5),
    ),
    hide('M-9 -54L10 -54Q13 -38 16 -24Q8 -26 2 -17Q-8 -24 -21 -17Q-12 -32 -9 -54Z', colour, pattern),
    hide('M-5 -78L5 -78Q13 -70 11 -62L9 -52L-9 -52Q-13 -64 -10 -73Z', colour, pattern),
    collar(trim),
    hide('M-9.6 -56L10.4 -56L10.4 -50.5L-10 -50.5Z', trim),
    hide(stroke('8 -52 12 -38 9 -26 13 -12', 2, 3, 3, 0.5), CINNABAR),
  ];
  return { body, arm: wideSleeve(cloth, skin), farArm: trailingSleeve(cloth), grip: GRIP };
}

/** The short coat and trousers of someone who works on foot. */
export function tunic(cloth: Cloth, skin: Colour = SKIN, girth = 1): Outfit {
  const { colour, trim, pattern } = cloth;
  const body = [
    hide(stroke('-10 -47 -19 -43 -23 -34 -30 -31', 3, 4, 3.5, 0.5), trim),
    hide('M-11 -48L11 -48Q16 -38 18 -28Q0 -22 -19 -27Q-14 -36 -11 -48Z', colour, pattern),
    hide('M-17.6 -30.6Q0 -26 17.2 -31.6L18.4 -27Q0 -21 -19.6 -26Z', trim),
    hide(TORSO, colour, pattern),
    collar(trim),
    hide('M-12 -51Q0 -48 12.4 -51L12.6 -45Q0 -42 -12.4 -45Z', trim),
  ];
  return {
    body: place({ wide: girth }, body),
    arm: tightSleeve(cloth, skin),
    farArm: cockedArm(colour, skin, 8),
    grip: GRIP,
    leg: bootedLeg(darker(trim, 0.45)),
  };
}

/** A general's scale armour, with a mirror over the heart. */
export function armour(colour: Colour, trim: Colour, skin: Colour): Outfit {
  const body = [
    hide(stroke('-12 -48 -26 -42 -30 -28 -40 -20', 4, 5, 4, 0.5), trim),
    hide('M-14 -48L14 -48L21 -19Q0 -13 -25 -17Z', darker(trim, 0.25), 'fret'),
    hide('M-15 -48L-1 -48L-3 -24Q-14 -19 -24 -24Z', colour, 'scale'),
    hide('M2 -48L15 -48L23 -26Q14 -20 5 -24Z', colour, 'scale'),
    hide('M-8 -79L7 -79Q20 -72 18 -58L14 -46L-14 -46Q-20 -62 -16 -73Z', colour, 'scale'),
    hide(oval(12.5, -63, 5, 6.4), GOLD),
    hide(oval(12.8, -63, 3, 4.2), STEEL),
    hide('M-12 -77Q0 -83 11 -77Q8 -70 0 -72Q-8 -70 -12 -77Z', trim),
    hide('M-15.5 -52Q0 -49 16.5 -52L17 -44Q0 -41 -16 -44Z', trim, 'dot'),
    hide(oval(10, -46.5, 5), GOLD),
    line(spiral(10, -46.5, 3.4), INK, 0.5),
  ];
  const pauldron = [
    hide('M-8 2Q-2 16 11 7L9 1Z', trim),
    hide('M-9 1Q-8 -9 2 -8Q8 -7 13 -10Q14 -2 10 3Q0 11 -9 1Z', GOLD, 'cloud'),
  ];
  return {
    body,
    arm: [tightSleeve({ colour, trim: GOLD, pattern: 'scale' }, skin), pauldron],
    farArm: cockedArm(colour, skin, 10),
    grip: GRIP,
    leg: place({ wide: 1.25 }, bootedLeg(trim)),
  };
}

/** A demon stripped to a pelt and a scarf. */
export function brute(skin: Colour, scarf: Colour, pelt: Colour = OCHRE, open = false): Outfit {
  const body = [
    hide(stroke('-6 -76 -20 -79 -30 -72 -41 -77', 4, 5, 4, 0), scarf),
    hide('M-8 -79L6 -78Q18 -73 16 -62Q24 -52 15 -42L-13 -42Q-13 -54 -17 -64Q-18 -76 -8 -79Z', skin),
    line(
      `M5 -62Q11 -58 16 -62${spiral(13, -51, 2.4)}M-12 -57Q-8 -53 -4 -55M-11 -52Q-8 -49 -4 -50`,
      darker(skin, 0.6),
    ),
    hide('M-14 -45L17 -45L21 -27L14 -30L10 -21L3 -28L-4 -20L-9 -28L-20 -23Z', pelt, 'tiger'),
    rod('M-14 -45Q2 -40 17 -45', scarf, 3.4),
    hide('M-11 -78Q0 -82 10 -77L13 -66L5 -72Q-6 -70 -11 -78Z', scarf),
  ];
  return {
    body,
    arm: bareArm(skin, 10, open),
    farArm: cockedArm(skin, skin, 10),
    grip: GRIP,
    leg: bareLeg(skin, 10),
  };
}

/** Ribs, with a rag about the hips. */
export function starved(skin: Colour, rag: Colour, belly: number): Outfit {
  const body = [
    hide('M-3 -78L4 -78Q11 -72 9 -60L5 -44L-8 -44Q-9 -54 -12 -64Q-13 -75 -3 -78Z', skin),
    spread(-72, -58, 5).map((y) =>
      line(`M${xy(-9, y)}Q${xy(0, y + 5)} ${xy(8.5, y + 1)}`, darker(skin, 0.7), 1.2),
    ),
    belly > 0 && [
      hide(oval(belly / 3, -46, belly), skin),
      line(spiral(belly * 0.8, -45, 2.6), darker(skin, 0.6)),
    ],
    hide('M-12 -42Q0 -33 14 -37L15 -25L9 -29L5 -20L0 -28L-7 -21L-9 -29L-17 -25Z', rag, 'weave'),
  ];
  return {
    body,
    arm: bareArm(skin, 4.6, true),
    farArm: cockedArm(skin, skin, 4.6),
    grip: GRIP,
    leg: bareLeg(skin, 4.8),
  };
}

/** Grave clothes that thin to smoke where the feet should be. */
export function shroud(cloth: Cloth, skin: Colour): Outfit {
  const { colour, trim, pattern } = cloth;
  const body = [
    hide(stroke('-4 -40 -16 -28 -30 -27 -40 -34', 10, 8, 4, 0), darker(colour, 0.25)),
    hide(
      'M-11 -48L11 -48C19 -26 8 -10 -8 -8Q-22 -5 -34 -14Q-22 -11 -17 -16Q-23 -17 -26 -21C-12 -20 -13 -34 -11 -48Z',
      colour,
      pattern,
    ),
    hide(TORSO, colour, pattern),
    collar(trim),
    rod('M-11.5 -48Q0 -45 11.5 -48M6 -46Q10 -38 6 -30', trim, 2),
  ];
  return { body, ...reaching(cloth, skin) };
}

/** Both arms held out in front. */
export function reaching(cloth: Cloth, skin: Colour): Pick<Outfit, 'arm' | 'farArm' | 'grip'> {
  const far = reachingArm({ ...cloth, colour: darker(cloth.colour, 0.25) }, darker(skin, 0.15));
  return {
    arm: place({ turn: 0.18 }, reachingArm(cloth, skin)),
    farArm: place({ x: 5, turn: -0.1 }, far),
    grip: { x: 34, y: 10 },
  };
}

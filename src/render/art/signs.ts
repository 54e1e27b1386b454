import type { ActId } from '../../data/road/enemies';
import { TILES, type TileKind } from '../../data/road/routes';
import type { Language } from '../../data/text';
import { TAU, times } from '../maths';
import { box, oval, spiral, star, stroke, tablet } from './geometry';
import { flat, glow, line, paired, picture, place, sign, wash, type Drawing, type Picture } from './marks';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INK,
  JADE,
  lighter,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  WINE,
  type Colour,
} from './palette';

/** Seals, acts and die faces all fill this square, so that one size suits them. */
const SQUARE = { x: -20, y: -20, width: 40, height: 40 };

/** A pictogram in paper white, with its details in the colour of the ground. */
type Emblem = (ground: Colour) => Drawing;

export function square(...drawing: Drawing[]): Picture {
  return { ...picture(drawing), bounds: SQUARE };
}

function sword(ground: Colour): Drawing {
  return [
    line('M0 -13L0 5', ground, 6),
    flat(
      'M0 -16L2.3 -12L2 6L-2 6L-2.3 -12Z' + box(-5, 6, 10, 2.2) + box(-1.2, 8, 2.4, 5) + oval(0, 13.5, 2),
      BONE,
    ),
    line('M0 -11L0 4', ground, 0.6),
  ];
}

function chest(ground: Colour): Drawing {
  return [
    flat('M-12 -1.5L-12 -4Q-12 -10 -6 -10L6 -10Q12 -10 12 -4L12 -1.5Z' + box(-12, 0, 24, 10), BONE),
    paired(line('M7.5 -10L7.5 10', ground, 1.1)),
    flat(oval(0, 0, 4.2), ground),
    flat(oval(0, 0, 3), BONE),
    flat(box(-1, -1, 2, 2), ground),
  ];
}

function paperLantern(ground: Colour): Drawing {
  return [
    flat(oval(0, -2, 10.5, 8) + box(-4.5, -12.5, 9, 3) + box(-4.5, 5, 9, 3), BONE),
    line(oval(0, -2, 6.6, 8) + oval(0, -2, 2.3, 8), ground, 0.9),
    line('M-2.5 9L-2.5 13M0 9L0 14M2.5 9L2.5 13', BONE, 1.1),
  ];
}

function pit(): Drawing {
  return [flat('M-12 11L-8.5 -5L-4.5 7L0 -13L4.5 7L8.5 -5L12 11Z', BONE), line('M-12.5 11L12.5 11', BONE, 2)];
}

function shelter(): Drawing {
  return flat(
    'M-14 -3Q-5 -5 0 -13Q5 -5 14 -3L10 0L-10 0Z' +
      box(-8, 1, 2.6, 9) +
      box(5.4, 1, 2.6, 9) +
      box(-11, 10, 22, 2.4),
    BONE,
  );
}

/** `light` is the colour of the ripple when it is landed on. */
const SEALS: Record<Exclude<TileKind, 'plain'>, { colour: Colour; light: Colour; emblem: Emblem }> = {
  event: { colour: PINE, light: JADE, emblem: paperLantern },
  fight: {
    colour: CINNABAR,
    light: CINNABAR,
    emblem: (ground) => paired(place({ turn: TAU / 8 }, sword(ground))),
  },
  chest: { colour: blended(OCHRE, GOLD, 0.2), light: GOLD, emblem: chest },
  work: { colour: darker(AZURE, 0.25), light: AZURE, emblem: shelter },
  trap: { colour: PLUM, light: '#a070d8', emblem: pit },
};

export function tileColour(kind: Exclude<TileKind, 'plain'>): Colour {
  return darker(SEALS[kind].colour, 0.16);
}

export function tileLight(kind: TileKind): Colour {
  return kind === 'plain' ? PAPER : SEALS[kind].light;
}

function block(colour: Colour, border: Colour): Drawing {
  return [
    flat(tablet(19.6, 5), darker(colour, 0.6)),
    wash(tablet(18.8, 4.4), lighter(colour, 0.12), darker(colour, 0.16)),
    line(tablet(16.2, 2.6), border, 1.1, 0.85),
  ];
}

/** A tile of the road. In Chinese its sign is a character in the brush font, which must be loaded first. */
export function tileSeal(kind: TileKind, language: Language, character = TILES[kind].sign): Picture {
  if (kind === 'plain') {
    const stone = darker(PAPER, 0.32);
    const curl = line(`${spiral(0, -5.5, 4, 1.2, 0.6)}`, darker(stone, 0.35), 1.1);
    return square(
      block(stone, darker(stone, 0.3)),
      times(4, (i) => place({ turn: (i * TAU) / 4 }, place({ y: -1 }, curl))),
    );
  }
  const { colour, emblem } = SEALS[kind];
  return square(block(colour, PAPER), language === 'zh' ? sign(character, 14.5, BONE) : emblem(colour));
}

function wraith(ground: Colour): Drawing {
  return [
    flat('M-6 9L-6 -3C-6 -11 6 -11 6 -3L6 9L3 6.5L0 9L-3 6.5Z', BONE),
    paired(flat('M1 -2L4.2 -4L4 -0.5Z', ground)),
  ];
}

const ACTS: Record<ActId | 'veiled', { colour: Colour; emblem: Emblem }> = {
  veiled: {
    colour: darker(PAPER, 0.5),
    emblem: () => [-7, 0, 7].map((x) => line(`M${x} 11C${x - 6} 4 ${x + 6} -4 ${x} -11`, BONE, 2.6)),
  },
  strike: { colour: CINNABAR, emblem: (ground) => place({ turn: TAU / 8, scale: 0.92 }, sword(ground)) },
  charge: {
    colour: darker(EMBER, 0.12),
    emblem: () => flat('M5 -14L-8 2.5L-1.5 2.5L-5 14L8.5 -3.5L1.5 -3.5Z', BONE),
  },
  snatch: {
    colour: WINE,
    emblem: () => [
      flat(stroke('-12 11 -6 5 -2 1', 6, 6, 9), BONE),
      ['-5 1 -6 -7 -1 -13', '-3 0 1 -8 8 -10', '-2 1 6 -3 12 -1', '-4 5 4 8 9 5'].map((finger) =>
        flat(stroke(finger, 4, 3.2, 0), BONE),
      ),
    ],
  },
  shield: {
    colour: darker(AZURE, 0.25),
    emblem: (ground) => [
      flat('M0 -13Q5 -9 10.5 -9.5Q12 7 0 13.5Q-12 7 -10.5 -9.5Q-5 -9 0 -13Z', BONE),
      flat(star(0, -0.5, 7, 2.8, 4), ground),
    ],
  },
  summon: {
    colour: PINE,
    emblem: (ground) => [
      paired(place({ x: 9.5, y: 3, scale: 0.55 }, wraith(ground))),
      place({ scale: 0.95, y: -1 }, wraith(ground)),
    ],
  },
  drain: { colour: PLUM, emblem: () => line(spiral(0, 1, 13, 2.3, -1.5, 70), BONE, 2.4) },
};

/** What an enemy means to do next. */
export function actIcon(act: keyof typeof ACTS): Picture {
  const { colour, emblem } = ACTS[act];
  return square(
    flat(oval(0, 0, 19.6), INK),
    wash(oval(0, 0, 18.4), lighter(colour, 0.12), darker(colour, 0.2)),
    line(oval(0, 0, 17.6), GOLD, 1.2),
    emblem(colour),
  );
}

/** Pips on a three-by-three grid, read row by row. A swift die can show 7 and 8. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568', '0234568', '01235678'];

/** As on Chinese dice, the one and the four are red and the one is large. */
export function dieFace(face: number): Picture {
  const colour = face === 1 || face === 4 ? CINNABAR : face > 6 ? PINE : '#1e2747';
  const radius = face === 1 ? 7 : 3.7;
  const pips = [...PIPS[face - 1]]
    .map(Number)
    .map((cell) =>
      place(
        { x: ((cell % 3) - 1) * 9.6, y: (Math.floor(cell / 3) - 1) * 9.6 },
        flat(oval(0, 0.6, radius + 0.3), '#ffffff', 0.8),
        wash(oval(0, 0, radius), darker(colour, 0.4), colour),
      ),
    );
  return square(
    flat(tablet(19.8, 9), darker(PAPER, 0.4)),
    wash(tablet(19, 8.4), BONE, darker(PAPER, 0.08)),
    glow(-5, -6, 14, '#ffffff', 0.6),
    pips,
  );
}

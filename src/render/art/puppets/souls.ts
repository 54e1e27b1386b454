import type { Grade, TraitId } from '../../../data/ids';
import { box, oval, spiral, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { chain, coin, flame, ingot } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  OCHRE,
  ROSE,
  SOOT,
  STEEL,
  WINE,
  WOOD,
  type Colour,
} from '../palette';
import { assemble, type Puppet } from './rig';

/** White, blue, purple and gold. */
export const GRADE_COLOURS: Record<Grade, Colour> = {
  common: '#cfe9e0',
  rare: '#6fb2f5',
  epic: '#b98af0',
  legendary: '#f5c451',
};

/** What sets a trait apart: `head` is drawn about the middle of the face, `held` about the hand. */
interface Look {
  head: Drawing;
  held?: Drawing;
  scale?: number;
}

const OPEN_EYES = paired(flat(oval(3.3, 0.4, 1.15, 1.6), INK), flat(oval(3.6, -0.2, 0.4), BONE));
const SMILE = line('M-1.4 4.4Q0 5.8 1.4 4.4', WINE, 0.7);

const LOOKS: Record<TraitId, (tint: Colour) => Look> = {
  fresh: (tint) => ({
    head: [
      OPEN_EYES,
      flat(oval(0, 4.8, 0.9, 1.1), WINE),
      flame(-2, -9, 13, tint),
      hide('M-11 -3Q-2 -8 7.4 -4.6L6.4 -7.2Q-2 -10 -10 -6Z', BONE),
    ],
  }),
  timid: (tint) => ({
    head: [
      OPEN_EYES,
      paired(line('M1.6 -3.4L5 -2', INK, 0.6)),
      line('M-2 5Q-1 4 0 5Q1 6 2 5', WINE, 0.6),
      hide('M-13 7Q-16 -12 -3 -14Q10 -13 9 2Q5 -8 -2 -7Q-9 -4 -8 9Z', darker(tint, 0.35), 'dot'),
    ],
    held: [hide(box(-1, -6, 2.4, 7), BONE), flame(0.2, -6, 7, GOLD)],
    scale: 0.92,
  }),
  general: () => ({
    head: [
      OPEN_EYES,
      paired(line('M1.2 -1.4L5.4 -3', INK, 1), line('M0.4 4Q3 3.4 4.6 6', INK, 1)),
      hide(stroke('-2 -14 -6 -20 -15 -18', 2, 5, 0), CINNABAR),
      hide('M-13 6L-12 -4Q-11 -14 -2 -14Q7 -14 8 -4Q-2 -6 -8 -3L-8 5Z', STEEL, 'scale'),
    ],
    held: [
      rod('M0 16L2 -22', WOOD, 1.1),
      hide('M2.4 -31L4.4 -23L2 -20L0 -23Z', STEEL),
      flat('M2 -21L5 -15L-1.6 -15Z', CINNABAR),
    ],
    scale: 1.06,
  }),
  greedy: () => ({
    head: [
      paired(line('M1.8 0.8Q3.4 -1.4 5 0.8', INK, 0.9)),
      flat('M-3 3.6L3 3.6Q0 8 -3 3.6Z', WINE),
      hide('M-11 -4Q-10 -13 -2 -13Q6 -13 7.4 -4.6Q-2 -7 -11 -4Z', WINE, 'dot'),
      coin(-2, -14.6, 2.8),
    ],
    held: ingot(2, 0, 13),
  }),
  sinful: () => ({
    head: [
      paired(flat('M1.2 0.6L5.6 -1.6L5 1.8Z', WINE)),
      line('M-2 5.6Q0 4 2 5.6', INK, 0.7),
      hide('M7 -4L9 -11L4 -10L2 -16L-3 -11L-9 -15L-9 -9L-15 -8L-11 -3L-13 4L-7 -4Z', SOOT),
      chain('-13 11 -16 19 -12 27', 6),
      hide('M-16 9L12 7L13 11.6L-15 13.6Z', OCHRE),
    ],
  }),
  child: () => ({
    head: [
      OPEN_EYES,
      SMILE,
      [-9.6, 5.6].map((x) => [hide(oval(x, -9, 3.6), SOOT), flat(oval(x * 0.8, -6.4, 2.2, 1.1), CINNABAR)]),
      flat('M-5 -9Q-1 -10.6 2 -8.6Q0 -3 -5 -9Z', SOOT),
    ],
    held: [
      rod('M0 3L3 -10', OCHRE, 0.7),
      [0, 1, 2, 3].map((i) =>
        place({ x: 3, y: -11, turn: i * 1.571 }, flat('M0 0L0 -6L3.6 -3Z', i % 2 ? GOLD : CINNABAR)),
      ),
    ],
    scale: 0.8,
  }),
};

/** A soul in the escort's care, about 50 units tall. */
export function soulPuppet(trait: TraitId, grade: Grade): Puppet {
  const tint = GRADE_COLOURS[grade];
  const { head, held, scale } = LOOKS[trait](tint);
  const face = blended(tint, BONE, 0.7);
  const body = [
    glow(0, -26, 30, tint, 0.5),
    hide('M-5 -31L5 -31Q11 -22 8 -14Q3 -7 -8 -11Q-10 -22 -5 -31Z', tint),
    line(
      `M-4 -30L4 -22M5 -30L1 -25M-8.4 -19Q0 -16.6 8.6 -19${spiral(-1, -13.6, 2.2)}`,
      darker(tint, 0.5),
      0.6,
    ),
  ];
  return assemble(
    'float',
    [
      [
        'tail',
        { x: 0, y: -14 },
        wash(stroke('0 -16 -3 -6 -13 -3 -21 -9', 16, 10, 5, 0), tint, tint, 0.95, 0.55),
      ],
      ['body', { x: 0, y: -20 }, body],
      [
        'head',
        { x: 0, y: -30 },
        [
          hide(oval(0, -38, 9.6, 9), face),
          place({ x: 2, y: -37.6 }, paired(glow(5, 3.4, 3.4, ROSE, 1)), head),
        ],
      ],
      ['prop', { x: 12, y: -22 }, place({ x: 13, y: -22 }, held)],
      [
        'armFront',
        { x: 1, y: -26 },
        [
          hide(oval(12, -22, 2), face),
          hide('M0 -27Q5 -26 10.6 -24.6Q11 -19 8 -16Q1 -19 0 -27Z', blended(tint, BONE, 0.3)),
        ],
      ],
    ],
    { scale },
  );
}

import { times } from '../../maths';
import { box, oval, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { chain, rivet } from '../motifs';
import { BONE, CINNABAR, FROST, INK, OCHRE, PAPER, ROSE, STEEL } from '../palette';

const GRANITE = '#9a9488';

function rock(x: number, y: number, scale: number): Drawing {
  return place(
    { x, y, scale },
    hide('M-15 9L-17 -1L-9 -11L5 -13L15 -5L17 6L9 12L-7 12Z', GRANITE),
    flat('M-9 -11L5 -13L15 -5L2 -2L-12 -3Z', BONE, 0.4),
    line('M2 -2L4 11M-12 -3L-7 6', INK, 0.8, 0.6),
  );
}

const knife = (): Drawing => [
  hide('M-3 10L-3.5 -10Q-2 -17 3.5 -21Q5 -6 3 10Z', STEEL),
  flat('M1 9L1.5 -16L3.5 -21Q5 -6 3 10Z', BONE),
];

/** Things of iron, wood and stone. */
export const IRON_SIGNS = {
  tongs: (): Drawing => [
    paired(hide(stroke('-12 18 -6 6 0 -2 8 -8 8 -14 2 -18', 3, 3.4, 4, 4.6, 4, 2), STEEL)),
    hide('M-3 -19L3 -19Q5 -10 0 -6Q-5 -10 -3 -19Z', ROSE),
    rivet(0, -2),
  ],
  shears: (): Drawing => [
    paired(rod(oval(8, 12, 5.5, 5), CINNABAR, 2.6), hide('M6 7L-1 3Q-11 -6 -13 -19L2 -3Z', FROST)),
    rivet(0, 0),
  ],
  thorns: (): Drawing => [
    hide(stroke('-18 12 -9 2 2 8 11 -2 17 -12', 4.6, 4, 3.6, 3, 1), STEEL),
    hide(
      'M-15 7L-17 -8L-10 2ZM-8 2L-4 -17L-3 5ZM4 6L4 -11L9 0ZM12 -1L20 3L14 -6ZM0 9L6 19L6 6ZM-11 5L-8 18L-6 5Z',
      BONE,
    ),
  ],
  ironTree: (): Drawing => [
    hide('M-10 19Q-3 14 -3 3L-12 -5L-10 -7L-2 -2L-1.5 -12L1.5 -12L2 -2L10 -7L12 -5L3 3Q3 14 10 19Z', STEEL),
    [-1.3, -0.65, 0, 0.65, 1.3].map((turn) =>
      place({ y: -1, turn }, hide('M0 -8L-3.4 -13L0 -20L3.4 -13Z', '#b8dca0')),
    ),
  ],
  shard: (): Drawing => [
    hide('M-17 15L-13 -8L-5 16ZM9 16L18 -3L17 16Z', STEEL),
    hide('M-7 16L-5 -6L4 -19L10 0L7 16Z', FROST),
    line('M-3 6L6 -5M-2 11L4 4', '#ffffff', 1.4),
  ],
  blades: (): Drawing => [
    paired(place({ x: 10, y: 4, turn: 0.3, scale: 0.8 }, knife())),
    place({ y: 2 }, knife()),
    hide('M-17 18Q-10 9 0 10Q10 9 17 18Z', GRANITE),
  ],
  ladle: (): Drawing => [
    rod('M3 -2L16 -17', OCHRE, 3.4),
    hide(oval(-5, 6, 12.5, 11), '#f0cd7a', 'weave'),
    rod(oval(-5, 6, 12.5, 11), OCHRE, 1.8),
  ],
  stone: (): Drawing => rock(0, 1, 1),
  cairn: (): Drawing => [rock(-8, 12, 0.58), rock(8, 12, 0.58), rock(0, 0, 0.62), rock(1, -12, 0.42)],
  rocks: (): Drawing => [
    hide('M-16 12L-11 -6L-5 0L2 -17L9 -3L13 -7L17 12Z', GRANITE),
    flat('M2 -17L9 -3L3 12L0 12Z', BONE, 0.4),
    rod('M-18 13Q-13 8 -9 13Q-4 8 0 13Q5 8 9 13Q14 8 18 13', FROST, 2),
  ],
  pestle: (): Drawing => [
    flat(oval(0, 15, 15, 4.4), INK, 0.75),
    hide('M-3 -19L3 -19L3 -8Q8 -4 8 4Q8 9 0 9Q-8 9 -8 4Q-8 -4 -3 -8Z', PAPER),
    line('M-7.5 1L7.5 1', OCHRE, 1.6),
    paired(line('M12 -12L12 0M16 -7L16 2', BONE, 1.3)),
  ],
  teeth: (): Drawing => [
    hide(star(0, 0, 19, 13.5, 10), GRANITE),
    hide(oval(0, 0, 12), PAPER),
    times(8, (i) => place({ turn: i * 0.785 }, line('M2 -5L6 -10', INK, 1))),
    flat(box(-3, -3, 6, 6), INK),
  ],
  saw: (): Drawing =>
    place(
      { turn: -0.35 },
      hide('M-15 1L15 1L15 7L12 13L9 7L6 13L3 7L0 13L-3 7L-6 13L-9 7L-12 13L-15 7Z', FROST),
      rod('M-15 8L-13 -12M15 8L13 -12M-14 -6L14 -6', OCHRE, 2.6),
    ),
  rope: (): Drawing => [
    paired(rod('M19 6Q12 4 5 0', PAPER, 5), line('M5 -1L1 -5M5 0L1 0M5 1L2 5M11 1L9 4M15 3L13 6', BONE, 1.2)),
    line('M0 -9L0 -17M-6 -8L-10 -14M6 -8L10 -14M0 9L0 16', BONE, 1.8),
  ],
  roadblock: (): Drawing => [
    paired(rod('M16 16L4 -13M4 16L16 -13', OCHRE, 3)),
    hide(box(-19, -3, 38, 7), PAPER),
    [-13, -2, 9].map((x) => flat(`M${x} -3L${x + 6} -3L${x + 3} 4L${x - 3} 4Z`, CINNABAR)),
  ],
  embers: (): Drawing => [
    glow(0, 0, 22, '#ffb45a', 0.9),
    hide(box(-8, -15, 16, 30), '#ffb45a'),
    flat('M-8 -3L8 -9L8 -5L-8 1ZM-8 8L8 2L8 6L-8 12Z', BONE),
    hide(box(-12, -19, 24, 5) + box(-12, 14, 24, 5), OCHRE),
    chain('-15 -8 -17 2 -14 11', 4),
  ],
};

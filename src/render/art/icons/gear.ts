import type { GearId } from '../../../data/ids';
import { TAU } from '../../maths';
import { box, oval, stroke } from '../geometry';
import { glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { chain, coin, flame, lotus, tassel } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  GOLD,
  INDIGO,
  JADE,
  OCHRE,
  PAPER,
  PLUM,
  ROSE,
  SOOT,
  STEEL,
  WINE,
  WOOD,
} from '../palette';
import type { Cloth } from '../puppets/limbs';
import { brush, mourningStaff, sword } from '../puppets/props';
import { taiji } from './purses';

/** A puppet's prop, laid corner to corner. */
function diagonal(prop: Drawing, middle: number): Drawing {
  return place({ turn: TAU / 8 - 0.2, scale: 0.7 }, place({ x: -middle * 0.2, y: middle }, prop));
}

function garment({ colour, trim, pattern }: Cloth): Drawing {
  return [
    paired(hide('M4 -15L19 -9L18 5L7 1Z', colour, pattern), hide('M17 -10L20 -9L19 6L16 4.6Z', trim)),
    hide('M-7 -16L7 -16L8 0L13 18L-13 18L-8 0Z', colour, pattern),
    rod('M-5 -16L4 -5M5 -16L0 -10M-8 1L8 1', trim, 2),
  ];
}

export const GEAR_ICONS: Record<GearId, () => Drawing> = {
  peach_sword: () => diagonal(sword(blended(OCHRE, ROSE, 0.5)), 20),
  ghost_claws: () =>
    place(
      { turn: 0.5 },
      [-0.42, -0.14, 0.14, 0.42].map((turn) =>
        place(
          { y: 8, turn },
          hide(stroke('0 -14 0 -22 5 -28', 3.8, 3, 0), BONE),
          hide(stroke('0 -2 -1 -10 0 -16', 5, 4.6, 4), PLUM),
        ),
      ),
      hide(stroke('5 7 13 5 16 -3', 6, 4, 0), BONE),
      hide('M-8 1Q0 -3 8 1L5 14L-5 14Z', PLUM, 'scale'),
      hide(box(-7, 12, 14, 5), GOLD),
    ),
  mourning_staff: () => diagonal(mourningStaff(), 16),
  soul_chain: () => [
    place({ scale: 1.5 }, chain('-10 10 -10 0 -6 -8 2 -10 6 -5', 11)),
    hide(stroke('9 -7 10 6 4 15 -3 8', 3.4, 4.4, 4, 0), STEEL),
  ],
  judge_brush: () => diagonal(place({ wide: 1.3 }, brush()), 19),
  hemp_robe: () => garment({ colour: blended(PAPER, OCHRE, 0.4), trim: WOOD, pattern: 'weave' }),
  paper_armor: () => garment({ colour: BONE, trim: INDIGO, pattern: 'scale' }),
  official_robe: () => garment({ colour: CINNABAR, trim: GOLD, pattern: 'cloud' }),
  rebirth_cloak: () => [
    hide('M-6 -14L6 -14Q13 -2 19 15Q9 13 0 19Q-9 13 -19 15Q-13 -2 -6 -14Z', PLUM, 'cloud'),
    hide('M-10 -19L0 -15L10 -19L8 -10L0 -8L-8 -10Z', GOLD),
    place({ y: 4 }, taiji(6.6)),
  ],
  coin_string: () => [
    rod('M13 -18L-13 14', CINNABAR, 1.6),
    tassel(-13, 11, 9),
    [8, 0, -8].map((x) => coin(x, -x * 1.15 - 1, 8)),
  ],
  soul_bell: () => [
    rod('M0 -6L0 -19M-5 -19Q0 -10 5 -19', OCHRE, 2),
    hide(oval(0, 15, 3.6), WINE),
    hide('M-15 13Q-10 8 -10 1Q-9 -9 0 -9Q9 -9 10 1Q10 8 15 13Z', GOLD, 'fret'),
  ],
  lotus_lamp: () => [
    hide('M-3 6L3 6L4 14L11 18L-11 18L-4 14Z', GOLD),
    flame(0, -3, 18, GOLD),
    lotus(0, 9, 34, ROSE),
  ],
  yama_seal: () => [
    glow(0, 0, 20, GOLD),
    hide('M-9 0Q-14 -12 -4 -11Q-2 -20 7 -17L12 -13L7 -9L9 0Z', JADE, 'scale'),
    hide(box(-15, -1, 30, 14), GOLD, 'fret'),
    hide(box(-15, 13, 30, 4), CINNABAR),
    line(oval(5, -14.4, 0.5), SOOT, 1),
  ],
};

import type { SkillId } from '../../../data/ids';
import { box, oval, spiral, spread, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, type Drawing } from '../marks';
import { cloud, coin, flame, ingot, lotus } from '../motifs';
import {
  AZURE,
  BONE,
  CINNABAR,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  ROSE,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
  type Colour,
} from '../palette';
import { PURSE_ICONS } from './purses';

function shield(colour: Colour): Drawing {
  return hide('M0 -18Q7 -12 15 -13Q17 10 0 19Q-17 10 -15 -13Q-7 -12 0 -18Z', colour, 'scale');
}

function shade(x: number, y: number, scale: number, colour: Colour): Drawing {
  return place(
    { x, y, scale },
    hide('M-9 -3C-9 -17 9 -17 9 -3Q9 12 -4 14Q-11 15 -15 10Q-8 9 -9 -3Z', colour),
    flat(oval(-2, -5, 1.4, 2) + oval(4, -5, 1.4, 2), INK),
  );
}

function eaves(y: number, half: number): Drawing {
  return place(
    { y, scale: half / 18 },
    hide('M-18 -3Q-9 -2 -6 -10L6 -10Q9 -2 18 -3Q16 2 10 2L-10 2Q-16 2 -18 -3Z', PINE),
  );
}

export const SKILL_ICONS: Record<SkillId, () => Drawing> = {
  ghost_claw: () =>
    [-10, 0, 10].map((x) =>
      hide(stroke(`${x + 8} -17 ${x + 1} -2 ${x - 8} 17`, 0, 6.4, 0), x ? CINNABAR : EMBER),
    ),
  wraith_bite: () => [
    hide('M-18 -4Q0 -22 18 -4Q14 17 0 17Q-14 17 -18 -4Z', WINE),
    paired(
      hide('M7 -12L14 -8L10 7Z', BONE),
      hide('M0 -13L6.6 -12L3.4 -4Z', BONE),
      hide('M1 16L8 14.6L5 4Z', BONE),
    ),
  ],
  yama_wrath: () => [
    paired(flame(11, -2, 19)),
    flame(0, -6, 16),
    hide('M-13 -8L13 -8Q16 17 0 18Q-16 17 -13 -8Z', CINNABAR),
    paired(hide('M2 2L11 -3Q11 5 2 2Z', LIGHT), flat(stroke('1 0 6 -4 13 -7', 2, 3, 0), INK)),
    hide('M-7 13Q0 5 7 13Z', BONE),
  ],
  magic_shield: () => [shield(AZURE), hide(oval(0, 0, 5), GOLD)],
  spirit_guard: () => [
    hide(star(0, 0, 20, 13, 10), FROST),
    place({ scale: 0.78 }, shield(INDIGO)),
    flame(0, 8, 17, JADE),
  ],
  golden_body: () => [
    line(oval(0, -7, 11), EMBER, 1.8),
    lotus(0, 19, 30, ROSE),
    hide('M-4 -4L4 -4Q10 -2 10 6Q17 9 14 13L-14 13Q-17 9 -10 6Q-10 -2 -4 -4Z', GOLD),
    hide(oval(0, -8, 5.4), GOLD),
    line('M-6 3Q0 10 6 3', OCHRE, 1),
  ],
  soul_sense: () => [
    rod('M0 -13L0 -18M-9 -11L-12 -15M9 -11L12 -15', GOLD, 1.6),
    hide('M-19 2Q0 -18 19 2Q0 19 -19 2Z', BONE),
    hide(oval(0, 1, 8), PINE),
    flame(0, 7, 12, JADE),
  ],
  soul_trace: () => [
    rod('M-16 16Q-20 4 -9 6Q-1 14 2 4', CINNABAR, 1.6),
    shade(6, -3, 1, JADE),
    rod('M-3 0Q6 4 15 0', CINNABAR, 1.6),
  ],
  myriad_return: () => [shade(-9, -5, 0.75, AZURE), shade(11, -5, 0.75, ROSE), shade(2, 5, 0.95, JADE)],
  wind_walk: () => [
    rod('M-18 -9L-9 -9M-20 -2L-9 -2', JADE, 1.6),
    place({ x: 5, y: -5, scale: 0.72, turn: 0.15 }, PURSE_ICONS.stamina()),
    cloud(0, 13, 40, JADE),
  ],
  ghost_step: () => [shade(-7, 0, 0.95, STONE), shade(0, 0, 1, PLUM), shade(8, 0, 1.05, FROST)],
  blink: () => [
    hide(oval(0, 0, 16), INDIGO),
    line(spiral(0, 0, 14, 2, 0, 50), JADE, 1.8),
    hide(star(9, -9, 11, 3, 4), LIGHT),
  ],
  master_builder: () => [
    hide(box(-10, -2, 20, 16), CINNABAR),
    hide(box(-4, 3, 8, 11), LIGHT),
    hide(box(-15, 13, 30, 4), STONE),
    eaves(-4, 20),
  ],
  reinforce: () => [
    hide(box(-4, 4, 8, 15), CINNABAR),
    hide('M-12 -6L-7 -6L-7 -2L7 -2L7 -6L12 -6Q12 4 5 4L-5 4Q-12 4 -12 -6Z', GOLD),
    hide('M-19 -15L19 -15Q19 -6 12 -6L-12 -6Q-19 -6 -19 -15Z', PINE, 'fret'),
  ],
  divine_craft: () => [
    glow(0, 0, 20, GOLD, 0.7),
    place(
      { turn: 0.5 },
      rod('M-3 -16L-3 19', WOOD, 2.6),
      hide('M-7 -12L2 -11Q8 -13 10 -19Q21 -6 10 6Q8 -1 2 -3L-7 -3Z', STEEL),
    ),
    hide(star(-12, -9, 7, 2, 4), GOLD),
  ],
  stewardship: () => [
    hide(box(-18, -13, 36, 26), SOOT),
    spread(-12, 12, 4).map((x, i) => [
      line(`M${x} -13L${x} 13`, PAPER),
      [-9, i % 2 ? 0 : 5, 9].map((y) => flat(oval(x, y, 3, 1.9), y < -5 ? CINNABAR : GOLD)),
    ]),
    rod(`${box(-18, -13, 36, 26)}M-18 -4.6L18 -4.6`, OCHRE, 1.8),
  ],
  trade_mastery: () => [
    rod('M0 -17L0 16M-7 17L7 17M-13 -11L13 -11', OCHRE, 2),
    paired(line('M7 4L13 -11L19 4', WOOD, 1), hide('M6 4L20 4Q13 13 6 4Z', GOLD)),
    coin(0, -12, 4.4),
  ],
  nether_commerce: () => [place({ y: -10, scale: 0.55 }, PURSE_ICONS.coins()), ingot(0, 17, 36)],
};

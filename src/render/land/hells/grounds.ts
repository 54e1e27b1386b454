import type { DepthId } from '../../../data/ids';

/** What each depth's floor is grained with, and what lies about on it: SVG paths, the second up to 60 units tall. */

const GRAINS = {
  ripples: 'q16 -7 32 0t32 0',
  cracks: 'l18 -5l10 7l20 -4l14 6m-34 -2l-4 10',
  glints: 'l34 -12m-14 12l34 -12',
  flags: 'h60l-10 14h-50m30 -14l-8 14',
  prints: 'q-6 -9 4 -12m4 0q10 3 4 12m20 6q-6 -9 4 -12m4 0q10 3 4 12',
};

export const OUTLINES = {
  crystals: 'M-26 0l-4 -26l14 10l6 -42l16 30l12 -14l8 42Z',
  hooks: 'M-3 0v-38q0 -22 20 -20q12 4 8 20q-4 -14 -12 -13q-10 1 -10 15V0Z',
  spools: 'M-18 0v-6h6v-26h-6v-6h36v6h-6v26h6v6ZM-12 -24l24 4M-12 -15l24 4',
  briars: 'M-4 0l-2 -16l-22 -14l20 4l-6 -26l13 20l7 -28l2 32l20 -12l-20 24l-2 16Z',
  puffs: 'M-26 0q-10 -16 6 -20q0 -18 16 -14q12 -14 20 4q16 2 8 16q10 12 -4 14Z',
  flames: 'M-16 0q-10 -16 2 -30q2 12 8 12q-4 -24 12 -38q-2 20 8 28q10 14 2 28Z',
  knives: 'M-5 0v-42q2 -12 11 -18q2 30 -1 60ZM-22 0l-8 -34q10 10 16 34Z',
  bones: 'M-26 0q-4 -30 14 -40q-10 18 -8 40ZM-8 0q-2 -26 14 -34q-10 16 -8 34ZM10 0q0 -18 14 -24q-8 12 -8 24Z',
  stones: 'M-30 0l2 -20l16 -16l22 2l16 14l4 20ZM-12 -36l8 18l30 -2',
  graves: 'M-20 0v-8h6v-34q14 -16 28 0v34h6v8ZM0 -40v26',
  stakes: 'M-22 0v-40l4 -8l4 8v10h28v-10l4 -8l4 8V0h-8v-22h-28V0Z',
};

const ground = (
  grain: keyof typeof GRAINS,
  lying: keyof typeof OUTLINES,
): { grain: string; lying: string } => ({
  grain: GRAINS[grain],
  lying: OUTLINES[lying],
});

export const GROUNDS: Record<DepthId, ReturnType<typeof ground>> = {
  rift: ground('cracks', 'crystals'),
  tongue: ground('ripples', 'hooks'),
  scissors: ground('glints', 'spools'),
  ironTree: ground('cracks', 'briars'),
  mirror: ground('glints', 'crystals'),
  steamer: ground('flags', 'puffs'),
  pillar: ground('flags', 'flames'),
  blades: ground('cracks', 'knives'),
  ice: ground('glints', 'crystals'),
  oil: ground('ripples', 'flames'),
  oxPit: ground('prints', 'bones'),
  boulder: ground('cracks', 'stones'),
  mortar: ground('flags', 'bones'),
  bloodPool: ground('ripples', 'bones'),
  wrongful: ground('flags', 'graves'),
  rack: ground('flags', 'stakes'),
  volcano: ground('cracks', 'flames'),
  millstone: ground('cracks', 'stones'),
  saw: ground('flags', 'knives'),
};

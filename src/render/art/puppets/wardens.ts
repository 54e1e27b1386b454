import type { DepthId } from '../../../data/ids';
import {
  AZURE,
  BONE,
  CINNABAR,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  JADE,
  MOSS,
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
} from '../palette';
import { batWings, featherWings, fireHalo, floatingScarf, halo, pennants, shardFan, whipTail } from './backs';
import { apeHead, birdHead, boarHead, catHead, dragonHead, horseHead, oxHead } from './beastHeads';
import {
  bristlingBeard,
  calmFace,
  fierceFace,
  hollowFace,
  longBeard,
  longTongue,
  looseHair,
  skullFace,
  wildHair,
} from './faces';
import { carve, type Figure } from './figure';
import {
  antlers,
  beadCrown,
  bun,
  fireCrown,
  gauzeCap,
  headcloth,
  helmet,
  horns,
  skullCrown,
  spikedCrown,
} from './hats';
import { INSTRUMENTS } from './instruments';
import { armour, brute, gown, robe } from './outfits';
import type { Puppet } from './rig';

const WARDEN_SCALE = 1.3;

const WARDENS: Record<DepthId, () => Figure> = {
  rift: () => ({
    outfit: armour(PLUM, JADE, STONE),
    head: [wildHair(JADE), fierceFace(STONE, JADE), horns(GOLD)],
    back: batWings(PLUM),
  }),
  tongue: () => ({
    outfit: brute(MOSS, CINNABAR),
    head: [wildHair(EMBER), fierceFace(MOSS, EMBER), longTongue(18), horns()],
    back: floatingScarf(CINNABAR),
  }),
  scissors: () => ({
    outfit: gown({ colour: WINE, trim: STEEL, pattern: 'blossom' }, BONE),
    head: [hollowFace(BONE, ROSE), looseHair(BONE), bun(BONE, CINNABAR)],
    back: floatingScarf(CINNABAR),
  }),
  ironTree: () => ({
    outfit: armour(STONE, MOSS, PINE),
    head: [antlers(STEEL), fierceFace(PINE, BONE), longBeard(MOSS)],
  }),
  mirror: () => ({
    outfit: robe({ colour: STEEL, trim: INDIGO, pattern: 'coin' }, FROST, 1.2),
    head: [calmFace(FROST), longBeard(SOOT, 28), gauzeCap(INDIGO, FROST)],
    back: halo(FROST),
  }),
  steamer: () => ({
    outfit: brute(ROSE, BONE, PAPER),
    head: [boarHead(ROSE)],
    back: floatingScarf(BONE),
    tail: whipTail(ROSE, SOOT),
  }),
  pillar: () => ({
    outfit: armour(OCHRE, CINNABAR, EMBER),
    head: [fierceFace(EMBER, SOOT), bristlingBeard(WINE), helmet(GOLD, CINNABAR)],
    back: pennants(CINNABAR),
  }),
  blades: () => ({
    outfit: armour(STEEL, INDIGO, AZURE),
    head: birdHead(AZURE, CINNABAR),
    back: featherWings(STEEL),
  }),
  ice: () => ({
    outfit: gown({ colour: FROST, trim: AZURE, pattern: 'snow' }, BONE),
    head: [calmFace(BONE, FROST), looseHair(FROST), spikedCrown(FROST)],
    back: shardFan(AZURE),
  }),
  oil: () => ({
    outfit: brute(GOLD, SOOT, WINE),
    head: [wildHair(SOOT), fierceFace(GOLD, CINNABAR), bristlingBeard(CINNABAR), headcloth(CINNABAR)],
    back: fireHalo(GOLD),
  }),
  oxPit: () => ({
    outfit: brute(WINE, GOLD, SOOT),
    head: oxHead(WINE, GOLD),
    back: pennants(SOOT),
    tail: whipTail(WINE, EMBER),
  }),
  boulder: () => ({ outfit: brute(STONE, OCHRE, MOSS), head: apeHead(STEEL), back: shardFan(STONE) }),
  mortar: () => ({ outfit: armour(WOOD, PINE, STONE), head: horseHead(STONE, BONE), back: pennants(PINE) }),
  bloodPool: () => ({
    outfit: gown({ colour: CINNABAR, trim: WINE, pattern: 'wave' }, BONE),
    head: [calmFace(BONE), looseHair(WINE), skullCrown()],
    back: halo(CINNABAR),
  }),
  wrongful: () => ({
    outfit: robe({ colour: BONE, trim: SOOT, pattern: 'fret' }, BONE, 1.15),
    head: [skullFace(), gauzeCap(SOOT, BONE)],
    back: fireHalo(JADE),
  }),
  rack: () => ({
    outfit: armour(SOOT, WINE, GOLD),
    head: [wildHair(WINE), catHead(GOLD)],
    back: batWings(WINE),
    tail: whipTail(GOLD, SOOT),
  }),
  volcano: () => ({
    outfit: brute(SOOT, EMBER, CINNABAR),
    head: [fireCrown(EMBER), fierceFace(CINNABAR, GOLD), bristlingBeard(EMBER)],
    back: fireHalo(EMBER),
  }),
  millstone: () => ({
    outfit: armour(PINE, GOLD, JADE),
    head: [antlers(GOLD), dragonHead(PINE, CINNABAR)],
    back: floatingScarf(GOLD),
    tail: whipTail(PINE, CINNABAR),
  }),
  saw: () => ({
    outfit: armour(SOOT, CINNABAR, INDIGO),
    head: [fierceFace(INDIGO, BONE), longBeard(CINNABAR, 28), beadCrown()],
    back: [fireHalo(PLUM), pennants(GOLD)],
  }),
};

/** The boss of a depth, with the instrument of its hell in hand. */
export function warden(depth: DepthId): Puppet {
  return carve({ ...WARDENS[depth](), prop: INSTRUMENTS[depth](), scale: WARDEN_SCALE });
}

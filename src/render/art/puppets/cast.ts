import type { SpeakerId } from '../../../data/ids';
import { oval, spread } from '../geometry';
import { hide, line } from '../marks';
import { lantern } from '../motifs';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  EMBER,
  GOLD,
  INDIGO,
  JADE,
  LIGHT,
  MOSS,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  SKIN,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
} from '../palette';
import { gourd, halo, peddlersPack, whipTail } from './backs';
import { horseHead, oxHead } from './beastHeads';
import { diting } from './creatures';
import { bristlingBeard, calmFace, fierceFace, longBeard, longTongue, sereneFace } from './faces';
import { carve } from './figure';
import { bun, gauzeCap, headcloth, leafCrown, meritCap, runnerCap, strawHat, tallHat } from './hats';
import { oldYama } from './oldYama';
import { armour, brute, gown, robe, tunic } from './outfits';
import {
  brush,
  glaive,
  gong,
  hammer,
  lanternOnPole,
  mourningStaff,
  palaceLantern,
  rattleDrum,
  register,
  ringedStaff,
  shackles,
  soupBowl,
  sword,
  trident,
} from './props';
import type { Puppet } from './rig';

const RUDDY = blended(SKIN, CINNABAR, 0.5);
const SILVER = blended(BONE, STEEL, 0.4);

/** Everyone who has lines to speak. */
export const CAST: Record<SpeakerId, () => Puppet> = {
  ruler: () =>
    carve({
      outfit: robe({ colour: CINNABAR, trim: GOLD, pattern: 'cloud' }),
      head: [calmFace(), gauzeCap()],
      ...lanternOnPole(palaceLantern()),
    }),
  courier: () =>
    carve({
      outfit: tunic({ colour: INDIGO, trim: CINNABAR, pattern: 'snow' }),
      head: [calmFace(blended(SKIN, JADE, 0.3)), runnerCap()],
      ...lanternOnPole(lantern(0, 0, 7, GOLD)),
      scale: 0.94,
    }),
  mengpo: () =>
    carve({
      outfit: gown({ colour: PINE, trim: PAPER, pattern: 'blossom' }),
      head: [sereneFace(SKIN, SILVER), bun(SILVER), headcloth(WINE)],
      prop: soupBowl(),
      extras: gourd(-15, -42),
      stoop: 0.2,
      scale: 0.92,
    }),
  judge: () =>
    carve({
      outfit: robe({ colour: PLUM, trim: GOLD, pattern: 'fret' }, SKIN, 1.15),
      head: [calmFace(), longBeard(SOOT, 26), gauzeCap(SOOT, PLUM)],
      prop: brush(),
      extras: register(),
    }),
  whiteWuchang: () =>
    carve({
      outfit: robe({ colour: BONE, trim: STEEL, pattern: 'coin' }, BONE, 0.85),
      head: [sereneFace(BONE, SOOT), longTongue(20), tallHat(BONE)],
      prop: mourningStaff(),
      scale: 1.05,
    }),
  blackWuchang: () =>
    carve({
      outfit: robe({ colour: SOOT, trim: STONE, pattern: 'coin' }, STONE, 1.3),
      head: [fierceFace(STONE, BONE, false), tallHat(SOOT)],
      ...shackles(),
      scale: 0.92,
    }),
  oxHead: () =>
    carve({
      outfit: armour(PINE, CINNABAR, OCHRE),
      head: oxHead(OCHRE),
      prop: trident(),
      tail: whipTail(OCHRE, SOOT),
      scale: 1.08,
    }),
  horseFace: () =>
    carve({
      outfit: armour(INDIGO, EMBER, PAPER),
      head: horseHead(PAPER, WINE),
      prop: glaive(),
      scale: 1.08,
    }),
  dizang: () =>
    carve({
      outfit: robe({ colour: GOLD, trim: CINNABAR, pattern: 'fret' }),
      head: [sereneFace(SKIN), leafCrown()],
      prop: ringedStaff(),
      back: halo(LIGHT),
      extras: spread(0, 1, 7).map((t) => hide(oval(6 + 8 * Math.sin(t * 2.2), -74 + t * 20, 1.7), WOOD)),
    }),
  diting,
  zhongkui: () =>
    carve({
      outfit: robe({ colour: WINE, trim: AZURE, pattern: 'coin' }, RUDDY, 1.45),
      head: [fierceFace(RUDDY, SOOT, false), bristlingBeard(SOOT), gauzeCap(SOOT, CINNABAR)],
      prop: sword(),
      scale: 1.08,
    }),
  oldYama,
  peddler: () =>
    carve({
      outfit: tunic({ colour: MOSS, trim: OCHRE, pattern: 'weave' }),
      head: [sereneFace(SKIN, SOOT), longBeard(SOOT, 7), strawHat()],
      prop: rattleDrum(),
      back: peddlersPack(),
      stoop: 0.1,
      scale: 0.95,
    }),
  smith: () =>
    carve({
      outfit: brute(RUDDY, INDIGO, WOOD),
      head: [fierceFace(RUDDY, SOOT, false), bristlingBeard(EMBER), bun(SOOT), headcloth(INDIGO)],
      prop: hammer(),
      extras: [hide('M5 -68L16 -66Q25 -48 21 -22L4 -20Z', WOOD, 'dot'), line('M5 -68L-2 -77', WOOD, 1.4)],
    }),
  auctioneer: () =>
    carve({
      outfit: robe({ colour: AZURE, trim: GOLD, pattern: 'coin' }, SKIN, 1.35),
      head: [
        calmFace(),
        longBeard(SOOT, 6),
        line(oval(5.4, -15.6, 3.5) + 'M2 -16L-3 -15', GOLD, 0.8),
        meritCap(WINE),
      ],
      ...gong(),
      scale: 0.96,
    }),
};

import type { GhostId } from '../../../data/ids';
import { oval, spread, stroke } from '../geometry';
import { flat, hide, line, place, rod } from '../marks';
import { flame, lantern, skull } from '../motifs';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  INK,
  JADE,
  MOSS,
  OCHRE,
  PAPER,
  PINE,
  PLUM,
  ROSE,
  SKIN,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
} from '../palette';
import { batWings, floatingScarf, foxTails, gourd, whipTail } from './backs';
import { apeHead, catHead, foxHead } from './beastHeads';
import { wisp } from './creatures';
import {
  calmFace,
  fierceFace,
  hollowFace,
  longBeard,
  longTongue,
  looseHair,
  sereneFace,
  skullFace,
  wildHair,
} from './faces';
import { carve } from './figure';
import { bun, charmedHat, horns, paperCap, skullCrown, spikedCrown } from './hats';
import { armour, brute, gown, reaching, robe, shroud, starved, tunic } from './outfits';
import { club, held, lanternOnPole, roundFan, sabre, shaft, sword, trident, whisk } from './props';
import type { Puppet } from './rig';

const SALLOW = blended(MOSS, PAPER, 0.5);
const PALLID = blended(FROST, BONE, 0.4);
const MANDARIN = { colour: INDIGO, trim: JADE, pattern: 'cloud' } as const;

/** What haunts the roads. */
export const GHOSTS: Record<GhostId, () => Puppet> = {
  hungryGhost: () =>
    carve({
      outfit: starved(SALLOW, WOOD, 15),
      head: [
        place({ scale: 0.8, y: -6 }, wildHair(OCHRE)),
        hollowFace(SALLOW, EMBER),
        place({ x: 10, y: -6, turn: 1.3 }, flame(0, 0, 14)),
      ],
      prop: [hide('M-4 -11L4 -11L6 -8L8 -11L14 -11Q12 -3 5 -3Q-2 -3 -4 -11Z', STEEL)],
      stoop: 0.25,
      scale: 0.92,
    }),
  hangedGhost: () =>
    carve({
      outfit: shroud({ colour: BONE, trim: STEEL, pattern: 'snow' }, PALLID),
      head: [
        rod('M-4 -2Q-18 -22 -16 -48L-21 -54M-16 -48L-14 -56', OCHRE, 1.8),
        hollowFace(PALLID, CINNABAR),
        looseHair(),
        longTongue(26),
        rod('M-5 0L4 1', OCHRE, 2.4),
      ],
      stoop: 0.3,
    }),
  drownedGhost: () =>
    carve({
      outfit: shroud({ colour: darker(AZURE, 0.2), trim: MOSS, pattern: 'wave' }, JADE),
      head: [
        hollowFace(JADE, FROST),
        looseHair(PINE),
        hide('M-20 -22Q-14 -36 0 -34Q14 -36 20 -24Q12 -27 7 -23Q0 -27 -6 -22Q-12 -26 -20 -22Z', MOSS),
        rod('M0 -34Q0 -41 5 -43', MOSS, 1.2),
      ],
      extras: [
        [24, -40, 2.4],
        [30, -28, 1.6],
        [20, -20, 2],
        [-24, -52, 2],
      ].map(([x, y, radius]) => line(oval(x, y, radius), FROST, 0.7)),
      stoop: 0.12,
    }),
  headlessGhost: () =>
    carve({
      outfit: armour(STONE, WINE, PALLID),
      head: [flame(0, -1, 24, JADE), hide(oval(0, -2, 6.6, 2.2), WINE)],
      prop: sabre(),
      hanging: {
        from: { x: 0, y: 4 },
        drawing: [
          hide(stroke('0 0 2 6 2 13', 2, 3, 8), SOOT),
          place({ x: 2, y: 34, scale: 0.85 }, fierceFace(PALLID, SOOT, false)),
        ],
      },
    }),
  paintedSkin: () =>
    carve({
      outfit: gown({ colour: ROSE, trim: PLUM, pattern: 'blossom' }, MOSS),
      head: [fierceFace(MOSS, SOOT), looseHair(), bun(SOOT, ROSE)],
      prop: [held(shaft(14, 6)), place({ x: 4, y: -13, turn: 0.2, scale: 0.9 }, calmFace(BONE))],
    }),
  foxSpirit: () =>
    carve({
      outfit: gown({ colour: PLUM, trim: GOLD, pattern: 'cloud' }, BONE),
      head: foxHead(EMBER),
      prop: roundFan(BONE),
      tail: foxTails(EMBER),
    }),
  jiangshi: () =>
    carve({
      outfit: { ...robe(MANDARIN), ...reaching(MANDARIN, SALLOW) },
      head: [hollowFace(SALLOW, CINNABAR), charmedHat()],
      gait: 'hop',
    }),
  yaksha: () =>
    carve({
      outfit: brute(AZURE, CINNABAR),
      head: [wildHair(CINNABAR), fierceFace(AZURE, CINNABAR), horns()],
      prop: trident(),
      back: batWings(INDIGO),
    }),
  paperMan: () =>
    carve({
      outfit: tunic({ colour: BONE, trim: ROSE, pattern: 'coin' }, BONE, 0.9),
      head: [calmFace(BONE), paperCap()],
      prop: held(
        shaft(52, 24, PAPER),
        [2, 7, 12].map((x) =>
          hide(
            stroke(`${x} -50 ${x + 3} -38 ${x + 1} -26 ${x + 5} ${x - 24}`, 4, 4, 4, 2),
            x === 7 ? ROSE : BONE,
          ),
        ),
        rod('M-2 -50L16 -50', PAPER, 1.2),
      ),
      gait: 'hop',
      scale: 0.9,
    }),
  wisp,
  tigerThrall: () =>
    carve({
      outfit: { ...tunic({ colour: EMBER, trim: SOOT, pattern: 'tiger' }, PALLID) },
      head: [hollowFace(PALLID, GOLD), place({ x: -1, y: -19, scale: 0.85, turn: -0.15 }, catHead(GOLD))],
      tail: whipTail(GOLD, BONE),
      ...lanternOnPole(lantern(0, 0, 6, JADE)),
      stoop: 0.15,
      scale: 0.94,
    }),
  mountainImp: () =>
    carve({
      outfit: brute(blended(WOOD, OCHRE, 0.4), MOSS, MOSS),
      head: apeHead(PAPER),
      prop: club(),
      tail: whipTail(WOOD, PAPER),
      gait: 'hop',
      stoop: 0.15,
      scale: 0.88,
    }),
  boneDemon: () =>
    carve({
      outfit: {
        ...starved(BONE, PLUM, 0),
        body: [
          gown({ colour: PLUM, trim: STEEL, pattern: 'snow' }).body,
          hide(oval(1, -66, 11, 11), INK),
          spread(-73, -60, 4).map((y) =>
            line(`M-8 ${y.toFixed(1)}Q1 ${(y + 4).toFixed(1)} 10 ${y.toFixed(1)}`, BONE, 1.7),
          ),
        ],
        leg: undefined,
      },
      head: [skullFace(ROSE), bun(SOOT, CINNABAR)],
      prop: sword(BONE),
      back: floatingScarf(STEEL),
    }),
  rakshasa: () =>
    carve({
      outfit: brute(CINNABAR, PINE, GOLD),
      head: [wildHair(PINE), fierceFace(CINNABAR, GOLD), skullCrown()],
      prop: sabre(),
      extras: [skull(8, -68, 3), skull(14, -61, 3)],
      scale: 1.08,
    }),
  wraith: () =>
    carve({
      outfit: shroud({ colour: CINNABAR, trim: SOOT, pattern: 'cloud' }, BONE),
      head: [
        place({ scale: 1.25 }, wildHair(SOOT)),
        hollowFace(BONE, CINNABAR),
        looseHair(),
        flat('M4 -12L5.6 -12L4.6 -4Z', CINNABAR),
        place({ y: -8, scale: 0.7 }, spikedCrown(GOLD)),
      ],
      back: [flame(-28, -4, 20, CINNABAR), flame(36, -26, 16, CINNABAR)],
      scale: 1.12,
    }),
  hermit: () =>
    carve({
      outfit: robe({ colour: blended(JADE, PAPER, 0.55), trim: INDIGO, pattern: 'cloud' }),
      head: [sereneFace(SKIN, BONE), longBeard(BONE, 28), bun(BONE)],
      prop: whisk(),
      extras: gourd(-17, -44),
    }),
};

import { gain, give, type Effect } from '../effects';
import type { SkillId } from '../ids';
import type { PiecePlace } from '../pieces/types';
import { t, type Text } from '../text';
import type { Modifier } from '../vocabulary';

/* The Long Descent: all eighteen floors on one life, with nothing but what is found on the way. */

export const DESCENT = {
  level: 10,
  skills: ['ghost_claw', 'wraith_bite', 'magic_shield'] satisfies SkillId[],
  soulPower: 60,
  items: { pill_mend: 1 },
  /** Nobody learns or rests much on the way down. */
  modifiers: [
    { stat: 'expGain', times: 0 },
    { stat: 'maxStamina', times: 0.3 },
  ] satisfies Modifier[],
  /** The share of health mended on any stairs, and by passing up an offer. */
  mends: 0.3,
  passing: 0.1,
  /** The places of the first offers, and then of the rest in turn. There is no road to build on. */
  offers: {
    opening: ['belt', 'die'] as readonly PiecePlace[],
    cycle: ['belt', 'die'] as readonly PiecePlace[],
  },
  /** The floors beaten at which the belt grows. */
  beltGrows: [6, 12],
  /** Each curse taken leaves this share of full health. */
  curse: 0.95,
  /** On the first floor, and added with each after it. */
  wardenHealth: { first: 0.9, each: 0.16 },
  enemyAttack: { first: 0.55, each: 0.03 },
  hazard: { first: 0.35, each: 0.015 },
};

export interface Stairs {
  name: Text;
  line: Text;
  /** For the rest of the descent, and for the floor that they lead to. */
  modifiers?: readonly Modifier[];
  floorModifiers?: readonly Modifier[];
  /** At their foot. */
  effects?: readonly Effect[];
  /** More offers, once that floor is beaten. */
  offers?: number;
}

const ALL_STAIRS = {
  spring: {
    name: t('泉边的石阶', 'Steps by a Spring'),
    line: t('多回复三成生命。', 'Mend another 30% of your health.'),
    effects: [{ type: 'heal', share: 0.3 }],
  },
  armoury: {
    name: t('刑具库的后门', 'The Armoury’s Back Stairs'),
    line: t('此后伤害多百分之七。', '7% more damage from now on.'),
    modifiers: [{ stat: 'damage', times: 1.07 }],
  },
  wardrobe: {
    name: t('寿衣铺的梯子', 'The Shroud-Maker’s Ladder'),
    line: t('此后所受的伤少百分之五。', '5% less harm from now on.'),
    modifiers: [
      { stat: 'hazard', times: 0.95 },
      { stat: 'enemyAttack', times: 0.95 },
    ],
  },
  dispensary: {
    name: t('药房的暗道', 'The Dispensary Chute'),
    line: t('得一颗回魂丹、一颗定魂骰。', 'A Mending Pill and a Fated Die.'),
    effects: [give('pill_mend'), give('dice_fixed')],
  },
  teaRoom: {
    name: t('狱卒的茶水间', 'The Gaolers’ Tea Room'),
    line: t('体力回满，魂力 +50。', 'Full stamina, and 50 soul power.'),
    effects: [gain('stamina', 1000), gain('soulPower', 50)],
  },
  sheer: {
    name: t('一跃而下', 'Straight Down'),
    line: t(
      '下一位狱主的生命多三成；胜了多一次三选一。',
      'The next warden has 30% more health. Beat it for a second offer.',
    ),
    floorModifiers: [{ stat: 'wardenHealth', times: 1.3 }],
    offers: 1,
  },
} satisfies Record<string, Stairs>;
export type StairsId = keyof typeof ALL_STAIRS;
export const STAIRS: Record<StairsId, Stairs> = ALL_STAIRS;
export const STAIRS_IDS = Object.keys(STAIRS) as StairsId[];

export interface StartingDie {
  name: Text;
  /** The page offers it after this many wins. */
  wins: number;
  chisel: string | null;
  /** The carving on each face, by its number. */
  faces: Readonly<Record<number, string>>;
}

const ALL_DICE = {
  bare: { name: t('白骰', 'The Bare Die'), wins: 0, chisel: null, faces: {} },
  hunter: { name: t('猎户的骰', 'The Hunter’s Die'), wins: 1, chisel: 'oddChisel', faces: { 5: 'tiger' } },
  runner: { name: t('驿卒的骰', 'The Runner’s Die'), wins: 2, chisel: 'sixChisel', faces: { 1: 'cloud' } },
  miser: {
    name: t('账房的骰', 'The Bookkeeper’s Die'),
    wins: 3,
    chisel: 'smallChisel',
    faces: { 1: 'tortoise' },
  },
  twins: {
    name: t('无常的骰', 'The Wuchangs’ Die'),
    wins: 5,
    chisel: 'evenChisel',
    faces: { 1: 'fret', 6: 'knot' },
  },
} satisfies Record<string, StartingDie>;
export type StartingDieId = keyof typeof ALL_DICE;
export const STARTING_DICE: Record<StartingDieId, StartingDie> = ALL_DICE;
export const STARTING_DIE_IDS = Object.keys(STARTING_DICE) as StartingDieId[];

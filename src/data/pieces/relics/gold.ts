import { t } from '../../text';
import { base, carryTo, mult, SET_OFF, times } from '../shorthand';
import type { Relic } from '../types';

export const GOLD_RELICS: readonly Relic[] = [
  {
    id: 'roadPass',
    later: true,
    name: t('路引', 'Road Pass'),
    line: t(
      '每落在一座路亭、一个宝箱，盖一个章：倍数 +{0}、+{1}。',
      'Stamped at each work you land on, +{0} multiplier, and at each chest, +{1}.',
    ),
    triggers: [
      { on: 'land', tile: 'work', effects: [mult(0.15)] },
      { on: 'land', tile: 'chest', effects: [mult(0.3)] },
    ],
  },
  {
    id: 'abacus',
    later: true,
    name: t('算盘', 'Abacus'),
    line: t(
      '到站算总账：每发动过一次路亭，倍数 ×{0}。',
      'Totted up on arrival: multiplier ×{0} for each time a work went off.',
    ),
    triggers: [{ on: 'deliver', per: 'stops', effects: [times(1.05)] }],
  },
  {
    id: 'treasureBowl',
    name: t('聚宝盆', 'Treasure Bowl'),
    line: t('每开一个宝箱，底钱 +{0}%。', 'Each chest landed on: +{0}% base.'),
    triggers: [{ on: 'land', tile: 'chest', effects: [base(30)] }],
  },
  {
    id: 'steelyard',
    name: t('戥子', 'Steelyard'),
    line: t(
      '落脚的格子与上一格不同，又不是平路：倍数 +{0}。',
      'Land on a tile unlike the last, and not open road: +{0} multiplier.',
    ),
    triggers: [{ on: 'land', if: { measure: 'change', least: 1 }, effects: [mult(0.16)] }],
  },
  {
    id: 'fiveThreads',
    later: true,
    name: t('五色丝', 'Five-Colour Thread'),
    line: t(
      '一趟踩过五种格子，到站倍数 ×{0}。',
      'Land on five kinds of tile in one trip: multiplier ×{0} on arrival.',
    ),
    triggers: [{ on: 'deliver', if: { measure: 'variety', least: 5 }, effects: [times(2.3)] }],
  },
  {
    id: 'almsBowl',
    name: t('钵盂', 'Alms Bowl'),
    line: t('每逢奇遇化一次缘：底钱 +{0}%。', 'Begs at each event: +{0}% base.'),
    triggers: [{ on: 'land', tile: 'event', effects: [base(28)] }],
  },
  {
    id: 'strongbox',
    name: t('扑满', 'Clay Money Pot'),
    line: t(
      '口小肚大：倍数每次只洒一半那么多；出发时先 +{0}。',
      'A spill loses half as much, and the multiplier starts at +{0}.',
    ),
    modifiers: [{ stat: 'spill', times: 0.5 }],
    triggers: [{ on: 'setOut', effects: [mult(0.3)] }],
  },
  {
    id: 'goldToad',
    name: t('三足金蟾', 'Money Toad'),
    line: t('五格平路变成宝箱。', 'Five open tiles become chests.'),
    turns: [{ from: 'plain', to: 'chest', most: 5 }],
  },
  {
    id: 'keyRing',
    later: true,
    name: t('钥匙串', 'Ring of Keys'),
    line: t(
      '开过宝箱，四格之内有路亭，就直接过去；底钱 +{0}%。',
      'From a chest, go straight to a work within four tiles. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'chest', effects: [base(30), carryTo('work', 4)] }],
  },
  {
    id: 'fortuneSticks',
    name: t('签筒', 'Fortune Sticks'),
    line: t(
      '看得出奇遇的吉凶；接连落在奇遇上，从第二格起，每格倍数 +{0}。',
      'Shows what each event is. Land on them in a row: +{0} multiplier from the second on.',
    ),
    modifiers: [{ stat: 'seesEvents', add: 1 }],
    triggers: [{ on: 'land', tile: 'event', if: { measure: 'streak', least: 2 }, effects: [mult(0.8)] }],
  },
  {
    id: 'inspectorTag',
    later: true,
    name: t('巡察腰牌', 'Inspector’s Badge'),
    line: t(
      '挪步落到路亭上，它多发动一次；倍数 +{0}。',
      'Nudge onto a work, and it goes off once more. +{0} multiplier.',
    ),
    triggers: [
      { on: 'land', tile: 'work', if: { measure: 'nudged', least: 1 }, effects: [mult(0.45), SET_OFF] },
    ],
  },
  {
    id: 'hellMoney',
    cursed: true,
    name: t('冥钞', 'Hell Money'),
    line: t(
      '陷阱也收买得动：踩上先让倍数 ×{0}，再洒。三格平路变成陷阱。',
      'Even a trap can be bribed: multiplier ×{0} before it spills. Three open tiles become traps.',
    ),
    turns: [{ from: 'plain', to: 'trap', most: 3 }],
    triggers: [{ on: 'land', tile: 'trap', effects: [times(2.3)] }],
  },
];

import { t } from '../../text';
import { base, carryTo, EVERY, mult, WARD } from '../shorthand';
import type { Relic } from '../types';

export const CINNABAR_RELICS: readonly Relic[] = [
  {
    id: 'cinnabarBrush',
    name: t('朱砂笔', 'Cinnabar Brush'),
    line: t(
      '打倒一只鬼，余下的伤害记到下一只头上；底钱 +{0}%。',
      'Damage left over from a kill goes to the next ghost. +{0}% base a kill.',
    ),
    modifiers: [{ stat: 'overkill', add: 1 }],
    triggers: [{ on: 'kill', effects: [base(15)] }],
  },
  {
    id: 'coinSword',
    name: t('铜钱剑', 'Coin Sword'),
    line: t('每打倒一只鬼，倍数 +{0}。', 'Each ghost felled: +{0} multiplier.'),
    triggers: [{ on: 'kill', effects: [mult(0.45)] }],
  },
  {
    id: 'ironHook',
    name: t('铁钩', 'Iron Hook'),
    line: t(
      '打赢之后，四格之内再有恶鬼，就把你钩过去；底钱 +{0}%。',
      'Win a fight and be hauled to the next within four tiles. +{0}% base.',
    ),
    triggers: [{ on: 'win', effects: [base(12), carryTo('fight', 4)] }],
  },
  {
    id: 'doorGod',
    name: t('门神像', 'Door God'),
    line: t(
      '每场战斗先得一道护符，挡下一击；底钱 +{0}%。',
      'Each fight begins with a ward, which stops one blow. +{0}% base.',
    ),
    triggers: [{ on: 'fight', effects: [WARD, base(12)] }],
  },
  {
    id: 'baguaMirror',
    name: t('八卦镜', 'Trigram Mirror'),
    line: t(
      '头三轮里守住一击：得一道护符，倍数 +{0}。',
      'Guard a blow in a fight’s first three rounds: a ward, and +{0} multiplier.',
    ),
    triggers: [{ on: 'guard', if: { measure: 'round', most: 3 }, effects: [mult(0.8), WARD] }],
  },
  {
    id: 'warDrum',
    name: t('战鼓', 'War Drum'),
    line: t(
      '接连落在恶鬼格上，从第二格起：鼓声先震它们一下，倍数 +{0}。',
      'Land on fights in a row: from the second on, the drum hits first. +{0} multiplier.',
    ),
    triggers: [
      {
        on: 'fight',
        if: { measure: 'streak', least: 2 },
        effects: [mult(0.7), { type: 'blast', power: 0.5 }],
      },
    ],
  },
  {
    id: 'ghostGourd',
    name: t('收鬼葫芦', 'Ghost Gourd'),
    line: t(
      '到站倒出来数：每只打倒的鬼，底钱 +{0}%。',
      'Emptied on arrival: +{0}% base for each ghost felled.',
    ),
    triggers: [{ on: 'deliver', per: 'kills', effects: [base(34)] }],
  },
  {
    id: 'lureIncense',
    name: t('引鬼香', 'Luring Incense'),
    line: t('陷阱都变成恶鬼，另有四格平路也是。', 'Every trap becomes a fight, and so do four open tiles.'),
    turns: [
      { from: 'trap', to: 'fight', most: EVERY },
      { from: 'plain', to: 'fight', most: 4 },
    ],
  },
  {
    id: 'thunderToken',
    name: t('五雷令', 'Thunder Tablet'),
    line: t(
      '开战先落雷：此前打倒几只就劈几下，最多四下，每下倍数 +{0}。',
      'A fight opens with a bolt for each ghost felled so far, up to four: +{0} multiplier a bolt.',
    ),
    triggers: [{ on: 'fight', per: 'kills', upTo: 4, effects: [{ type: 'blast', power: 0.3 }, mult(0.12)] }],
  },
  {
    id: 'tigerTally',
    name: t('虎符', 'Tiger Tally'),
    line: t(
      '三轮之内取胜：讨回一回合的香，倍数 +{0}。',
      'Win within three rounds: a turn of incense back, and +{0} multiplier.',
    ),
    triggers: [
      { on: 'win', if: { measure: 'round', most: 3 }, effects: [mult(0.4), { type: 'burn', turns: -1 }] },
    ],
  },
  {
    id: 'bloodBowl',
    cursed: true,
    name: t('血盆', 'Basin of Blood'),
    line: t(
      '挨打不再洒掉倍数；头三轮每挨一下，反而 +{0}。',
      'Nothing spills the multiplier. A blow taken in the first three rounds adds {0}.',
    ),
    modifiers: [{ stat: 'spill', times: 0 }],
    triggers: [{ on: 'blow', if: { measure: 'round', most: 3 }, effects: [mult(0.7)] }],
  },
  {
    id: 'pressGang',
    name: t('锁魂枷', 'Cangue'),
    line: t(
      '一仗打倒两只鬼，锁一个魂同行；底钱 +{0}%。',
      'Beat two ghosts in one fight, and a soul joins your cargo. +{0}% base.',
    ),
    triggers: [
      { on: 'win', if: { measure: 'foes', least: 2 }, effects: [base(35), { type: 'cargo', change: 1 }] },
    ],
  },
];

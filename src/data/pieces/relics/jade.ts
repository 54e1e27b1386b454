import { gain } from '../../effects';
import { t } from '../../text';
import { base, carry, EVERY, mult, times } from '../shorthand';
import type { Relic } from '../types';

export const JADE_RELICS: readonly Relic[] = [
  {
    id: 'loneLamp',
    name: t('孤灯', 'Lone Lamp'),
    line: t(
      '落在平路上：连着第几格，倍数就加几个 {0}，最多五个。',
      'Land on open road: +{0} multiplier for each open tile in a row, up to five.',
    ),
    triggers: [{ on: 'land', tile: 'plain', per: 'streak', upTo: 5, effects: [mult(0.06)] }],
  },
  {
    id: 'pole',
    name: t('撑篙', 'Punt Pole'),
    line: t(
      '往回挪步，落脚之后再撑前一格：两格都算；底钱 +{0}%。',
      'Nudge back, land, and pole on a tile: both landings count. +{0}% base.',
    ),
    triggers: [{ on: 'nudge', by: -1, effects: [base(30), carry(1)] }],
  },
  {
    id: 'sandals',
    name: t('草鞋', 'Straw Sandals'),
    line: t('往前挪步，还你 10 点体力；底钱 +{0}%。', 'Nudge forward and get 10 stamina back. +{0}% base.'),
    triggers: [{ on: 'nudge', by: 1, effects: [gain('stamina', 10), base(25)] }],
  },
  {
    id: 'compass',
    name: t('罗盘', 'Compass'),
    line: t(
      '挪步可以挪两格；每挪一次，倍数 +{0}。',
      'A nudge can be two tiles, and each gives +{0} multiplier.',
    ),
    modifiers: [{ stat: 'nudgeReach', add: 1 }],
    triggers: [{ on: 'nudge', effects: [mult(0.2)] }],
  },
  {
    id: 'paperHorse',
    name: t('甲马', 'Paper Horse'),
    line: t(
      '一回合最多掷五次；再掷之后的落脚，倍数 +{0}。',
      'Up to five rolls a turn. Each landing from an extra roll: +{0} multiplier.',
    ),
    modifiers: [{ stat: 'rollsPerTurn', add: 2 }],
    triggers: [{ on: 'land', if: { measure: 'rolls', least: 2 }, effects: [mult(0.3)] }],
  },
  {
    id: 'waterClock',
    name: t('更漏', 'Water Clock'),
    line: t(
      '到站时每剩一回合的香，倍数 +{0}。',
      'On arrival: +{0} multiplier for each turn of incense left.',
    ),
    triggers: [{ on: 'deliver', per: 'spare', effects: [mult(0.25)] }],
  },
  {
    id: 'wideSleeve',
    name: t('乾坤袖', 'Bottomless Sleeve'),
    line: t('用袖中的骰子落脚，底钱 +{0}%。', 'Land with the die from your sleeve: +{0}% base.'),
    triggers: [{ on: 'land', if: { measure: 'sleeved', least: 1 }, effects: [base(38)] }],
  },
  {
    id: 'kite',
    name: t('纸鸢', 'Kite'),
    line: t('飞过恶鬼，倍数 +{0}；飞过陷阱，+{1}。', 'Fly over a fight: +{0} multiplier. Over a trap: +{1}.'),
    triggers: [
      { on: 'pass', tile: 'fight', effects: [mult(0.2)] },
      { on: 'pass', tile: 'trap', effects: [mult(0.35)] },
    ],
  },
  {
    id: 'umbrella',
    name: t('油纸伞', 'Oiled Umbrella'),
    line: t(
      '陷阱都变成平路，另有四格奇遇也是；每落一次平路，底钱 +{0}%。',
      'Every trap becomes open road, and so do four events. +{0}% base a landing on it.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [base(7)] }],
    turns: [
      { from: 'trap', to: 'plain', most: EVERY },
      { from: 'event', to: 'plain', most: 4 },
    ],
  },
  {
    id: 'moonBlocks',
    name: t('杯筊', 'Moon Blocks'),
    line: t(
      '连着两次走同样的点数：讨回一回合的香，倍数 +{0}。',
      'Play the same number twice running: a turn of incense back, and +{0} multiplier.',
    ),
    triggers: [
      { on: 'move', if: { measure: 'repeat', least: 1 }, effects: [mult(0.35), { type: 'burn', turns: -1 }] },
    ],
  },
  {
    id: 'whisk',
    name: t('拂尘', 'Fly Whisk'),
    line: t(
      '拂去路上一格恶鬼；一只鬼也没打就到站，倍数 ×{0}。',
      'Sweeps one fight off the road. Arrive without felling a ghost: multiplier ×{0}.',
    ),
    turns: [{ from: 'fight', to: 'plain', most: 1 }],
    triggers: [{ on: 'deliver', if: { measure: 'kills', most: 0 }, effects: [times(1.35)] }],
  },
  {
    id: 'fireWheels',
    cursed: true,
    name: t('风火轮', 'Wheels of Fire'),
    line: t(
      '每落一次平路，下一掷多一点；底钱 +{0}%。',
      'Each landing on open road adds a pip to your next roll. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [{ type: 'boost', pips: 1 }, base(15)] }],
  },
];

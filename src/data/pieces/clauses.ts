import { t } from '../text';
import { times } from './shorthand';
import type { Clause } from './types';

/** A contract's small print. The ones that list the highest fee ask the most. */
export const CLAUSES: readonly Clause[] = [
  {
    id: 'bounty',
    fee: 0.6,
    name: t('悬赏', 'Bounty'),
    line: t('每打赢一仗，倍数 ×{0}。', 'Each fight won: multiplier ×{0}.'),
    triggers: [{ on: 'win', effects: [times(1.18)] }],
  },
  {
    id: 'quietly',
    fee: 0.6,
    name: t('莫声张', 'Quietly'),
    line: t('每落一次平路，倍数 ×{0}。', 'Each landing on open road: multiplier ×{0}.'),
    triggers: [{ on: 'land', tile: 'plain', effects: [times(1.09)] }],
  },
  {
    id: 'sightseeing',
    fee: 0.6,
    name: t('沿途看看', 'Sightseeing'),
    line: t('每逢奇遇，倍数 ×{0}；每开宝箱，×{1}。', 'Each event: multiplier ×{0}. Each chest: ×{1}.'),
    triggers: [
      { on: 'land', tile: 'event', effects: [times(1.15)] },
      { on: 'land', tile: 'chest', effects: [times(1.2)] },
    ],
  },
  {
    id: 'inspection',
    fee: 0.6,
    name: t('巡视', 'Inspection'),
    line: t('每落在一座路亭，倍数 ×{0}。', 'Each work landed on: multiplier ×{0}.'),
    triggers: [{ on: 'land', tile: 'work', effects: [times(1.2)] }],
  },
  {
    id: 'rush',
    fee: 1.3,
    name: t('加急', 'Rush'),
    line: t('香短四回合。', 'The incense is four turns shorter.'),
    modifiers: [{ stat: 'par', add: -4 }],
  },
  {
    id: 'fragile',
    fee: 1.3,
    name: t('易碎', 'Fragile'),
    line: t('每挪一步，洒掉一些倍数。', 'Every nudge spills some of the multiplier.'),
    triggers: [{ on: 'nudge', effects: [{ type: 'spill' }] }],
  },
  {
    id: 'byNight',
    fee: 1.3,
    name: t('夜行', 'By Night'),
    line: t('八格平路变成陷阱。', 'Eight open tiles become traps.'),
    turns: [{ from: 'plain', to: 'trap', most: 8 }],
  },
  {
    id: 'hunted',
    fee: 1,
    hard: true,
    name: t('凶差', 'Hunted'),
    line: t(
      '恶鬼多四格，生命与攻击高五成。送到可得一次三选一。',
      'Four more fights, and ghosts half as strong again. Deliver it for an offer of pieces.',
    ),
    modifiers: [
      { stat: 'enemyHealth', times: 1.5 },
      { stat: 'enemyAttack', times: 1.5 },
    ],
    turns: [{ from: 'plain', to: 'fight', most: 4 }],
  },
];

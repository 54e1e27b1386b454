import { t } from '../text';
import type { Edict } from './types';

/** For the Long Descent, and for a life after the first. */
export const EDICTS: readonly Edict[] = [
  {
    id: 'thickHides',
    name: t('增俸', 'A Rise in Pay'),
    line: t('狱主的生命多半成。', 'Wardens have 5% more health.'),
    modifiers: [{ stat: 'wardenHealth', times: 1.05 }],
  },
  {
    id: 'whetted',
    name: t('磨刀', 'Whetted'),
    line: t('地形的伤害多一成。', 'The ground harms a tenth more.'),
    modifiers: [{ stat: 'hazard', times: 1.1 }],
  },
  {
    id: 'cursedOffers',
    name: t('夹带', 'Small Print'),
    line: t('每三次三选一，有一次带咒。', 'One offer in three is cursed.'),
    modifiers: [{ stat: 'curses', add: 1 }],
  },
  {
    id: 'shortRations',
    name: t('减膳', 'Short Rations'),
    line: t('层与层之间的回复少一成。', 'You mend a tenth less between floors.'),
    modifiers: [{ stat: 'breath', times: 0.9 }],
  },
  {
    id: 'heavyFeet',
    name: t('上镣', 'Leg Irons'),
    line: t('挪步多耗两点体力。', 'A nudge takes 2 more stamina.'),
    modifiers: [{ stat: 'nudgeStamina', add: 2 }],
  },
  {
    id: 'enraged',
    name: t('震怒', 'Fury'),
    line: t('狱主一起手就是第二相。', 'Wardens begin in their second phase.'),
    modifiers: [{ stat: 'wardenRage', add: 1 }],
  },
  {
    id: 'leaky',
    name: t('漏斗', 'A Leaky Purse'),
    line: t('倍数每次多洒一成。', 'Each spill takes a tenth more of the multiplier.'),
    modifiers: [{ stat: 'spill', times: 1.1 }],
  },
  {
    id: 'hoarse',
    name: t('噤声', 'Hush'),
    line: t('施法多耗两成魂力。', 'Casting takes a fifth more soul power.'),
    modifiers: [{ stat: 'castCost', times: 1.2 }],
  },
  {
    id: 'tightBelt',
    name: t('束带', 'A Tighter Belt'),
    line: t('腰带上少一个位置。', 'The belt has one place fewer.'),
    modifiers: [{ stat: 'beltRoom', add: -1 }],
  },
  {
    id: 'noShortCuts',
    name: t('不得逾越', 'No Overstepping'),
    line: t('不能往前挪步。', 'No nudge goes forward.'),
    modifiers: [{ stat: 'nudgesOn', add: -1 }],
  },
];

/** Under the edict of curses, every so many offers are cursed. */
export const CURSED_EVERY = 3;

import { factor, whole } from '../stat';
import { t } from '../text';

export const VENTURE_STATS = {
  hazard: factor(t('地形伤害', 'Harm from the ground')),
  wardenHealth: factor(t('狱主生命', 'Wardens’ health')),
  wardenRage: whole(t('狱主起手即怒', 'Wardens begin enraged'), 0),
  nudgesOn: whole(t('可以往前挪步', 'Nudges can go forward'), 1),
  curses: whole(t('三选一带咒', 'Offers can be cursed'), 0),
  beltRoom: { ...whole(t('腰带上多出的位置', 'Extra room on the belt'), 0), signed: true },
  breath: factor(t('层与层之间的回复', 'Mending between floors')),
};

export const VENTURE_TALLIES = {
  hellDefeats: t('折在地底', 'Defeats below'),
  bowls: t('喝下孟婆的汤', 'Bowls drunk'),
  wentDeeper: t('连闯下一层', 'Floors taken without coming up'),
};

export const VENTURE_REFUSALS = {
  spoken: t('这句话在这一层已经说过了。', 'That has already been spoken on this floor.'),
  noNudgeOn: t('敕令不许往前挪步。', 'An edict forbids nudging forward.'),
  oneSupply: t('地底一层只容得下一剂药。', 'Below ground, there is time for one pill a floor.'),
  cannotGoDeeper: t('先上去歇口气，才能再下。', 'Come up for air before you go down again.'),
  noSuchStairs: t('这里没有那道楼梯。', 'Those stairs are not here.'),
  wrongFloor: t('十八层得一层一层地下。', 'The eighteen floors are taken in order.'),
  notInDescent: t('闯十八层时不能这么做。', 'That is not part of the Long Descent.'),
  descentOver: t('这一趟已经结束了。', 'This descent is over.'),
  noSuchEdict: t('敕令只有 0 到 {most} 道。', 'Edicts go from 0 to {most}.'),
};

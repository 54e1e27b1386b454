/** What each attribute is for, and where it comes from. */
import type { GrowingStat } from '../../../data/ruler/growth';
import { t, type Text } from '../../../data/text';
import type { IconId } from '../../art';

export const ATTRIBUTES: Record<GrowingStat, { icon: IconId; note: Text }> = {
  attack: {
    icon: 'peach_sword',
    note: t(
      '决定伤害。命中 = 攻击 ÷（攻击 + 敌人防御）。',
      'Sets your damage. A hit’s chance is attack ÷ (attack + the enemy’s defence).',
    ),
  },
  defense: {
    icon: 'magic_shield',
    note: t(
      '每一击少受 {absorbed} 的伤，并有 {block} 的机会格挡。',
      'Takes {absorbed} off every blow, and blocks {block} of them.',
    ),
  },
  maxHealth: { icon: 'health', note: t('每趟出发时回满。', 'Health is full at the start of every run.') },
  maxStamina: { icon: 'stamina', note: t('掷骰与挪步都要花体力。', 'Rolling and nudging take stamina.') },
  speed: {
    icon: 'wind_walk',
    note: t('比敌人越快，越常闪避。', 'The more you outpace an enemy, the more you dodge.'),
  },
  luck: {
    icon: 'luck',
    note: t(
      '暴击 {critical}；奇遇格里遇上好事的机会是 {good}。',
      '{critical} of hits are critical, and {good} of event tiles bring good fortune.',
    ),
  },
};

export const STANDING_NOTES = {
  soulPower: t(
    '施法与学艺都要用。送达魂魄、每轮战斗和忘川水能补回来。',
    'Spent on casting and learning. Deliveries, rounds of combat and River Water restore it.',
  ),
  prestige: t(
    '来自任务、成就与明断，不会失去。高级建筑和区域要看它。',
    'Comes from quests, achievements and true verdicts, and is never lost. It opens zones and great buildings.',
  ),
  yinde: t(
    '来自善行与明断，可用于超度。阴德越多，厄运越少：现在是 {bad}。',
    'Comes from good deeds and true verdicts, and pays for releasing ghosts. It makes bad events rarer: they are now {bad}.',
  ),
  yezhang: t(
    '来自贿赂与恶行。战利品更丰，厄运也更多：现在是 {bad}。',
    'Comes from bribes and dark choices. It makes loot richer and bad events commoner: they are now {bad}.',
  ),
  karma: t(
    '来自章节与特殊任务，不会失去。它打开轮回道的隐道，也是建轮回台的条件。',
    'Comes from chapters and special quests, and is never lost. It opens the hidden lanes of the Rebirth Road, and at last the Wheel.',
  ),
};

import type { ItemId, SkillId } from '../ids';
import { t } from '../text';

/** Everyone walks the daily road as this escort. */
export const DAILY_ESCORT = {
  name: t('日游神', 'Day Patrol'),
  level: 12,
  yinde: 50,
  soulPower: 120,
  skills: ['ghost_claw', 'wraith_bite', 'magic_shield', 'soul_sense'] satisfies SkillId[],
  items: { nether_tea: 1, dice_swift: 2, dice_fixed: 1, pill_mend: 1 } satisfies Partial<
    Record<ItemId, number>
  >,
};

/** The score is the coins won, plus this much for each point of 阴德 gained and less as much for each of 业障. */
export const POINTS_PER_MERIT = 10;

/** A run that has not ended by now is over all the same, so that a code stays short. */
export const MOST_DAILY_STEPS = 300;

export const CODE_PROBLEMS = {
  missing: t(
    '这段文字里没有每日路引；路引以 UW 开头。',
    'There is no daily code in that text; a code begins with UW.',
  ),
  tooLong: t('文字太长了，最多 {limit} 个字符。', 'That text is too long; the limit is {limit} characters.'),
  mistyped: t('路引抄错了，或者缺了一截。', 'The code is mistyped, or part of it is missing.'),
  otherRules: t(
    '这张路引出自第 {theirs} 版规则，眼下是第 {ours} 版，无法重走。',
    'This code was made under rules version {theirs}, and this is version {ours}, so it cannot be played through.',
  ),
  untrue: t(
    '照路引重走一遍，得不到它写的分数。',
    'Playing the code through does not give the score that it claims.',
  ),
};

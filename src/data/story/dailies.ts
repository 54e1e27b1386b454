import { gain, type Effect } from '../effects';
import { t, type Text } from '../text';
import type { TallyId } from '../vocabulary';

export interface Daily {
  name: Text;
  task: Text;
  /** What is counted from midnight: a tally, or transports, where couriers' deliveries count too. */
  counts: TallyId | 'transports';
  target: number;
  rewards: readonly Effect[];
}

export const DAILY_IDS = [
  'daily_transport_5',
  'daily_kill_3',
  'daily_collect_3',
  'daily_skill_10',
  'daily_deed_1',
] as const;
export type DailyId = (typeof DAILY_IDS)[number];

export const DAILIES: Record<DailyId, Daily> = {
  daily_transport_5: {
    name: t('每日运输', 'The Daily Round'),
    task: t('完成五次运输', 'Make five transports'),
    counts: 'transports',
    target: 5,
    rewards: [gain('coins', 500), gain('exp', 100)],
  },
  daily_kill_3: {
    name: t('鬼鬼祟祟', 'Things That Go Bump'),
    task: t('击败三只恶鬼', 'Beat three ghosts'),
    counts: 'kills',
    target: 3,
    rewards: [gain('coins', 300), gain('soulPower', 50)],
  },
  daily_collect_3: {
    name: t('勤劳致富', 'Honest Toil'),
    task: t('收取三次建筑产出', 'Collect from buildings three times'),
    counts: 'collections',
    target: 3,
    rewards: [gain('coins', 400)],
  },
  daily_skill_10: {
    name: t('技能修炼', 'Practice'),
    task: t('使用技能十次', 'Use skills ten times'),
    counts: 'skillUses',
    target: 10,
    rewards: [gain('coins', 200), { type: 'proficiency', amount: 5 }],
  },
  daily_deed_1: {
    name: t('善行天下', 'One Good Turn'),
    task: t('做一件善事', 'Do a good deed on the road'),
    counts: 'goodDeeds',
    target: 1,
    rewards: [gain('yinde', 20)],
  },
};

/** The fifth claim of a day adds `bonusPerLevel` × level experience. A day's quests give `cap` at most. */
export const DAILY_EXP = { bonusPerLevel: 150, cap: 5000 };

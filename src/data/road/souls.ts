import type { Grade, TraitId } from '../ids';
import { t, type Text } from '../text';

/** `worth` multiplies the fee; `price` is a bead's; `weight` is its share of the souls on offer. */
export const GRADE_DEFS: Record<Grade, { name: Text; worth: number; price: number; weight: number }> = {
  common: { name: t('普通', 'Common'), worth: 1, price: 100, weight: 76 },
  rare: { name: t('稀有', 'Rare'), worth: 2, price: 500, weight: 19 },
  epic: { name: t('史诗', 'Epic'), worth: 4, price: 2000, weight: 4.3 },
  legendary: { name: t('传说', 'Legendary'), worth: 8, price: 10000, weight: 0.7 },
};

export const TRAITS: Record<TraitId, { name: Text; about: Text; fee: number }> = {
  fresh: {
    name: t('新魂', 'Fresh'),
    about: t(
      '早到的赏钱加倍；迟到便褪色，酬金减半。',
      'Doubles the early bonus, but fades to half its fee if late.',
    ),
    fee: 1,
  },
  timid: {
    name: t('怯魂', 'Timid'),
    about: t('酬金多五成；遇上战斗可能逃走。', 'Pays half as much again, and may flee a fight.'),
    fee: 1.5,
  },
  general: {
    name: t('将魂', 'Soldier'),
    about: t('每轮战斗都帮你出手。', 'Fights beside you every round.'),
    fee: 1,
  },
  greedy: {
    name: t('贪魂', 'Greedy'),
    about: t('宝箱加倍；到站抽走两成战利品。', 'Doubles chests, and takes a fifth of the loot.'),
    fee: 1,
  },
  sinful: {
    name: t('重孽', 'Burdened'),
    about: t('酬金加倍；挪步的体力也加倍。', 'Pays double, and doubles the stamina to nudge.'),
    fee: 2,
  },
  child: {
    name: t('童魂', 'Child'),
    about: t('送到可得阴德；踩中陷阱便会走失。', 'Brings merit, and is lost on a trap.'),
    fee: 1,
  },
};

export const TRAIT_RULES = {
  freshEarly: 2,
  freshLate: 0.5,
  timidFlees: 0.2,
  generalPower: 0.3,
  greedyChest: 2,
  greedyCut: 0.2,
  sinfulNudge: 2,
  childYinde: 4,
};

export const NATURES = ['good', 'wicked'] as const;

export const VERDICTS = ['good', 'wicked', 'bribe', 'withhold'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the ruler can say at a trial: a verdict, or that the clerk shall give one. */
export const ANSWERS = [...VERDICTS, 'clerk'] as const;
export type Answer = (typeof ANSWERS)[number];

/** How a verdict turned out. In a hard case either ruling stands. */
export type Finding = 'just' | 'wrong' | 'hard' | 'bribe' | 'withhold';

/** Every life has this many. */
export const QUESTIONS = 4;

export const VERDICT_NAMES: Record<Answer, Text> = {
  good: t('判入善道', 'Rule it good'),
  wicked: t('判入恶道', 'Rule it wicked'),
  bribe: t('收下贿金', 'Take its bribe'),
  withhold: t('扣下提炼', 'Withhold it'),
  clerk: t('交给书吏', 'Leave to clerk'),
};

/** A bribe is a multiple of the soul's fee. */
export const JUDGEMENT = { bribe: 0.8, bribeSin: 6, clerkHall: 5 };

export const CLERK_ORDERS = ['off', 'honest', 'bribe', 'withhold'] as const;
export type ClerkOrder = (typeof CLERK_ORDERS)[number];

import type { Purse } from '../effects';
import type { SealColour } from '../ids';
import { t, type Text } from '../text';
import type { Modifier } from '../vocabulary';

export const NAME_LIMIT = 24;
export const MAX_LEVEL = 100;
export const START = { coins: 1000, stamina: 100, soulPower: 50 };
export const EXP_PER_LEVEL = 1000;

/** What levels give: `gain` for every `every` levels, on top of the stat's base, up to `max` in all. */
export const GROWTH = {
  attack: { gain: 5, every: 1, max: 500 },
  defense: { gain: 3, every: 1, max: 300 },
  maxStamina: { gain: 10, every: 1, max: 1000 },
  maxHealth: { gain: 10, every: 1, max: Infinity },
  speed: { gain: 1, every: 5, max: Infinity },
  luck: { gain: 1, every: 10, max: 20 },
};
export type GrowingStat = keyof typeof GROWTH;

/** Far below 2^53, so that sums of two amounts stay exact. */
export const MAX_AMOUNT = 1e15;

/** `luck` is the part that does not come from levels. */
export const CAPS: Partial<Record<Purse, number>> = {
  soulPower: 1000,
  prestige: 1000,
  yinde: 5000,
  yezhang: 1000,
  karma: 100,
  luck: 19,
};

export const FREE_SKILL_EVERY = 10;
export const SEAL_EVERY = 5;
export const SEALS_PER_COLOUR = 8;

export const SEALS: Record<SealColour, { name: Text; about: Text; each: readonly Modifier[] }> = {
  red: {
    name: t('朱印', 'Cinnabar seal'),
    about: t('主战：伤害与战利品', 'Combat: damage and loot'),
    each: [
      { stat: 'damage', times: 1.15 },
      { stat: 'loot', times: 1.15 },
    ],
  },
  teal: {
    name: t('青印', 'Jade seal'),
    about: t('主运：亲自押送的酬金', 'Transport: fees for hand runs'),
    each: [{ stat: 'handFee', times: 1.02 }],
  },
  gold: {
    name: t('金印', 'Gold seal'),
    about: t('主治：鬼差酬金与经验', 'Realm: fleet fees and experience'),
    each: [
      { stat: 'fleetFee', times: 1.02 },
      { stat: 'expGain', times: 1.03 },
    ],
  },
};

export const VIGOR_PILL = { stamina: 10, most: 20 };
export const INVENTORY_SLOTS = 100;

import { t, type Text } from '../text';
import type { Modifier, StatId } from '../vocabulary';

export const TITLE_IDS = [
  'newcomer',
  'warGod',
  'pure',
  'patrol',
  'magistrate',
  'marshal',
  'king',
  'emperor',
] as const;
export type TitleId = (typeof TITLE_IDS)[number];

export interface TitleDef {
  name: Text;
  /** Earned at this level; the others come from achievements. */
  level?: number;
  /** Every title earned counts, whichever one is worn. */
  modifiers: readonly Modifier[];
}

const ATTRIBUTES: readonly StatId[] = ['attack', 'defense', 'luck', 'speed', 'maxHealth', 'maxStamina'];

export const TITLES: Record<TitleId, TitleDef> = {
  newcomer: { name: t('地府新秀', 'Rising Shade'), modifiers: [{ stat: 'maxStamina', add: 10 }] },
  warGod: { name: t('冥界战神', 'War God of the Dark'), modifiers: [{ stat: 'damage', times: 1.1 }] },
  pure: { name: t('圣洁者', 'The Spotless'), modifiers: ATTRIBUTES.map((stat) => ({ stat, times: 1.1 })) },
  patrol: { name: t('夜游巡使', 'Night Patrol'), level: 20, modifiers: [{ stat: 'speed', add: 2 }] },
  magistrate: {
    name: t('幽都判司', 'Magistrate of the Dark City'),
    level: 40,
    modifiers: [{ stat: 'handFee', times: 1.05 }],
  },
  marshal: {
    name: t('九泉都督', 'Marshal of the Nine Springs'),
    level: 60,
    modifiers: [{ stat: 'attack', add: 25 }],
  },
  king: {
    name: t('十殿之首', 'First of the Ten Courts'),
    level: 80,
    modifiers: [{ stat: 'fleetFee', times: 1.05 }],
  },
  emperor: { name: t('酆都大帝', 'Emperor of Fengdu'), level: 100, modifiers: [{ stat: 'cargo', add: 1 }] },
};

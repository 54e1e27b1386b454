import type { TraitId } from '../ids';
import { t, type Text } from '../text';

export interface Bond {
  name: Text;
  about: Text;
  /** Both must be aboard. */
  traits: readonly [TraitId, TraitId];
}

/** How passengers affect each other. */
export const BONDS = {
  steadied: {
    traits: ['general', 'timid'],
    name: t('壮胆', 'Steadied'),
    about: t('有将魂在，怯魂不逃。', 'With a Soldier aboard, the Timid never flee.'),
  },
  softened: {
    traits: ['child', 'sinful'],
    name: t('心软', 'Softened'),
    about: t('有童魂在，重孽不再拖累挪步。', 'With a Child aboard, the Burdened cost no more to nudge.'),
  },
  outbid: {
    traits: ['greedy', 'greedy'],
    name: t('竞价', 'Outbid'),
    about: t(
      '两个贪魂互相抬价：酬金加倍，也顾不上抽成。',
      'Two Greedy souls bid against each other: they pay double, and take no cut.',
    ),
  },
  minded: {
    traits: ['fresh', 'child'],
    name: t('牵手', 'Hand in Hand'),
    about: t(
      '有新魂牵着，童魂不会掉进陷阱。',
      'With a Fresh soul to hold its hand, a Child is not lost on a trap.',
    ),
  },
} satisfies Record<string, Bond>;
export type BondId = keyof typeof BONDS;
export const BOND_IDS = Object.keys(BONDS) as BondId[];

/** Each multiplies the fees of those concerned. */
export const COMPANY_FEES = { outbid: 2, acquainted: 1.5 };

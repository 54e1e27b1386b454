import { gain, give, type Effect } from '../effects';
import type { SpeakerId } from '../ids';
import { t, type Text } from '../text';
import type { Modifier, TallyId } from '../vocabulary';

export const BOON_IDS = ['pole', 'lantern', 'brush', 'ladle'] as const;
export type BoonId = (typeof BOON_IDS)[number];

export interface Boon {
  name: Text;
  about: Text;
  giver: SpeakerId;
  /** Boons of earlier lives stay, and stack. */
  modifiers: readonly Modifier[];
  /** Given once, at the start of the next life. */
  gifts: readonly Effect[];
}

export const BOONS: Record<BoonId, Boon> = {
  pole: {
    giver: 'blackWuchang',
    name: t('旧船篙', 'The Old Pole'),
    about: t(
      '多带一个魂，多一回合香；附三颗定魂骰。',
      'One more soul, one more turn of incense, and three Fated Dice.',
    ),
    modifiers: [
      { stat: 'cargo', add: 1 },
      { stat: 'par', add: 1 },
    ],
    gifts: [give('dice_fixed', 3)],
  },
  lantern: {
    giver: 'courier',
    name: t('最后一盏灯', 'The Last Lantern'),
    about: t('鬼差酬金多三成；附五千阴间币。', 'Fleet fees 30% higher, and 5,000 coins.'),
    modifiers: [{ stat: 'fleetFee', times: 1.3 }],
    gifts: [gain('coins', 5000)],
  },
  brush: {
    giver: 'judge',
    name: t('不滴墨的笔', 'The Dry Brush'),
    about: t(
      '伤害与经验各多四分之一；附一柄桃木剑。',
      'A quarter more damage and experience, and a peachwood sword.',
    ),
    modifiers: [
      { stat: 'damage', times: 1.25 },
      { stat: 'expGain', times: 1.25 },
    ],
    gifts: [give('peach_sword')],
  },
  ladle: {
    giver: 'mengpo',
    name: t('孟婆的汤勺', 'Meng Po’s Ladle'),
    about: t(
      '营造便宜两成，冷却短四分之一；附十枚魂晶。',
      'Building costs a fifth less, cooldowns are a quarter shorter, and ten soul crystals.',
    ),
    modifiers: [
      { stat: 'buildCost', times: 0.8 },
      { stat: 'cooldown', times: 0.75 },
    ],
    gifts: [gain('crystals', 10)],
  },
};

/** What each rebirth does to the road, compounded. */
export const HARDER_ROAD: readonly Modifier[] = [
  { stat: 'enemyAttack', times: 1.15 },
  { stat: 'enemyHealth', times: 1.15 },
  { stat: 'trapHarm', times: 1.25 },
];

/** Past this many lives, the oldest boon is let go and the road gets no harder. */
export const MOST_BOONS = 10;

/** The tallies that a new life starts from nothing. All others stand, and so do the goals that they met. */
export const LIVED_AGAIN: readonly TallyId[] = [
  'chapters',
  'depthsCleared',
  'hardContracts',
  'thanks',
  'nightSouls',
  'lastEscort',
  'vigorPills',
];

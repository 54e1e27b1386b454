import type { Grade, ItemId, SpeakerId } from '../ids';
import type { Need } from '../needs';
import { t, type Text } from '../text';
import { TICKS_PER_HOUR } from '../time';
import { HALL } from './numbers';

export const MERCHANT_IDS = [
  'peddler',
  'mengpo',
  'smith',
  'whiteWuchang',
] as const satisfies readonly SpeakerId[];
export type MerchantId = (typeof MERCHANT_IDS)[number];

export interface Ware {
  item: ItemId;
  /** How many may be bought in a day. */
  limit?: number;
  /** Its price, where that is in crystals and not the list price in coins. */
  crystals?: number;
}

export interface Merchant {
  greeting: Text;
  needs: readonly Need[];
  wares: readonly Ware[];
  /** Brought out one for each point of the `offers` stat. */
  extras: readonly Ware[];
}

const hall = (at: number): Need[] => [{ type: 'building', building: 'yanwangHall', at }];

/** No item has two sellers, so an item names its ware. */
export const MERCHANTS: Record<MerchantId, Merchant> = {
  peddler: {
    greeting: t('都是阳间刚烧来的，还热乎。', 'All freshly burnt upstairs. Still warm.'),
    needs: hall(1),
    wares: [
      { item: 'nether_tea' },
      { item: 'pill_mend', limit: 10 },
      { item: 'dice_swift', limit: 10 },
      { item: 'ghost_iron' },
      { item: 'spider_lily' },
      { item: 'soul_dust' },
      { item: 'coin_string', limit: 1 },
    ],
    extras: [
      { item: 'incense_stick', limit: 5 },
      { item: 'book_soul_trace', limit: 1 },
    ],
  },
  smith: {
    greeting: t('不还价。还价的都在炉子里。', 'No haggling. The last one who tried is in the furnace.'),
    needs: hall(2),
    wares: [
      { item: 'peach_sword', limit: 1 },
      { item: 'hemp_robe', limit: 1 },
      { item: 'mourning_staff', limit: 1 },
      { item: 'paper_armor', limit: 1 },
      { item: 'mist_wood', limit: 15 },
    ],
    extras: [
      { item: 'soul_bell', limit: 1 },
      { item: 'official_robe', limit: 1 },
    ],
  },
  mengpo: {
    greeting: t('汤不卖。别的你自己看。', 'The soup is not for sale. Look at anything else.'),
    needs: hall(3),
    wares: [
      { item: 'river_water', limit: 10 },
      { item: 'thunder_talisman', limit: 5 },
      { item: 'river_jade', limit: 15 },
      { item: 'pill_vigor', limit: 2 },
    ],
    extras: [
      { item: 'soul_banner', limit: 2 },
      { item: 'fate_stone', limit: 3 },
    ],
  },
  whiteWuchang: {
    greeting: t('一见生财。不过在下只收魂晶。', 'Fortune to all who meet me. I only take crystals, mind.'),
    needs: hall(3),
    wares: [
      { item: 'hell_ember', crystals: 3 },
      { item: 'book_magic_shield', crystals: 2, limit: 1 },
      { item: 'book_wind_walk', crystals: 2, limit: 1 },
      { item: 'book_reinforce', crystals: 4, limit: 1 },
      { item: 'lotus_lamp', crystals: 10, limit: 1 },
      { item: 'dice_fixed', crystals: 12, limit: 3 },
    ],
    extras: [
      { item: 'book_golden_body', crystals: 8, limit: 1 },
      { item: 'book_blink', crystals: 8, limit: 1 },
    ],
  },
};

/** Each step of favour with a merchant costs 声望值, and sets the discount. */
export const FAVOUR = [
  { reputation: 40, discount: 0.05 },
  { reputation: 80, discount: 0.1 },
  { reputation: 160, discount: 0.15 },
  { reputation: 320, discount: 0.2 },
];

/** Shares of the list price that merchants pay. Rare and legendary materials are the special ones. */
export const RESALE = { usual: 0.3, special: 0.5 };

/** The most of anything in one deal. */
export const MOST_AT_ONCE = 9999;

export const MARKET = {
  needs: [{ type: 'building', building: 'refinery', at: 1 }] satisfies Need[],
  fee: 0.1,
  beadsADay: 100,
  /** What a bead fetches instead of coins. The daily limit keeps coins from buying every cooldown away. */
  crystals: { epic: 1, legendary: 5 } as Partial<Record<Grade, number>>,
  crystalsADay: 20,
};

export const BIDDER_IDS = [
  'oxHead',
  'horseFace',
  'judge',
  'blackWuchang',
  'zhongkui',
  'smith',
] as const satisfies readonly SpeakerId[];
export type BidderId = (typeof BIDDER_IDS)[number];

export const AUCTION = {
  needs: hall(HALL.auction),
  ticks: 24 * TICKS_PER_HOUR,
  /** How long a character takes to answer a bid. */
  replyTicks: TICKS_PER_HOUR,
  fee: 0.05,
  step: 0.1,
  floors: { legendaryGear: 50_000, special: 20_000 },
  special: ['dice_fixed'] as readonly ItemId[],
  /** A lot with a floor is appraised at this multiple of it, if its list price is less. */
  floorWorth: 1.4,
  houseLots: 3,
  ownLots: 3,
  bidders: 3,
  /**
   * Hidden valuations, as shares of the appraisal. The house opens where valuations of the ruler's lots end,
   * so nothing won here can be sold back at a profit.
   */
  ownValuation: { least: 0.45, most: 0.8 },
  houseOpening: 0.8,
  houseValuation: { least: 0.6, most: 1.3 },
  catalogue: [
    'fate_stone',
    'hell_ember',
    'pill_vigor',
    'soul_banner',
    'dice_fixed',
    'soul_bell',
    'soul_chain',
    'official_robe',
    'lotus_lamp',
    'judge_brush',
    'yama_seal',
    'book_myriad_return',
    'book_divine_craft',
    'book_nether_commerce',
    'book_ghost_step',
  ] as readonly ItemId[],
};

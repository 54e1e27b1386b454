import type { Cost } from '../effects';
import type { SealColour } from '../ids';
import type { Need } from '../needs';
import { t, type Text } from '../text';
import type { PiecePlace } from './types';

const chapters = (at: number): Need => ({ type: 'tally', tally: 'chapters', at });

/** A trip's fee is base × multiplier. Both are kept as whole hundredths over one, and stop at `most`. */
export const COUNT = { most: 9900 };

/** One roll can be carried on, or set off a work from afar, this many times in all. No piece moves anyone back. */
export const CHAIN = { links: 5, furthest: 12 };

/** Works this close are neighbours. */
export const NEIGHBOURS = 2;
export const MOST_WARDS = 3;
/** No trigger is repeated more often than this, whatever it is counted by. */
export const MOST_REPEATS = 20;

/** What each seal adds to the pieces of its colour, and the 业障 that a cursed piece costs. */
export const SEAL_STRENGTH = 0.05;
export const CURSE = 40;

/** At each fork the three ordinary lanes are lit, each in one colour. What a piece adds in its own colour's lane is multiplied by this. */
export const LIT_LANE = 4;

/** For each of these that its count reaches, a delivery brings a find and this share more experience. */
export const MARKS = { counts: [2, 4, 8, 16], exp: 0.15 };

/** Room grows by one with each of these numbers of chapters finished. */
export const ROOM = {
  belt: { first: 3, grows: [8, 13] },
  road: { first: 2, grows: [6, 8, 11, 13, 15, 16] },
};

export const OFFERS = {
  /** The first comes with this delivery. Then one comes with each chapter but the first, each hell and each hard contract. */
  firstDelivery: 4,
  /** The places of the first offers, which open them one at a time, and then of all the rest in turn. */
  opening: ['belt', 'belt', 'die', 'die', 'road', 'road'] as readonly PiecePlace[],
  cycle: ['belt', 'die', 'road', 'belt', 'road', 'die', 'road'] as readonly PiecePlace[],
  /** For passing one up. */
  reputation: 50,
};

export const SLEEVE_NEEDS: readonly Need[] = [chapters(1), { type: 'tally', tally: 'deliveries', at: 2 }];

/** From `needs`, a contract has this many more souls to pick from, and one who knows a passenger is among them by this chance. */
export const BENCH = { souls: 3, acquaintance: 0.25, needs: [chapters(6)] };

/** From `needs`, all contracts but the first have a clause. A hard one is posted once this many deliveries have passed since the last. */
export const CLAUSE_RULES = { needs: [chapters(7)], hardEvery: 5 };

export interface Seller {
  name: Text;
  place: PiecePlace;
  /** How many it shows at a time. */
  stock: number;
  needs: readonly Need[];
  price: Record<SealColour, Cost>;
}

const alike = (cost: Cost): Seller['price'] => ({ red: cost, teal: cost, gold: cost });

export const SELLERS = {
  whiteWuchang: {
    name: t('白无常的图样', 'White Wuchang’s plans'),
    place: 'road',
    stock: 3,
    needs: [chapters(7)],
    price: alike({ reputation: 120 }),
  },
  blackWuchang: {
    name: t('黑无常的旧货', 'Black Wuchang’s oddments'),
    place: 'belt',
    stock: 3,
    needs: [chapters(8)],
    price: alike({ crystals: 10 }),
  },
  forge: {
    name: t('锻造坊的刻刀', 'The forge’s gravers'),
    place: 'die',
    stock: 4,
    needs: [{ type: 'building', building: 'forge', at: 1 }],
    price: {
      red: { items: { ghost_iron: 20, soul_dust: 20 } },
      teal: { items: { ghost_iron: 20, mist_wood: 12 } },
      gold: { items: { ghost_iron: 20, river_jade: 12 } },
    },
  },
} satisfies Record<string, Seller>;
export type SellerId = keyof typeof SELLERS;
export const SELLER_IDS = Object.keys(SELLERS) as SellerId[];

/** Their stock changes with every so many of the ruler's deliveries. */
export const RESTOCK_DELIVERIES = 4;

import type { BuildingId, EnemyId, Grade, ItemId } from './ids';
import type { DropTableId } from './road/drops';
import type { TileKind } from './road/routes';
import type { TitleId } from './ruler/titles';
import { t, type Text } from './text';
import type { TallyId } from './vocabulary';

/** Every number of the ruler's that can be gained. */
export const PURSES = {
  coins: t('阴间币', 'Coins'),
  crystals: t('魂晶', 'Soul crystals'),
  reputation: t('声望值', 'Reputation'),
  stamina: t('体力', 'Stamina'),
  soulPower: t('魂力', 'Soul power'),
  health: t('生命', 'Health'),
  exp: t('经验', 'Experience'),
  prestige: t('威望', 'Prestige'),
  yinde: t('阴德', 'Merit'),
  yezhang: t('业障', 'Sin'),
  karma: t('因果值', 'Karma'),
  luck: t('运气', 'Luck'),
} satisfies Record<string, Text>;
export type Purse = keyof typeof PURSES;

export const SPENDABLE = ['coins', 'crystals', 'reputation', 'stamina', 'soulPower', 'yinde'] as const;
export type Spendable = (typeof SPENDABLE)[number];

export type Cost = Partial<Record<Spendable, number>> & { items?: Partial<Record<ItemId, number>> };

/** The plain gifts among the effects. A save can hold these, as the prize of a fight under way. */
export type Reward =
  /** A negative amount takes away, down to zero. */
  | { type: 'gain'; purse: Purse; amount: number }
  | { type: 'item'; item: ItemId; count: number }
  /** One draw from a loot table, with its pity counter. */
  | { type: 'drop'; table: DropTableId }
  /** A soul that becomes the ruler's own, to refine. */
  | { type: 'stray'; grade: Grade }
  | { type: 'tally'; tally: TallyId; amount: number }
  | { type: 'flag'; flag: string }
  /** Coins that the lane and 业障 multiply, and that a defeat halves. Only found on a run. */
  | { type: 'loot'; coins: number };

/** What an event, an item, a recipe or a quest does. `systems/effects.ts` runs them. */
export type Effect =
  | Reward
  | { type: 'title'; title: TitleId }
  /** Percentage points for every skill known. */
  | { type: 'proficiency'; amount: number }
  /** Takes 业障 away; what is left over becomes 阴德. */
  | { type: 'redeem'; amount: number }
  /** Raises a building by one level, free. */
  | { type: 'raise'; building: BuildingId }
  /** Succeeds at `odds + perLuck × 运气`. */
  | { type: 'chance'; odds: number; perLuck?: number; win: Outcome; lose: Outcome }
  | RoadEffect;

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** These act on the trip under way, and do nothing outside one. */
type RoadEffect =
  /** A soul joins the cargo (1) or leaves it (-1). */
  | { type: 'cargo'; change: 1 | -1 }
  /** A forced move, which sets off no tile. */
  | { type: 'step'; tiles: number }
  /** Pips added to the next roll. */
  | { type: 'boost'; pips: number }
  /** Turns of incense burnt, or won back when negative. */
  | { type: 'burn'; turns: number }
  /** A share of full health, lost when negative. Never fatal. */
  | { type: 'heal'; share: number }
  /** Hits every enemy for a multiple of attack. */
  | { type: 'blast'; power: number }
  /** Without `enemies`, the route's own ghosts. */
  | { type: 'fight'; enemies?: readonly EnemyId[]; prize?: readonly Reward[] }
  /** Leaves the tile underfoot broken until it mends. */
  | { type: 'break' }
  /** Strengthens the warden of the floor under way, or weakens it. */
  | { type: 'grudge'; amount: number }
  /** Opens another event's card. */
  | { type: 'event'; event: string }
  /** These three add to the count, which makes a trip's fee base × multiplier. */
  | { type: 'base'; percent: number }
  | { type: 'mult'; amount: number }
  | { type: 'times'; factor: number }
  /** Loses the `spill` stat's share of what the multiplier has gained. */
  | { type: 'spill' }
  /** Once this landing is played out, goes on and lands again: that far, or on the next such tile within reach. */
  | { type: 'carry'; tiles: number; to?: TileKind }
  /** Stops the next blow that is not guarded. */
  | { type: 'ward' }
  /** Sets off the work where its trigger fired, or that work's neighbours. */
  | { type: 'setOff'; works: 'here' | 'neighbours' };

export interface Outcome {
  text: Text;
  effects: readonly Effect[];
}

export function gain(purse: Purse, amount: number): Reward {
  return { type: 'gain', purse, amount };
}

export function give(item: ItemId, count = 1): Reward {
  return { type: 'item', item, count };
}

export function count(tally: TallyId, amount = 1): Reward {
  return { type: 'tally', tally, amount };
}

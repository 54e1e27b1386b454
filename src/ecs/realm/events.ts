import type { BuildingId, ItemId, ZoneId } from '../../data/ids';
import type { RecipeId } from '../../data/realm/recipes';
import type { SpecialisationId } from '../../data/realm/specialisations';
import type { BidderId, MerchantId } from '../../data/realm/trade';

export type RealmEvent =
  | { type: 'buildingRaised'; building: BuildingId; level: number }
  /** Its cooldown is over. */
  | { type: 'buildingReady'; building: BuildingId }
  | { type: 'specialised'; building: BuildingId; specialisation: SpecialisationId }
  | { type: 'blueprintBought'; building: BuildingId }
  | { type: 'lampLit'; lamp: number }
  | { type: 'zoneOpened'; zone: ZoneId }
  | { type: 'storeFilled'; building: BuildingId }
  | { type: 'collected'; building: BuildingId }
  | { type: 'jobQueued'; building: BuildingId; recipe: RecipeId }
  | { type: 'jobDone'; building: BuildingId; recipe: RecipeId }
  | { type: 'traded'; side: 'buy' | 'sell'; item: ItemId; count: number }
  | { type: 'favourWon'; merchant: MerchantId; favour: number }
  | { type: 'outbid'; item: ItemId; by: BidderId; amount: number }
  /** Only for a lot that the ruler sold, failed to sell, or won. */
  | { type: 'lotClosed'; item: ItemId; outcome: 'won' | 'sold' | 'unsold'; amount: number };

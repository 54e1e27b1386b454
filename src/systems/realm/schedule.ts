import { COOLDOWN, HALL } from '../../data/realm/numbers';
import { buildingsWith, levelOf } from '../../ecs/realm/buildings';
import { newTradingDay } from '../../ecs/realm/state';
import type { Reaction, System } from '../system';
import { auction, stockAuction } from './auction';
import { collectAll } from './collection';
import { cooldown, shortenCooldowns } from './cooldown';
import { production, resumeProduction } from './production';
import { announceZones } from './zones';

/** A hand delivery shortens every cooldown, and sends the hall's steward on his round. */
const rewardDeliveries: Reaction = (world, events) => {
  const deliveries = events.filter(
    (event) => event.type === 'runEnded' && event.outcome === 'delivered',
  ).length;
  if (deliveries === 0) return;
  shortenCooldowns(world, buildingsWith(world, world.components.Cooldown), deliveries * COOLDOWN.perDelivery);
  if (levelOf(world, 'yanwangHall') >= HALL.steward) collectAll(world);
};

const renewDailyLimits: Reaction = (world, events) => {
  if (events.some((event) => event.type === 'dayBegan')) world.realm.today = newTradingDay();
};

export const REALM_SYSTEMS: readonly System[] = [production, cooldown, auction];
export const REALM_REACTIONS: readonly Reaction[] = [
  rewardDeliveries,
  resumeProduction,
  announceZones,
  renewDailyLimits,
  stockAuction,
];

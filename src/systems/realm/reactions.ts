import { COOLDOWN, HALL } from '../../data/realm/numbers';
import { buildingsWith, levelOf } from '../../ecs/realm/buildings';
import { newTradingDay } from '../../ecs/realm/state';
import type { Reaction } from '../system';
import { stockAuction } from './auction';
import { collectAll } from './collection';
import { shortenCooldowns } from './cooldown';
import { resumeProduction } from './production';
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

export const REALM_REACTIONS: readonly Reaction[] = [
  rewardDeliveries,
  resumeProduction,
  announceZones,
  renewDailyLimits,
  stockAuction,
];

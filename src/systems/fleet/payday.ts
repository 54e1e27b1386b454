import { SKILLS } from '../../data/ruler/skills';
import { TICKS_PER_HOUR } from '../../data/time';
import type { World } from '../../ecs/world';
import { bank } from '../ruler/ledger';
import { deepen } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { overRoads } from './census';

/** Banks the whole coins that couriers have earned since the last payday, and counts their souls. */
export function payday(world: World): void {
  const { fleet } = world;
  const { banked } = fleet;
  const coins = Math.floor(overRoads(fleet, 'coins', 'total'));
  const souls = Math.floor(overRoads(fleet, 'delivered', 'total'));
  bank(world, Math.max(0, coins - banked.coins), 'fleet');
  addTally(world, 'courierDeliveries', souls - banked.souls);
  banked.coins = coins;
  banked.souls = souls;
}

/** 冥商之道 deepens with every hour that the fleet works. */
export function practiseCommerce(world: World): void {
  if (world.fleet.clock % TICKS_PER_HOUR === 0)
    deepen(world, 'nether_commerce', SKILLS.nether_commerce.practice);
}

import { PAY } from '../../data/road/numbers';
import { TRAIT_RULES } from '../../data/road/souls';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { sinLootFactor } from '../../rules/fees';
import { figure } from '../figures';
import { aboardWith, here, laneAt, worthOf } from './situation';

export function lootAt(world: World, spot: Spot, coins: number, sin = world.ruler.yezhang): number {
  return Math.round(coins * (laneAt(spot)?.loot ?? 1) * figure(world, 'loot') * sinLootFactor(sin));
}

/** Before the lane and 业障 multiply it. */
export function chestCoins(world: World): number {
  return PAY.chest * worthOf(world) * (aboardWith(world, 'greedy').length > 0 ? TRAIT_RULES.greedyChest : 1);
}

export function killCoins(world: World): number {
  return PAY.kill * worthOf(world);
}

/** Loot is carried, and only banked when the run ends. */
export function findLoot(world: World, base: number): void {
  const { run } = world.road;
  if (!run) return;
  const coins = lootAt(world, here(world), base);
  run.loot += coins;
  world.emit({ type: 'looted', coins });
}

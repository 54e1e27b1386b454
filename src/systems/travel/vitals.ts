import type { EntityId } from 'bitecs';
import { COURIER } from '../../data/fleet/couriers';
import type { Source } from '../../data/ledger';
import { PLENTY } from '../../data/road/travellers';
import { MOST_IN_COLUMN } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { lootUnder } from '../../rules/conditions';
import { changeWithin } from '../../rules/growth';
import type { Stats } from '../../rules/stats';
import { conditionsOf } from './conditions';

/* A traveller's stamina, health, time and loot, each kept within its bounds. */

/** Only an enemy's blow or a rule of the board can be fatal, and those do not come through here. */
export const LEAST_HEALTH = 1;

/** Returns the change that really happened. */
export function changeStamina(
  world: World,
  party: Party,
  traveller: EntityId,
  by: number,
  most: number,
  source: Source = 'events',
): number {
  const { stamina } = world.components.Traveller;
  const amount = changeWithin(stamina[traveller], by | 0, 0, most | 0) | 0;
  stamina[traveller] += amount;
  if (amount !== 0) party.tell?.({ type: 'gained', purse: 'stamina', amount, source });
  return amount;
}

export function changeHealth(
  world: World,
  party: Party,
  traveller: EntityId,
  by: number,
  most: number,
  source: Source = 'events',
): number {
  const { health } = world.components.Fighter;
  const amount = changeWithin(health[traveller], by, LEAST_HEALTH, most);
  health[traveller] += amount;
  if (amount !== 0) party.tell?.({ type: 'gained', purse: 'health', amount, source });
  return amount;
}

export function boostRoll(world: World, party: Party, traveller: EntityId, pips: number): void {
  const { boost } = world.components.Dice;
  boost[traveller] = Math.min(party.rules.mostBoost, boost[traveller] + pips);
}

/** Burns turns, or wins them back. */
export function burnTurns(world: World, party: Party, traveller: EntityId, count: number): void {
  const { turns } = world.components.Traveller;
  if (count < 0 && !party.rules.incense)
    return boostRoll(world, party, traveller, -count * COURIER.pipsPerTurn);
  const burnt = Math.max(-turns[traveller], Math.min(count, PLENTY - turns[traveller]));
  if (burnt === 0) return;
  turns[traveller] += burnt;
  party.tell?.({ type: 'incenseBurnt', turns: burnt });
}

export function addLoot(world: World, traveller: EntityId, coins: number): void {
  const { loot } = world.components.Traveller;
  loot[traveller] += changeWithin(loot[traveller], coins, 0, MOST_IN_COLUMN);
}

/** Loot is carried, and only paid in when the trip ends. The lane and 业障 multiply `base`. */
export function findLoot(world: World, party: Party, traveller: EntityId, base: number): void {
  const coins = lootUnder(conditionsOf(world, party, traveller), base);
  addLoot(world, traveller, coins);
  party.tell?.({ type: 'looted', coins });
}

/** A turn's end restores stamina. */
export function endTurn(
  world: World,
  party: Party,
  traveller: EntityId,
  stats: Stats,
  restored: number,
): void {
  world.components.Dice.rolls[traveller] = 0;
  changeStamina(world, party, traveller, restored, stats.maxStamina);
}

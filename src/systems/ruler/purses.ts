import { SPENDABLE, type Cost, type Purse } from '../../data/effects';
import type { ItemId } from '../../data/ids';
import type { Source } from '../../data/ledger';
import { CAPS, MAX_AMOUNT } from '../../data/ruler/growth';
import type { StatId } from '../../data/vocabulary';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { changeWithin } from '../../rules/growth';
import { forgetStats, statOf } from '../stats';
import { changeHealth, changeStamina, LEAST_HEALTH } from '../travel/vitals';
import { takeItem } from './inventory';
import { bank, unspend } from './ledger';
import { levelUp } from './levels';
import { addTally } from './tallies';

const GAIN_FACTORS: Partial<Record<Purse, StatId>> = {
  exp: 'expGain',
  prestige: 'prestigeGain',
  yinde: 'yindeGain',
};

/** Health is refilled for every run, so between runs it is full. */
export function amountOf(world: World, purse: Purse): number {
  const { Traveller, Fighter } = world.components;
  if (purse === 'stamina') return Traveller.stamina[rulerOf(world)];
  if (purse === 'health') return world.road.run ? Fighter.health[rulerOf(world)] : statOf(world, 'maxHealth');
  return world.ruler[purse];
}

export function capOf(world: World, purse: Purse): number {
  if (purse === 'stamina') return statOf(world, 'maxStamina');
  if (purse === 'health') return statOf(world, 'maxHealth');
  return CAPS[purse] ?? MAX_AMOUNT;
}

/** An amount with whatever bonus there is on gaining it. */
export function enhanced(world: World, purse: Purse, amount: number): number {
  const factor = amount > 0 && GAIN_FACTORS[purse];
  return Math.round(factor ? amount * statOf(world, factor) : amount);
}

/** What gaining an amount does to a purse that holds `before`. */
export function changeTo(world: World, purse: Purse, amount: number, before: number): number {
  return changeWithin(
    before,
    enhanced(world, purse, amount),
    purse === 'health' ? LEAST_HEALTH : 0,
    capOf(world, purse),
  );
}

/** Adds to a purse, or takes from it, within its bounds. Returns the change that really happened. */
export function gain(world: World, purse: Purse, amount: number, source: Source): number {
  const party = world.parties.ruler;
  const [wanted, cap] = [changeTo(world, purse, amount, amountOf(world, purse)), capOf(world, purse)];
  if (purse === 'stamina') return changeStamina(world, party, party.entity, wanted, cap, source);
  if (purse === 'health')
    return world.road.run ? changeHealth(world, party, party.entity, wanted, cap, source) : 0;
  const change = purse === 'coins' ? bank(world, wanted, source) : wanted;
  if (purse !== 'coins') world.ruler[purse] += change;
  if (change === 0) return 0;
  world.emit({ type: 'gained', purse, amount: change, source });
  if (purse === 'exp') levelUp(world);
  if (purse === 'luck') forgetStats(world);
  if (purse === 'yezhang') addTally(world, 'sinsEver', change);
  return change;
}

/** Hands back coins that were paid for something that fell through. */
export function refund(world: World, coins: number, source: Source): void {
  const amount = changeTo(world, 'coins', coins, world.ruler.coins);
  if (amount === 0) return;
  unspend(world, amount, source);
  world.emit({ type: 'gained', purse: 'coins', amount, source });
}

/** The caller has checked that the ruler can afford it. */
export function pay(world: World, cost: Cost, source: Source): void {
  for (const purse of SPENDABLE) gain(world, purse, -(cost[purse] ?? 0), source);
  for (const [item, count] of Object.entries(cost.items ?? {})) takeItem(world, item as ItemId, count);
}

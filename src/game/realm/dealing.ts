import { z } from 'zod';
import { GRADES, type Grade } from '../../data/ids';
import { MARKET } from '../../data/realm/trade';
import type { World } from '../../ecs/world';
import { beadPrice } from '../../rules/trade';
import { exchangeBeads, tradeBeads } from '../../systems/realm/shops';
import { roomFor } from '../../systems/ruler/inventory';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { countField, dealField, overLimit, repeated } from './deals';

const order = { grade: z.enum(GRADES), count: countField, deal: dealField };

interface Order {
  grade: Grade;
  count: number;
  deal?: number;
}

function marketShut(world: World, { count, deal }: Order): Refusal | undefined {
  return (
    repeated(world, deal) ??
    lacks(world, MARKET.needs) ??
    overLimit(count, MARKET.beadsADay - world.realm.today.beads, MARKET.beadsADay)
  );
}

function tooFewBeads(world: World, { grade, count }: Order): Refusal | undefined {
  return cannotPay(world, { items: { [`bead_${grade}`]: count } });
}

function oneOfEach(world: World): Order[] {
  return GRADES.map((grade) => ({ grade, count: 1, deal: world.realm.nextDeal }));
}

const buyBeads = command('buyBeads', order, {
  refuse: (world, asked) =>
    marketShut(world, asked) ??
    cannotPay(world, { coins: beadPrice(asked.grade, 'buy') * asked.count }) ??
    (roomFor(world, `bead_${asked.grade}`) < asked.count ? refusal('inventoryFull') : undefined),
  run: (world, { grade, count }) => tradeBeads(world, 'buy', grade, count),
  offers: oneOfEach,
});

const sellBeads = command('sellBeads', order, {
  refuse: (world, asked) => marketShut(world, asked) ?? tooFewBeads(world, asked),
  run: (world, { grade, count }) => tradeBeads(world, 'sell', grade, count),
  offers: oneOfEach,
});

/** Sells beads for soul crystals instead of coins. */
const exchangeBeadsCommand = command('exchangeBeads', order, {
  refuse(world, asked): Refusal | undefined {
    const each = MARKET.crystals[asked.grade];
    if (!each) return refusal('noCrystalPrice');
    const left = MARKET.crystalsADay - world.realm.today.crystals;
    return (
      marketShut(world, asked) ??
      overLimit(each * asked.count, left, MARKET.crystalsADay) ??
      tooFewBeads(world, asked)
    );
  },
  run: (world, { grade, count }) => exchangeBeads(world, grade, count),
  offers: oneOfEach,
});

export const MARKET_COMMANDS = [buyBeads, sellBeads, exchangeBeadsCommand];

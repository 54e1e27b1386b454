import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Cost } from '../../../src/data/effects';
import { BUILDING_IDS, GRADES, ITEM_IDS, type ItemId } from '../../../src/data/ids';
import { BUILDINGS } from '../../../src/data/realm/buildings';
import { RECIPES } from '../../../src/data/realm/recipes';
import { AUCTION, FAVOUR, MARKET, MERCHANT_IDS, MERCHANTS } from '../../../src/data/realm/trade';
import { MAX_AMOUNT } from '../../../src/data/ruler/growth';
import { ITEMS } from '../../../src/data/ruler/items';
import { openSession, type Command } from '../../../src/game';
import { AUCTION_COMMANDS } from '../../../src/game/realm/bidding';
import { MARKET_COMMANDS } from '../../../src/game/realm/dealing';
import { PRODUCTION_COMMANDS } from '../../../src/game/realm/producing';
import { SHOP_COMMANDS } from '../../../src/game/realm/shopping';
import { sourcesView } from '../../../src/game/realm/views/sources';
import {
  appraisal,
  auctionFloor,
  auctionProceeds,
  beadPrice,
  canAuction,
  resalePrice,
  warePrice,
} from '../../../src/rules/trade';
import { scenario } from '../../support/scenario';
import { flourishing, hours } from './support';

type Played = ReturnType<ReturnType<typeof scenario>['start']>;
type Thing = ItemId | 'crystals';

const entries = (goods: Cost['items']) => Object.entries(goods ?? {}) as [ItemId, number][];

/** The least that each thing can be had for, by any chain of buying, exchanging and crafting. */
function cheapest(): Map<Thing, number> {
  const prices = new Map<Thing, number>();
  const priceOf = (thing: Thing) => prices.get(thing) ?? Infinity;
  const offer = (thing: Thing, price: number) => prices.set(thing, Math.min(priceOf(thing), price));
  const inCoins = ({ coins = 0, crystals, items }: Cost) =>
    entries(items).reduce(
      (sum, [item, count]) => sum + count * priceOf(item),
      coins + (crystals ? crystals * priceOf('crystals') : 0),
    );

  for (let pass = 0; pass < ITEM_IDS.length; pass++) {
    for (const grade of GRADES) {
      offer(`bead_${grade}`, beadPrice(grade, 'buy'));
      offer('crystals', priceOf(`bead_${grade}`) / (MARKET.crystals[grade] ?? 0));
    }
    for (const ware of MERCHANT_IDS.flatMap((id) => [...MERCHANTS[id].wares, ...MERCHANTS[id].extras]))
      offer(ware.item, inCoins(warePrice(ware, FAVOUR.length)));
    for (const item of AUCTION.catalogue)
      offer(item, Math.max(auctionFloor(item), appraisal(item) * AUCTION.houseOpening));
    for (const { cost, makes, strays } of Object.values(RECIPES)) {
      if (!strays) for (const [item, count] of entries(makes)) offer(item, inCoins(cost) / count);
    }
  }
  return prices;
}

function dearest(item: ItemId): number {
  const { kind, grade } = ITEMS[item];
  const topBid = canAuction(item)
    ? auctionProceeds(Math.floor(appraisal(item) * AUCTION.ownValuation.most))
    : 0;
  return kind === 'bead' ? beadPrice(grade, 'sell') : Math.max(resalePrice(item), topBid);
}

/** Picks a kind of command first, so that the many offers to buy do not crowd out the rest. */
function pickAmong(actions: readonly Command[], draw: number): Command {
  const types = [...new Set(actions.map(({ type }) => type))];
  const alike = actions.filter(({ type }) => type === types[draw % types.length]);
  return alike[Math.floor(draw / 97) % alike.length];
}

describe('no cycle of buying, crafting and selling makes a profit', () => {
  test('nothing sells for more than the least it can be had for, with every discount and the keenest bidder', () => {
    const prices = cheapest();
    expect([...prices.values()].filter(Number.isFinite).length).toBeGreaterThan(35);
    expect(ITEM_IDS.filter((item) => dearest(item) > (prices.get(item) ?? Infinity))).toEqual([]);
  });

  test('a ruler who only trades never has more coins than at the start', () => {
    const TRADE = [
      ...SHOP_COMMANDS,
      ...MARKET_COMMANDS,
      ...AUCTION_COMMANDS,
      ...PRODUCTION_COMMANDS.filter(({ type }) => !type.startsWith('collect')),
    ];
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 120, maxLength: 120 }), (seed, draws) => {
        const game = flourishing(10, seed).knowing('trade_mastery').start();
        const { ruler } = game.world;
        ruler.items = {};
        const start = ruler.coins;
        for (const draw of draws) {
          const { type, offers } = TRADE[draw % TRADE.length];
          const offered = offers(game.world);
          game.dispatch({ type, ...offered[Math.floor(draw / 97) % offered.length] } as Command);
          game.advance(hours(draw % 4));
          for (const building of ['pillShop', 'forge'] as const) game.dispatch({ type: 'collect', building });
        }
        game.advance(hours(24));
        const stock = entries(ruler.items).reduce((sum, [item, count]) => sum + count * dearest(item), 0);
        expect(ruler.tallies.bought).toBeGreaterThan(0);
        expect(ruler.coins + stock).toBeLessThanOrEqual(start);
      }),
      { seed: 1, numRuns: 10 },
    );
  });
});

test('every material of every level and recipe is found, made or sold somewhere', () => {
  const { world } = flourishing(1).start();
  const costs = [
    ...BUILDING_IDS.flatMap((id) => Object.values(BUILDINGS[id].materials)),
    ...Object.values(RECIPES).map(({ cost }) => cost.items),
  ];
  for (const [item] of costs.flatMap(entries))
    expect(sourcesView(world, item, 1).places, item).not.toEqual([]);
});

describe('thousands of random commands, legal and not', () => {
  const junk = fc.oneof(
    fc.constantFrom<unknown>(-1, 0, 0.5, NaN, Infinity, 1e15, 1e300, null, '1', '__proto__', 'constructor'),
    fc.integer({ min: 1, max: 120 }),
    fc.constantFrom(...ITEM_IDS, ...BUILDING_IDS, ...GRADES),
  );
  const step = fc.record({
    draw: fc.nat(),
    spoil: fc.option(junk, { nil: undefined, freq: 2 }),
    wait: fc.constantFrom(0, 0, 0, 7, 300),
  });
  const start = fc.record({
    seed: fc.nat(),
    level: fc.constantFrom(0, 3, 6, 10),
    coins: fc.constantFrom(0, 3000, 400_000, MAX_AMOUNT - 5),
  });
  const PAID_ONCE = [
    'build',
    'hasten',
    'specialise',
    'buyBlueprint',
    'lightLamp',
    'collect',
    'collectAll',
    'craft',
    'cancelJob',
    'buy',
    'sell',
    'winFavour',
    'buyBeads',
    'sellBeads',
    'exchangeBeads',
    'bid',
    'consign',
    'withdrawLot',
    'claimQuest',
  ];

  function spoilt(command: Command, draw: number, value: unknown): Command {
    const fields = Object.keys(command);
    return { ...command, [fields[draw % fields.length]]: value };
  }

  function expectSound({ world: { ruler } }: Played) {
    const amounts = [
      ruler.coins,
      ruler.crystals,
      ruler.reputation,
      ...[ruler.items, ruler.held, ruler.strays].flatMap(Object.values),
    ];
    expect(amounts.filter((each) => !Number.isSafeInteger(each) || each < 0)).toEqual([]);
  }

  /** With no coins and an empty bag, the primary button alone must lead to income. */
  function expectIncome(game: Played) {
    Object.assign(game.world.ruler, { coins: 0, items: {} });
    for (let presses = 0; presses < 500 && game.world.ruler.coins === 0; presses++)
      game.play(game.actions()[0]);
    expect(game.world.ruler.coins).toBeGreaterThan(0);
  }

  test('currencies stay safe whole numbers, nothing pays twice, the game saves, and income is always in reach', () => {
    fc.assert(
      fc.property(
        start,
        fc.array(step, { minLength: 200, maxLength: 200 }),
        ({ seed, level, coins }, steps) => {
          const game = (level > 0 ? flourishing(level, seed) : scenario({ seed }))
            .ruler({ coins, crystals: 20, strays: { common: 9, rare: 4, epic: 2, legendary: 1 } })
            .start();
          let actions: Command[] = [];
          for (const [index, { draw, spoil, wait }] of steps.entries()) {
            // The list goes stale in between, which makes commands that were legal a moment ago.
            if (index % 5 === 0) actions = game.actions().filter(({ type }) => type !== 'hire');
            const picked = pickAmong(actions, draw);
            const command = spoil === undefined ? picked : spoilt(picked, draw >> 3, spoil);
            const before = JSON.stringify([game.world.ruler, game.world.realm]);
            if (!game.dispatch(command).ok)
              expect(JSON.stringify([game.world.ruler, game.world.realm])).toBe(before);
            else if (PAID_ONCE.includes(command.type))
              expect(game.check(command), JSON.stringify(command)).toBeDefined();
            game.advance(wait);
            expectSound(game);
          }
          const copy = openSession(game.save());
          for (const each of [game, copy]) each.advance(hours(30));
          expect(copy.hash()).toBe(game.hash());
          expectIncome(game);
        },
      ),
      { seed: 1, numRuns: 16 },
    );
  });
});

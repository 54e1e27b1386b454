import { describe, expect, test } from 'vitest';
import { BUILDING_IDS } from '../../../src/data/ids';
import { LAMPS } from '../../../src/data/realm/numbers';
import { auctionView, bidView, consignView } from '../../../src/game/realm/views/auction';
import { buildingView, lampsView } from '../../../src/game/realm/views/building';
import { ledgerView } from '../../../src/game/realm/views/ledger';
import { realmMap } from '../../../src/game/realm/views/map';
import { realmBadge, realmView } from '../../../src/game/realm/views/overview';
import { marketView, merchantView, resaleView, tradeOpen } from '../../../src/game/realm/views/shops';
import { sourcesView } from '../../../src/game/realm/views/sources';
import { storeView, workshopView } from '../../../src/game/realm/views/work';
import { gained } from '../../support/outcomes';
import { scenario } from '../../support/scenario';
import { build, established, flourishing, hours } from '../../systems/realm/support';

describe('before building', () => {
  test('the player sees the cost, the gain and what is missing', () => {
    const game = scenario().built('yanwangHall', 2).built('ghostGate', 2).holding('ghost_iron', 4).start();
    const { next, benefits } = game.look(buildingView, 'ghostGate');
    expect(next).toMatchObject({
      level: 3,
      cost: { coins: 8000, items: { ghost_iron: 6 } },
      have: { items: { ghost_iron: 4 } },
      needs: [{ have: 2, need: 3, met: false }],
    });
    expect(benefits).toContainEqual(
      expect.objectContaining({
        name: expect.objectContaining({ en: 'Contracts on offer' }),
        now: 1,
        next: 2,
      }),
    );
  });

  test('every upgrade shows a gain', () => {
    for (const level of [1, 2, 3, 4]) {
      const game = flourishing(level).start();
      for (const building of BUILDING_IDS.filter((id) => id !== 'rebirthWheel')) {
        expect(
          game.look(buildingView, building).benefits.some(({ now, next }) => next !== now),
          `${building} ${level}`,
        ).toBe(true);
      }
    }
  });

  test('a specialisation counts towards what its building does', () => {
    const game = established().built('mint', 5).start();
    game.play({ type: 'specialise', specialisation: 'officialMint' });
    const { benefits, paths } = game.look(buildingView, 'mint');
    expect(benefits[0]).toMatchObject({ now: 500 * 2, next: 600 * 3 });
    expect(paths.map(({ chosen }) => chosen)).toEqual([true, false]);
  });

  test('a special building offers its blueprint until it is bought', () => {
    const game = established().start();
    game.play(game.look(buildingView, 'karmaMirror').next!.blueprint!.choice.command);
    expect(game.look(buildingView, 'karmaMirror').next).toMatchObject({
      blueprint: null,
      choice: { refusal: undefined },
    });
  });

  test('a missing material names its sources, and can be bought on the spot', () => {
    const game = established().start();
    const { places, buy } = game.look(sourcesView, 'mist_wood', 3);
    expect(places.map(({ en }) => en)).toEqual(
      expect.arrayContaining(['Lost Forest', 'Soul Refinery', 'The Smith']),
    );
    expect(gained(game.play(buy!.choice.command), 'coins', 'shop')).toBe(-buy!.cost.coins!);
  });
});

describe('the realm at a glance', () => {
  test('each shut zone has a checklist', () => {
    const { zones } = scenario().built('yanwangHall', 4).start().look(realmView);
    expect(zones.map(({ open, checklist }) => [open, checklist.filter(({ met }) => !met).length])).toEqual([
      [true, 0],
      [true, 0],
      [false, 3],
      [false, 3],
      [false, 3],
    ]);
  });

  test('collect-all adds up what waits', () => {
    const game = scenario().built('yanwangHall').built('mint').built('wangchuanRiver').start();
    game.advance(hours(10));
    expect(game.look(realmView).goods).toEqual([
      { type: 'gain', purse: 'coins', amount: 1100 },
      { type: 'item', item: 'river_water', count: 2 },
    ]);
  });

  test('a store asks for attention only once it is full', () => {
    const game = scenario().built('yanwangHall').start();
    game.world.ruler.coins = 0;
    game.advance(hours(23));
    expect([game.look(realmBadge), game.look(realmMap).sites[0].full]).toEqual([0, false]);
    game.advance(hours(1));
    expect([game.look(realmBadge), game.look(realmMap).sites[0].full]).toEqual([1, true]);
  });

  test('a building with no store or recipes shows neither', () => {
    const game = scenario().built('ghostGate').start();
    expect([
      game.look(storeView, 'ghostGate'),
      game.look(workshopView, 'ghostGate'),
      game.look(storeView, 'mint'),
      game.look(workshopView, 'forge'),
    ]).toEqual([null, null, null, null]);
  });

  test('there is a lamp to buy until the last is lit', () => {
    const game = established().start();
    expect(game.look(lampsView).next?.cost).toEqual({ coins: LAMPS.coins });
    game.world.realm.lamps = LAMPS.most;
    expect(game.look(lampsView).next).toBeNull();
  });
});

describe('trade', () => {
  test('what is shut says what it needs', () => {
    const game = scenario().start();
    expect(game.look(tradeOpen)).toBe(false);
    expect(
      [game.look(merchantView, 'smith', 1), game.look(marketView, 1), game.look(auctionView)].map(
        ({ missing }) => missing[0].need,
      ),
    ).toEqual([2, 1, 6]);
  });

  test('every price shown is the price paid', () => {
    const game = established().built('refinery').holding('bead_epic', 7).start();
    game.play(game.look(merchantView, 'peddler', 1).court!.choice.command);
    const dice = game.look(merchantView, 'peddler', 20).wares.find(({ item }) => item === 'dice_swift')!;
    expect([dice.count, -gained(game.play(dice.choice.command), 'coins', 'shop')]).toEqual([
      10,
      dice.cost.coins,
    ]);
    const { all } = game.look(resaleView).find(({ item }) => item === 'fate_stone')!;
    expect(gained(game.play(all.choice.command), 'coins', 'shop')).toBe(all.proceeds);
    const { sell } = game.look(marketView, 5).stalls[2];
    expect(gained(game.play(sell.choice.command), 'coins', 'market')).toBe(sell.proceeds);
  });

  test('a typed bid or opening price is checked as it is typed', () => {
    const game = established().holding('judge_brush').start();
    const [lot] = game.look(auctionView).forSale;
    expect(game.look(bidView, lot.id, lot.leastBid - 1).choice.refusal?.code).toBe('bidTooLow');
    expect(game.look(consignView, 'judge_brush', 60_000)).toMatchObject({
      proceeds: 57_000,
      choice: { refusal: undefined },
    });
  });
});

test('the ledger splits coins by source and by page', () => {
  const game = scenario().start();
  game.play(build('yanwangHall'), { type: 'collectAll' });
  game.advance(hours(7));
  game.play({ type: 'collectAll' }, { type: 'buy', item: 'nether_tea' });
  const { pages, income, spending } = game.look(ledgerView, 10);
  expect(pages).toEqual([0, hours(6)]);
  expect(income).toContainEqual({ source: 'production', amounts: [10, 70], total: 80 });
  expect(spending.map(({ source, amounts }) => [source, amounts])).toEqual([
    ['building', [1000, 0]],
    ['shop', [0, 80]],
  ]);
});

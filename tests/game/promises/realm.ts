import { expect } from 'vitest';
import { gain, give } from '../../../src/data/effects';
import { BUILDING_IDS } from '../../../src/data/ids';
import { RECIPES } from '../../../src/data/realm/recipes';
import { MERCHANT_IDS } from '../../../src/data/realm/trade';
import type { Session } from '../../../src/game';
import { hiringView, outlookView } from '../../../src/game/fleet/views';
import { auctionView, bidView, consignView } from '../../../src/game/realm/views/auction';
import { buildingView, lampsView } from '../../../src/game/realm/views/building';
import { realmView } from '../../../src/game/realm/views/overview';
import type { Offer } from '../../../src/game/realm/views/prices';
import { marketView, merchantView, resaleView } from '../../../src/game/realm/views/shops';
import { storeView, workshopView } from '../../../src/game/realm/views/work';
import { statsView } from '../../../src/game/ruler/views';
import type { Card, Cards } from './card';

const LOTS = [1, 5, 20];

const paid = ({ choice, cost }: Offer, rest: Partial<Card> = {}): Card => ({ choice, pays: cost, ...rest });
const buildings = (game: Session) => BUILDING_IDS.map((id) => ({ id, ...game.look(buildingView, id) }));
const stalls = (game: Session) =>
  LOTS.flatMap((lot) =>
    game
      .look(marketView, lot)
      .stalls.map((stall) => ({ ...stall, lot, bead: `bead_${stall.grade}` as const })),
  );
const workshops = (game: Session) =>
  BUILDING_IDS.flatMap((id) => {
    const view = game.look(workshopView, id);
    return view ? [{ id, ...view }] : [];
  });

export const REALM_CARDS = {
  build: (game) =>
    buildings(game).flatMap(({ id, next, benefits }) => {
      const then = () => {
        const now = game.look(buildingView, id).benefits;
        for (const { name, next } of benefits)
          expect(now.find((each) => each.name.en === name.en)?.now).toBe(next);
        const shift = benefits.find(({ form }) => form === 'wait');
        if (shift) expect(game.look(outlookView).shift).toBe(shift.next);
      };
      return next ? [paid(next, { then })] : [];
    }),
  hasten: (game) =>
    buildings(game).flatMap(({ id, cooldown }) => {
      if (!cooldown) return [];
      const left = cooldown.ticksLeft - cooldown.hasten.ticks;
      const then = () => expect(game.look(buildingView, id).cooldown?.ticksLeft ?? 0).toBe(left);
      return [paid(cooldown.hasten, { then })];
    }),
  specialise: (game) => buildings(game).flatMap(({ paths }) => paths.map((path) => paid(path))),
  buyBlueprint: (game) =>
    buildings(game).flatMap(({ next }) => (next?.blueprint ? [paid(next.blueprint)] : [])),
  lightLamp(game) {
    const { next, modifiers } = game.look(lampsView);
    const unlit = game.look(statsView).handFee / modifiers[0].times!;
    const then = () =>
      expect(game.look(statsView).handFee).toBeCloseTo(unlit * game.look(lampsView).modifiers[0].times!);
    return next ? [paid(next, { then })] : [];
  },
  collect: (game) =>
    BUILDING_IDS.flatMap((id) => {
      const store = game.look(storeView, id);
      return store ? [{ choice: store.collect, gets: store.goods }] : [];
    }),
  collectAll(game) {
    const { collectAll, goods } = game.look(realmView);
    return [{ choice: collectAll, gets: goods }];
  },
  craft: (game) =>
    workshops(game).flatMap(({ id, recipes }) =>
      recipes.map((recipe) => {
        const { ticks, yields } = recipe;
        const then = () => expect(game.look(workshopView, id)!.queue.at(-1)).toMatchObject({ ticks, yields });
        return paid(recipe, { then });
      }),
    ),
  cancelJob: (game) =>
    workshops(game).flatMap(({ queue, recipes }) =>
      queue.map(({ cancel, yields }) => {
        const { id } = recipes.find((each) => JSON.stringify(each.yields) === JSON.stringify(yields))!;
        const { coins = 0, items = {} } = RECIPES[id].cost;
        const back = Object.entries(items).map(([item, count]) => give(item as never, count));
        return { choice: cancel, gets: [gain('coins', coins), ...back] };
      }),
    ),
  buy: (game) =>
    MERCHANT_IDS.flatMap((merchant) =>
      LOTS.flatMap((lot) => game.look(merchantView, merchant, lot).wares),
    ).map((ware) => paid(ware, { gets: [give(ware.item, ware.count)] })),
  sell: (game) =>
    game.look(resaleView).flatMap(({ item, one, all }) =>
      [one, all].map(({ choice, count, proceeds }) => ({
        choice,
        pays: { items: { [item]: count } },
        gets: [gain('coins', proceeds)],
      })),
    ),
  winFavour: (game) =>
    MERCHANT_IDS.flatMap((merchant) => {
      const prices = () =>
        game
          .look(merchantView, merchant, 1)
          .wares.map(({ item, cost }) => ({ item, price: cost.crystals ?? cost.coins }));
      const [{ court }, was] = [game.look(merchantView, merchant, 1), prices()];
      if (!court) return [];
      const then = () => {
        const changed = prices().map(({ item, price }, index) => ({
          item,
          from: was[index].price,
          to: price,
        }));
        expect(changed.filter(({ from, to }) => from !== to)).toEqual(court.cuts);
      };
      return [paid(court, { then })];
    }),
  buyBeads: (game) => stalls(game).map(({ buy, bead, lot }) => paid(buy, { gets: [give(bead, lot)] })),
  sellBeads: (game) =>
    stalls(game).map(({ bead, sell: { choice, count, proceeds } }) => ({
      choice,
      pays: { items: { [bead]: count } },
      gets: [gain('coins', proceeds)],
    })),
  exchangeBeads: (game) =>
    stalls(game).flatMap(({ bead, exchange }) =>
      exchange
        ? [
            {
              choice: exchange.choice,
              pays: { items: { [bead]: exchange.count } },
              gets: [gain('crystals', exchange.proceeds)],
            },
          ]
        : [],
    ),
  bid: (game) =>
    game.look(auctionView).forSale.map(({ id, leastBid }) => paid(game.look(bidView, id, leastBid))),
  consign: (game) =>
    game.look(auctionView).sellable.map(({ item, opening }) => ({
      choice: game.look(consignView, item, opening).choice,
      pays: { items: { [item]: 1 } },
    })),
  withdrawLot: (game) =>
    game.look(auctionView).own.map(({ item, withdraw }) => ({ choice: withdraw, gets: [give(item)] })),
  hire(game) {
    const { couriers, lots, fill } = game.look(hiringView);
    return [...lots, ...(fill ? [fill] : [])]
      .filter(({ count }) => couriers + count < 40)
      .map((lot) => ({
        choice: lot,
        pays: { coins: lot.cost },
        then: () => expect(game.view().couriers).toBe(couriers + lot.count),
      }));
  },
} satisfies Record<string, Cards>;

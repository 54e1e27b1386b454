import type { Effect } from '../../../data/effects';
import { ROUTE_IDS, type ItemId } from '../../../data/ids';
import { BUILDING_NAMES } from '../../../data/realm/names';
import { RECIPES } from '../../../data/realm/recipes';
import { DROPS } from '../../../data/road/drops';
import { ROUTES } from '../../../data/road/routes';
import { CAST } from '../../../data/story/cast';
import type { Text } from '../../../data/text';
import type { World } from '../../../ecs/world';
import { warePrice } from '../../../rules/trade';
import { favourWith, sellerOf } from '../../../systems/realm/shops';
import { offer, type Offer } from './prices';

/** Where an item is found, made or sold, and the offer of `count` from whoever sells it. */
export function sourcesView(
  world: World,
  item: ItemId,
  count: number,
): { places: Text[]; buy: Offer | null } {
  const isIt = (drop: Effect): boolean => drop.type === 'item' && drop.item === item;
  const routes = ROUTE_IDS.map((route) => ROUTES[route]).filter(({ drops }) =>
    [...DROPS[drops].usual, ...DROPS[drops].rare].some(isIt),
  );
  const workshops = new Set(
    Object.values(RECIPES).flatMap(({ makes, workshop }) => (makes[item] ? [BUILDING_NAMES[workshop]] : [])),
  );
  const places = [...routes.map(({ name }) => name), ...workshops];
  const seller = sellerOf(world, item);
  if (!seller) return { places, buy: null };
  const price = warePrice(seller.ware, favourWith(world, seller.merchant), count);
  return {
    places: [...places, CAST[seller.merchant]],
    buy: offer(world, { type: 'buy', item, count, deal: world.realm.nextDeal }, price),
  };
}

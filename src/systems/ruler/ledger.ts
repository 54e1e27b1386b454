import { LEDGER, type Source } from '../../data/ledger';
import { MAX_AMOUNT } from '../../data/ruler/growth';
import type { World } from '../../ecs/world';

/** Moves coins and writes them down, with no event. Returns the change that really happened. */
export function bank(world: World, coins: number, source: Source): number {
  const { ruler, ledger } = world;
  const change = Math.max(-ruler.coins, Math.min(MAX_AMOUNT - ruler.coins, coins));
  if (change === 0) return 0;
  ruler.coins += change;

  const from = world.tick - (world.tick % LEDGER.pageTicks);
  if (ledger.at(-1)?.from !== from) {
    ledger.push({ from, income: {}, spending: {} });
    if (ledger.length > LEDGER.pages) ledger.shift();
  }
  const page = ledger[ledger.length - 1];
  const side = change > 0 ? page.income : page.spending;
  side[source] = Math.min(MAX_AMOUNT, (side[source] ?? 0) + Math.abs(change));
  return change;
}

/** Coins that come back are no income: they are struck from the spending, the latest first. */
export function unspend(world: World, coins: number, source: Source): void {
  world.ruler.coins += coins;
  let left = coins;
  for (const { spending } of world.ledger.toReversed()) {
    const spent = spending[source] ?? 0;
    if (spent > left) spending[source] = spent - left;
    else delete spending[source];
    left = Math.max(0, left - spent);
  }
  world.ledger = world.ledger.filter((page) => Object.keys({ ...page.income, ...page.spending }).length > 0);
}

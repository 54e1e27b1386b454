import { SOURCES, type Source } from '../../../data/ledger';
import type { World } from '../../../ecs/world';

export interface Account {
  source: Source;
  /** One figure for each page. */
  amounts: number[];
  total: number;
}

export interface LedgerView {
  /** The tick at which each page begins. */
  pages: number[];
  /** The purse before the first of these pages, and now. */
  opening: number;
  closing: number;
  /** The largest first. */
  income: Account[];
  spending: Account[];
}

/** The latest `count` pages of the ledger, by source. */
export function ledgerView(world: World, count: number): LedgerView {
  const pages = world.ledger.slice(-count);
  const accounts = (side: 'income' | 'spending'): Account[] =>
    (Object.keys(SOURCES) as Source[])
      .map((source) => {
        const amounts = pages.map((page) => page[side][source] ?? 0);
        return { source, amounts, total: amounts.reduce((sum, each) => sum + each, 0) };
      })
      .filter(({ total }) => total > 0)
      .sort((a, b) => b.total - a.total);
  const [income, spending] = [accounts('income'), accounts('spending')];
  const sumOf = (side: Account[]): number => side.reduce((sum, { total }) => sum + total, 0);
  const closing = world.ruler.coins;
  const opening = closing - sumOf(income) + sumOf(spending);
  return { pages: pages.map(({ from }) => from), opening, closing, income, spending };
}

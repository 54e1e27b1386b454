import { GRADES, ITEM_IDS, type ItemId } from '../../../data/ids';
import { ITEM_KINDS, ITEMS, type ItemKind } from '../../../data/ruler/items';
import type { Text } from '../../../data/text';

export const PAGE_SLOTS = 20;

export type Order = 'kind' | 'grade' | 'worth' | 'name';
export type Filter = ItemKind | 'all';

export interface Stack {
  item: ItemId;
  count: number;
}

/** The player's language. */
interface Reader {
  locale: string;
  say(text: Text): string;
}

const COMPARISONS: Record<Order, (a: ItemId, b: ItemId, reader: Reader) => number> = {
  kind: (a, b) => ITEM_IDS.indexOf(a) - ITEM_IDS.indexOf(b),
  grade: (a, b) => GRADES.indexOf(ITEMS[b].grade) - GRADES.indexOf(ITEMS[a].grade),
  worth: (a, b) => ITEMS[b].price - ITEMS[a].price,
  name: (a, b, { locale, say }) => say(ITEMS[a].name).localeCompare(say(ITEMS[b].name), locale),
};

/** What is owned, filtered and sorted, with one stack for each slot that it fills. */
export function shelve(owned: readonly Stack[], filter: Filter, order: Order, reader: Reader): Stack[] {
  return owned
    .filter(({ item }) => filter === 'all' || ITEMS[item].kind === filter)
    .sort((a, b) => COMPARISONS[order](a.item, b.item, reader))
    .flatMap(({ item, count }) => {
      const { stack } = ITEM_KINDS[ITEMS[item].kind];
      return Array.from({ length: Math.ceil(count / stack) }, (_, slot) => ({
        item,
        count: Math.min(stack, count - slot * stack),
      }));
    });
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ITEM_IDS } from '../../src/data/ids';
import { inventoryView } from '../../src/game/ruler/views';
import type { Text } from '../../src/data/text';
import { shelve, type Stack } from '../../src/ui/ruler/bag/stacks';
import { scenario } from '../support/scenario';

const [EN, ZH] = (['en', 'zh'] as const).map((locale) => ({ locale, say: (text: Text) => text[locale] }));
const OWNED: Stack[] = [
  { item: 'nether_tea', count: 45 },
  { item: 'fate_stone', count: 2 },
  { item: 'ghost_claws', count: 2 },
  { item: 'soul_chain', count: 1 },
];

const itemsOf = (stacks: Stack[]) => [...new Set(stacks.map(({ item }) => item))];

test('what overflows a stack goes on in the next slot', () => {
  expect(shelve(OWNED, 'supply', 'kind', EN).map(({ count }) => count)).toEqual([20, 20, 5]);
});

test('the bag sorts by grade, by worth, and by name in the player’s language', () => {
  expect(itemsOf(shelve(OWNED, 'all', 'grade', EN))).toEqual([
    'fate_stone',
    'soul_chain',
    'ghost_claws',
    'nether_tea',
  ]);
  expect(itemsOf(shelve(OWNED, 'all', 'worth', EN))[0]).toBe('soul_chain');
  expect(itemsOf(shelve(OWNED, 'gear', 'name', EN))).toEqual(['ghost_claws', 'soul_chain']);
  expect(itemsOf(shelve(OWNED, 'gear', 'name', ZH))).toEqual(['soul_chain', 'ghost_claws']);
});

test('the bag shows as many stacks as the game counts slots, and every item once', () => {
  const goods = fc.dictionary(fc.constantFrom(...ITEM_IDS), fc.integer({ min: 1, max: 120 }), { maxKeys: 6 });
  const total = (stacks: Stack[]) => stacks.reduce((sum, { count }) => sum + count, 0);
  fc.assert(
    fc.property(goods, (items) => {
      const inventory = scenario()
        .ruler({ items: { ...items } })
        .start()
        .look(inventoryView);
      const stacks = shelve(inventory.items, 'all', 'name', ZH);
      expect(stacks).toHaveLength(inventory.slotsUsed);
      expect(total(stacks)).toBe(total(inventory.items));
    }),
    { seed: 1, numRuns: 30 },
  );
});

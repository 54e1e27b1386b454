import type { Cost } from '../../../data/effects';
import { ITEM_IDS, type ItemId } from '../../../data/ids';
import type { World } from '../../../ecs/world';
import { itemCount } from '../../../systems/ruler/inventory';
import { choice, type Choice } from '../../choice';
import type { Command } from '../../commands';

/** Something to buy: its command, its cost, and how much of each part of that cost the ruler has. */
export interface Offer {
  choice: Choice;
  cost: Cost;
  have: Cost;
}

/** How much the ruler has of everything but coins that any of these costs asks for. */
export function holdingsView(
  world: World,
  costs: readonly Cost[],
): { id: 'crystals' | 'reputation' | ItemId; count: number }[] {
  const purses = (['crystals', 'reputation'] as const).filter((id) => costs.some((cost) => cost[id]));
  const items = ITEM_IDS.filter((id) => costs.some((cost) => cost.items?.[id]));
  return [
    ...purses.map((id) => ({ id, count: world.ruler[id] })),
    ...items.map((id) => ({ id, count: itemCount(world, id) })),
  ];
}

export function offer(world: World, command: Command, cost: Cost): Offer {
  const { coins, crystals, reputation } = world.ruler;
  const items = Object.fromEntries(
    Object.keys(cost.items ?? {}).map((item) => [item, itemCount(world, item as ItemId)]),
  );
  return { choice: choice(world, command), cost, have: { coins, crystals, reputation, items } };
}

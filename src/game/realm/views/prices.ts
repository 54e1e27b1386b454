import type { Cost } from '../../../data/effects';
import type { ItemId } from '../../../data/ids';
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

export function offer(world: World, command: Command, cost: Cost): Offer {
  const { coins, crystals, reputation } = world.ruler;
  const items = Object.fromEntries(
    Object.keys(cost.items ?? {}).map((item) => [item, itemCount(world, item as ItemId)]),
  );
  return { choice: choice(world, command), cost, have: { coins, crystals, reputation, items } };
}

import type { EntityId } from 'bitecs';
import { gain as reward, give, type Reward } from '../../data/effects';
import type { ItemId } from '../../data/ids';
import { RECIPES, type RecipeId } from '../../data/realm/recipes';
import { ITEMS } from '../../data/ruler/items';
import { buildingOf, buildingsWith, setDue } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { giveItem } from '../ruler/inventory';
import { pay, refund } from '../ruler/purses';
import { statOf } from '../stats';

/** What a finished job gives. Of everything made, only the refinery's materials grow with its level. */
export function yieldOf(world: World, id: RecipeId): Reward[] {
  const { makes, strays, crystals } = RECIPES[id];
  const goods = (Object.entries(makes) as [ItemId, number][]).map(([item, count]) =>
    give(item, ITEMS[item].kind === 'material' ? Math.round(count * statOf(world, 'refineYield')) : count),
  );
  const merit = (strays?.count ?? 0) * statOf(world, 'refineMerit');
  return [
    ...goods,
    ...(crystals ? [reward('crystals', crystals)] : []),
    ...(merit ? [reward('yinde', merit)] : []),
  ];
}

/** The ingredients are taken at once. */
export function queueJob(world: World, recipe: RecipeId): void {
  const { workshop, cost, strays } = RECIPES[recipe];
  pay(world, cost, 'crafting');
  if (strays) world.ruler.strays[strays.grade] -= strays.count;
  world.components.Workshop.queue[buildingOf(world, workshop)!].push({ id: world.realm.nextDeal++, recipe });
  world.emit({ type: 'jobQueued', building: workshop, recipe });
}

export function workshopWith(world: World, job: number): EntityId | undefined {
  const { Workshop } = world.components;
  return buildingsWith(world, Workshop).find((building) =>
    Workshop.queue[building].some(({ id }) => id === job),
  );
}

/** Everything that the job took is handed back. */
export function cancelJob(world: World, job: number): void {
  const building = workshopWith(world, job)!;
  const queue = world.components.Workshop.queue[building];
  const place = queue.findIndex(({ id }) => id === job);
  const { cost, strays } = RECIPES[queue.splice(place, 1)[0].recipe];
  if (place === 0) setDue(world, building, null);
  refund(world, cost.coins ?? 0, 'crafting');
  for (const [item, count] of Object.entries(cost.items ?? {})) giveItem(world, item as ItemId, count);
  if (strays) world.ruler.strays[strays.grade] += strays.count;
}

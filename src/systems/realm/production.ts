import { hasComponent, query, type EntityId } from 'bitecs';
import { WORKSHOP } from '../../data/realm/numbers';
import { RECIPES, WORKSHOPS, type RecipeId } from '../../data/realm/recipes';
import { TICKS_PER_HOUR } from '../../data/time';
import { buildingsWith, dueOf, setDue } from '../../ecs/realm/buildings';
import { members } from '../../ecs/rows';
import type { World } from '../../ecs/world';
import { statOf } from '../stats';
import type { System } from '../system';
import { storeOf } from './stores';

export function jobTicks(world: World, recipe: RecipeId): number {
  const { hours, workshop } = RECIPES[recipe];
  return Math.round((hours * TICKS_PER_HOUR) / statOf(world, WORKSHOPS[workshop].speed));
}

export function shelfCapacity(world: World): number {
  return Math.round(WORKSHOP.shelf * statOf(world, 'storeSize'));
}

/** How long a building's next piece of work takes, or null if it has none or no room for it. */
function nextWork(world: World, building: EntityId): number | null {
  const { Store, Workshop } = world.components;
  if (hasComponent(world, building, Store)) {
    const { stock, capacity, batch } = storeOf(world, building);
    return stock < capacity ? batch.ticks : null;
  }
  const [job] = Workshop.queue[building];
  return job && Workshop.shelf[building].length < shelfCapacity(world) ? jobTicks(world, job.recipe) : null;
}

function startWork(world: World, building: EntityId): void {
  const ticks = nextWork(world, building);
  setDue(world, building, ticks === null ? null : world.tick + ticks);
}

function addBatch(world: World, building: EntityId): void {
  const { Building, Store } = world.components;
  const { stock, capacity, batch } = storeOf(world, building);
  Store.stock[building] = Math.max(stock, Math.min(capacity, stock + batch.amount));
  if (Store.stock[building] >= capacity)
    world.emit({ type: 'storeFilled', building: Building.kind[building] });
}

function finishJob(world: World, building: EntityId): void {
  const { Building, Workshop } = world.components;
  const { recipe } = Workshop.queue[building].shift()!;
  Workshop.shelf[building].push(recipe);
  world.emit({ type: 'jobDone', building: Building.kind[building], recipe });
}

function nextDue(world: World): number {
  const { Working } = world.components;
  let soonest = Infinity;
  for (const building of members(world, Working)) soonest = Math.min(soonest, Working.dueAt[building]);
  return soonest;
}

function produce(world: World): void {
  if (nextDue(world) > world.tick) return;
  const { Store, Working } = world.components;
  for (const building of buildingsWith(world, Working)) {
    if (Working.dueAt[building] > world.tick) continue;
    if (hasComponent(world, building, Store)) addBatch(world, building);
    else finishJob(world, building);
    startWork(world, building);
  }
}

/** A new producer opens with one batch, so that there is something to collect at either pace. */
export function openStore(world: World, building: EntityId): void {
  if (hasComponent(world, building, world.components.Store)) addBatch(world, building);
}

/** Sets to work whatever stood idle and now has a job, or room. */
export function resumeProduction(world: World): void {
  const { Store, Workshop } = world.components;
  for (const building of [...query(world, [Store]), ...query(world, [Workshop])]) {
    if (dueOf(world, building) === null) startWork(world, building);
  }
}

/** Producers fill their stores, and workshops their shelves. Then they stop. */
export const production: System = { name: 'production', run: produce, nextDue };

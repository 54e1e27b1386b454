import { hasComponent, type EntityId } from 'bitecs';
import type { Reward } from '../../../data/effects';
import type { BuildingId, Grade } from '../../../data/ids';
import { WORKSHOP } from '../../../data/realm/numbers';
import { RECIPE_IDS, RECIPES, type RecipeId } from '../../../data/realm/recipes';
import type { Pace } from '../../../data/time';
import { buildingOf, dueOf, levelOf } from '../../../ecs/realm/buildings';
import type { World } from '../../../ecs/world';
import { goodsAt } from '../../../systems/realm/collection';
import { jobTicks, shelfCapacity } from '../../../systems/realm/production';
import { storeOf } from '../../../systems/realm/stores';
import { yieldOf } from '../../../systems/realm/workshops';
import { choice, type Choice } from '../../choice';
import { foresee } from '../../foresight';
import { offer, type Offer } from './prices';

/** A producer's store, or a workshop's shelf. */
export interface StoreView {
  pace: Pace;
  goods: Reward[];
  stock: number;
  capacity: number;
  /** Until the next batch or job is done; null when it has stopped. */
  ticksLeft: number | null;
  collect: Choice;
}

export interface RecipeView extends Offer {
  id: RecipeId;
  open: boolean;
  ticks: number;
  yields: Reward[];
}

export interface WorkshopView {
  pace: Pace;
  /** Only the first job has `ticksLeft`, and only while the shelf has room. */
  queue: { id: number; yields: Reward[]; ticks: number; ticksLeft: number | null; cancel: Choice }[];
  queueSize: number;
  recipes: RecipeView[];
  strays: Record<Grade, number>;
}

/** Adds up the rewards that are of one kind. */
export function summed(rewards: readonly Reward[]): Reward[] {
  const sums: Reward[] = [];
  for (const reward of rewards) {
    const like = sums.find(
      (sum) =>
        (sum.type === 'item' && reward.type === 'item' && sum.item === reward.item) ||
        (sum.type === 'gain' && reward.type === 'gain' && sum.purse === reward.purse),
    );
    if (like?.type === 'item' && reward.type === 'item') like.count += reward.count;
    else if (like?.type === 'gain' && reward.type === 'gain') like.amount += reward.amount;
    else sums.push({ ...reward });
  }
  return sums;
}

function ticksLeft(world: World, building: EntityId): number | null {
  const dueAt = dueOf(world, building);
  return dueAt === null ? null : dueAt - world.tick;
}

/** Null for a building that is not built, or makes nothing. */
export function storeView(world: World, kind: BuildingId): StoreView | null {
  const { Store, Workshop } = world.components;
  const building = buildingOf(world, kind);
  if (building === undefined) return null;
  const isWorkshop = hasComponent(world, building, Workshop);
  if (!isWorkshop && !hasComponent(world, building, Store)) return null;
  const { stock, capacity } = isWorkshop
    ? { stock: Workshop.shelf[building].length, capacity: shelfCapacity(world) }
    : storeOf(world, building);
  return {
    pace: world.pace,
    goods: summed(foresee(world, goodsAt(world, building))),
    stock,
    capacity,
    ticksLeft: ticksLeft(world, building),
    collect: choice(world, { type: 'collect', building: kind }),
  };
}

/** Null for a building that is not built, or has no recipes. */
export function workshopView(world: World, kind: BuildingId): WorkshopView | null {
  const { Workshop } = world.components;
  const building = buildingOf(world, kind);
  if (building === undefined || !hasComponent(world, building, Workshop)) return null;
  return {
    pace: world.pace,
    queue: Workshop.queue[building].map(({ id, recipe }, place) => ({
      id,
      yields: foresee(world, yieldOf(world, recipe)),
      ticks: jobTicks(world, recipe),
      ticksLeft: place === 0 ? ticksLeft(world, building) : null,
      cancel: choice(world, { type: 'cancelJob', job: id }),
    })),
    queueSize: WORKSHOP.queue,
    recipes: RECIPE_IDS.filter((id) => RECIPES[id].workshop === kind).map((id) => ({
      ...offer(world, { type: 'craft', recipe: id, deal: world.realm.nextDeal }, RECIPES[id].cost),
      id,
      open: levelOf(world, kind) >= RECIPES[id].level,
      ticks: jobTicks(world, id),
      yields: foresee(world, yieldOf(world, id)),
    })),
    strays: { ...world.ruler.strays },
  };
}

import { z } from 'zod';
import { amount } from '../../data/content/language';
import { BUILDING_IDS } from '../../data/ids';
import { WORKSHOP } from '../../data/realm/numbers';
import { RECIPE_IDS, RECIPES, type Recipe } from '../../data/realm/recipes';
import { GRADE_DEFS } from '../../data/road/souls';
import { buildingOf, buildingsWith } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { collect, collectable, collectAll, hasGoods } from '../../systems/realm/collection';
import { cancelJob, queueJob, workshopWith } from '../../systems/realm/workshops';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { dealField, repeated } from './deals';

const collectCommand = command(
  'collect',
  { building: z.enum(BUILDING_IDS) },
  {
    refuse(world, { building }): Refusal | undefined {
      const entity = buildingOf(world, building);
      return entity !== undefined && hasGoods(world, entity) ? undefined : refusal('nothingToCollect');
    },
    run: (world, { building }) => collect(world, buildingOf(world, building)!),
    offers: (world) =>
      collectable(world).map((entity) => ({ building: world.components.Building.kind[entity] })),
  },
);

const collectAllCommand = command(
  'collectAll',
  {},
  {
    refuse: (world) => (collectable(world).length > 0 ? undefined : refusal('nothingToCollect')),
    run: collectAll,
    offers: () => [{}],
  },
);

function queueFull(world: World, { workshop }: Recipe): Refusal | undefined {
  const queue = world.components.Workshop.queue[buildingOf(world, workshop)!];
  return queue.length >= WORKSHOP.queue ? refusal('queueFull', { limit: WORKSHOP.queue }) : undefined;
}

function tooFewStrays(world: World, { strays }: Recipe): Refusal | undefined {
  if (!strays) return undefined;
  const have = world.ruler.strays[strays.grade];
  return have < strays.count
    ? refusal('noStrays', { grade: GRADE_DEFS[strays.grade].name, need: strays.count, have })
    : undefined;
}

/** Refining, brewing and forging are all recipes. */
const craft = command(
  'craft',
  { recipe: z.enum(RECIPE_IDS), deal: dealField },
  {
    refuse(world, { recipe: id, deal }): Refusal | undefined {
      const recipe = RECIPES[id];
      return (
        repeated(world, deal) ??
        lacks(world, [{ type: 'building', building: recipe.workshop, at: recipe.level }]) ??
        queueFull(world, recipe) ??
        tooFewStrays(world, recipe) ??
        cannotPay(world, recipe.cost)
      );
    },
    run: (world, { recipe }) => queueJob(world, recipe),
    offers: (world) =>
      RECIPE_IDS.filter((recipe) => buildingOf(world, RECIPES[recipe].workshop) !== undefined).map(
        (recipe) => ({ recipe, deal: world.realm.nextDeal }),
      ),
  },
);

const cancelJobCommand = command(
  'cancelJob',
  { job: amount },
  {
    refuse: (world, { job }) => (workshopWith(world, job) === undefined ? refusal('noSuchJob') : undefined),
    run: (world, { job }) => cancelJob(world, job),
    offers(world): { job: number }[] {
      const { Workshop } = world.components;
      return buildingsWith(world, Workshop).flatMap((building) =>
        Workshop.queue[building].map(({ id }) => ({ job: id })),
      );
    },
  },
);

export const PRODUCTION_COMMANDS = [collectCommand, collectAllCommand, craft, cancelJobCommand];

import { hasComponent, type EntityId } from 'bitecs';
import { z } from 'zod';
import { amount } from '../data/content/language';
import { BUILDING_IDS, type BuildingId } from '../data/ids';
import { BUILDINGS } from '../data/realm/buildings';
import { RANK_LEVELS, WORKSHOP } from '../data/realm/numbers';
import { RECIPE_IDS, RECIPES } from '../data/realm/recipes';
import { SPECIALISATION_IDS, SPECIALISATIONS } from '../data/realm/specialisations';
import { STORES } from '../data/realm/stores';
import { TICK_MS } from '../data/time';
import { buildingsWith, cooldownOf, dueOf, setCooldown, setDue, setLevel } from '../ecs/realm/buildings';
import { realmSchema } from '../ecs/realm/state';
import { rowOf } from '../ecs/rows';
import type { World } from '../ecs/world';
import { checked } from './checked';
import { SaveError } from './error';
import type { Meta } from './meta';
import { resource, section } from './section';

/** Far more than any shelf holds. */
const MOST_SHELVED = 100;

const buildingId = z.enum(BUILDING_IDS);
const recipeId = z.enum(RECIPE_IDS);

const savedSchema = z.object({
  level: amount.min(1),
  /** These two are dates for people to read. The game goes by the ticks below. */
  upgradeTime: z.string().nullish(),
  lastCollect: z.string().nullish(),
  upgradedAt: amount.optional(),
  collectedAt: amount.optional(),
  specialisation: z.enum(SPECIALISATION_IDS).optional(),
  cooldownEndsAt: amount.optional(),
  dueAt: amount.optional(),
  stock: amount.optional(),
  queue: z
    .array(z.object({ id: amount, recipe: recipeId }))
    .max(WORKSHOP.queue)
    .optional(),
  shelf: z.array(recipeId).max(MOST_SHELVED).optional(),
});
type Saved = z.infer<typeof savedSchema>;

function dateOf(world: World, { timestamps }: Meta, tick: number | null): string | null {
  if (tick === null || timestamps.lastSave === null) return null;
  return new Date(Date.parse(timestamps.lastSave) - (world.tick - tick) * TICK_MS[world.pace]).toJSON();
}

function writeBuilding(world: World, meta: Meta, building: EntityId): Saved {
  const { Building, Store, Workshop } = world.components;
  const { level, specialisation, upgradedAt, collectedAt } = rowOf(Building, building);
  return {
    level,
    upgradeTime: dateOf(world, meta, upgradedAt),
    lastCollect: dateOf(world, meta, collectedAt),
    upgradedAt: upgradedAt ?? undefined,
    collectedAt: collectedAt ?? undefined,
    specialisation: specialisation ?? undefined,
    cooldownEndsAt: cooldownOf(world, building) ?? undefined,
    dueAt: dueOf(world, building) ?? undefined,
    ...(hasComponent(world, building, Store) && rowOf(Store, building)),
    ...(hasComponent(world, building, Workshop) && rowOf(Workshop, building)),
  };
}

/** Throws at a field that fits the schema, but not this building. */
function checkFit(kind: BuildingId, { level, specialisation, dueAt, queue = [], shelf = [] }: Saved): void {
  const holds = {
    level: level <= BUILDINGS[kind].maxLevel,
    specialisation:
      !specialisation || (SPECIALISATIONS[specialisation].building === kind && level >= RANK_LEVELS[0]),
    dueAt: dueAt === undefined || kind in STORES || queue.length > 0,
    queue: queue.every(({ recipe }) => RECIPES[recipe].workshop === kind),
    shelf: shelf.every((recipe) => RECIPES[recipe].workshop === kind),
  };
  const [fault] = Object.entries(holds).find(([, fits]) => !fits) ?? [];
  if (fault)
    throw new SaveError('badField', {
      field: `buildings.${kind}.${fault}`,
      problem: 'this building cannot have it',
    });
}

function readBuilding(world: World, kind: BuildingId, saved: Saved): void {
  checkFit(kind, saved);
  const { Building, Store, Workshop } = world.components;
  const building = setLevel(world, kind, saved.level);
  Building.specialisation[building] = saved.specialisation ?? null;
  Building.upgradedAt[building] = saved.upgradedAt ?? null;
  Building.collectedAt[building] = saved.collectedAt ?? null;
  if (saved.cooldownEndsAt !== undefined) setCooldown(world, building, saved.cooldownEndsAt);
  if (saved.dueAt !== undefined) setDue(world, building, saved.dueAt);
  if (hasComponent(world, building, Store)) Store.stock[building] = saved.stock ?? 0;
  if (hasComponent(world, building, Workshop)) {
    Workshop.queue[building] = saved.queue ?? [];
    Workshop.shelf[building] = saved.shelf ?? [];
  }
}

export const buildings = section({
  schema: z.partialRecord(buildingId, savedSchema),
  write: (world, meta) =>
    Object.fromEntries(
      buildingsWith(world).map((building) => [
        world.components.Building.kind[building],
        writeBuilding(world, meta, building),
      ]),
    ),
  read: (world, data) => BUILDING_IDS.forEach((kind) => data[kind] && readBuilding(world, kind, data[kind])),
});

export const realm = resource('realm', realmSchema);

/** Takes in the `buildings` of a bare save. Its dates start no cooldown. */
export function adoptBuildings(world: World, bare: unknown): void {
  const levels = checked(z.partialRecord(buildingId, z.object({ level: amount })), bare, 'buildings');
  for (const kind of BUILDING_IDS) if (levels[kind]?.level) readBuilding(world, kind, levels[kind]);
}

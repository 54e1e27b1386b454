import { z } from 'zod';
import { BUILDING_IDS } from '../data/ids';
import { levelOf, setLevel } from '../ecs/realm/buildings';
import { realmSchema } from '../ecs/realm/state';
import { amount } from '../ecs/schema';
import type { World } from '../ecs/world';
import { checked, resource, section } from './section';

export const buildings = section({
  schema: z.partialRecord(z.enum(BUILDING_IDS), z.object({ level: amount })),
  write: (world) =>
    Object.fromEntries(
      BUILDING_IDS.filter((id) => levelOf(world, id) > 0).map((id) => [id, { level: levelOf(world, id) }]),
    ),
  read: (world, data) => BUILDING_IDS.forEach((id) => data[id] && setLevel(world, id, data[id].level)),
});

export const realm = resource('realm', realmSchema);

/** Takes in the `buildings` of a save in the original design's bare shape. */
export function adoptBuildings(world: World, bare: unknown): void {
  buildings.read(world, checked(buildings.schema, bare, 'buildings'));
}

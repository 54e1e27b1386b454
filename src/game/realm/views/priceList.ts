import type { Cost } from '../../../data/effects';
import { BUILDING_IDS, type BuildingId } from '../../../data/ids';
import { levelOf } from '../../../ecs/realm/buildings';
import type { World } from '../../../ecs/world';
import { lampCost } from '../../../rules/buildings';
import { nextLevelCost } from '../../../systems/realm/construction';
import { choice, type Choice } from '../../choice';

export interface Price extends Choice {
  /** What stands now. */
  level: number;
  cost: Cost;
}

/** The next level of every building and the next lamp, with no more than is needed to choose between them. */
export function priceList(world: World): Record<BuildingId | 'lamp', Price> {
  const { lamps } = world.realm;
  const buildings = BUILDING_IDS.map((building) => {
    const level = levelOf(world, building);
    return [
      building,
      {
        level,
        cost: nextLevelCost(world, building),
        ...choice(world, { type: 'build', building, level: level + 1 }),
      },
    ];
  });
  return {
    ...Object.fromEntries(buildings),
    lamp: {
      level: lamps,
      cost: lampCost(lamps + 1),
      ...choice(world, { type: 'lightLamp', lamp: lamps + 1 }),
    },
  };
}

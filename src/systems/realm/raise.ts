import type { BuildingId } from '../../data/ids';
import { levelOf, setLevel } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { refigure } from '../figures';

export function raiseBuilding(world: World, building: BuildingId): void {
  const level = levelOf(world, building) + 1;
  setLevel(world, building, level);
  refigure(world);
  world.emit({ type: 'buildingRaised', building, level });
}

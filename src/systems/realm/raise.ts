import type { BuildingId } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { levelOf, setLevel } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { forgetStats } from '../stats';
import { openStore, resumeProduction } from './production';

/** One level up, with no cost or cooldown. At its highest level a building stays as it is. */
export function raiseBuilding(world: World, kind: BuildingId): void {
  const level = levelOf(world, kind) + 1;
  if (level > BUILDINGS[kind].maxLevel) return;
  const building = setLevel(world, kind, level);
  forgetStats(world);
  if (level === 1) openStore(world, building);
  resumeProduction(world);
  world.emit({ type: 'buildingRaised', building: kind, level });
}

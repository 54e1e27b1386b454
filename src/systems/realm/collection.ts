import { hasComponent, type EntityId } from 'bitecs';
import { gain, give, type Reward } from '../../data/effects';
import { SIN_PARTS, STORE_HOURS } from '../../data/realm/numbers';
import { RECIPES, WORKSHOPS } from '../../data/realm/recipes';
import { buildingsWith } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { applyEffects } from '../effects';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { storeOf } from './stores';
import { yieldOf } from './workshops';

export function hasGoods(world: World, building: EntityId): boolean {
  const { Store, Workshop } = world.components;
  if (hasComponent(world, building, Store)) return Store.stock[building] > 0;
  return hasComponent(world, building, Workshop) && Workshop.shelf[building].length > 0;
}

/** The sin for a store's stock, rounded up. The excess is carried, so that a day costs the same however often it is collected. */
function sinOn(world: World, building: EntityId): { sin: number; ahead: number } {
  const { sinAhead } = world.realm;
  if (world.components.Building.kind[building] !== 'mint') return { sin: 0, ahead: sinAhead };
  const { stock, rate } = storeOf(world, building);
  const owed = Math.round((SIN_PARTS * statOf(world, 'mintSin') * stock) / (rate * STORE_HOURS)) - sinAhead;
  const sin = Math.max(0, Math.ceil(owed / SIN_PARTS));
  return { sin, ahead: sin * SIN_PARTS - owed };
}

/** Everything that collecting from a producer or a workshop would bring, the private mint's sin included. */
export function goodsAt(world: World, building: EntityId): Reward[] {
  const { Workshop } = world.components;
  if (!hasGoods(world, building)) return [];
  if (hasComponent(world, building, Workshop))
    return Workshop.shelf[building].flatMap((recipe) => yieldOf(world, recipe));
  const { yields, stock } = storeOf(world, building);
  if (yields !== 'coins') return [give(yields, stock)];
  const { sin } = sinOn(world, building);
  return sin > 0 ? [gain('coins', stock), gain('yezhang', sin)] : [gain('coins', stock)];
}

export function collect(world: World, building: EntityId): void {
  const { Building, Store, Workshop } = world.components;
  world.emit({ type: 'collected', building: Building.kind[building] });
  applyEffects(world, goodsAt(world, building), 'production');
  if (hasComponent(world, building, Store)) {
    world.realm.sinAhead = sinOn(world, building).ahead;
    Store.stock[building] = 0;
  } else {
    for (const id of Workshop.shelf[building].splice(0))
      addTally(world, WORKSHOPS[RECIPES[id].workshop].tally, RECIPES[id].strays?.count ?? 1);
  }
  Building.collectedAt[building] = world.tick;
  addTally(world, 'collections');
  practiseStat(world, 'storeSize');
}

export function collectable(world: World): EntityId[] {
  return buildingsWith(world).filter((building) => hasGoods(world, building));
}

export function collectAll(world: World): void {
  for (const building of collectable(world)) collect(world, building);
}

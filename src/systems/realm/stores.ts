import type { EntityId } from 'bitecs';
import { STORES, type StoreDef } from '../../data/realm/stores';
import type { World } from '../../ecs/world';
import { batchOf, storeCapacity } from '../../rules/buildings';
import { statOf } from '../stats';

export interface StoreStats extends Pick<StoreDef, 'yields' | 'hours'> {
  rate: number;
  stock: number;
  capacity: number;
  batch: { amount: number; ticks: number };
}

/** For a building that has the `Store` component. */
export function storeOf(world: World, building: EntityId): StoreStats {
  const { Building, Store } = world.components;
  const def = STORES[Building.kind[building]]!;
  const rate = statOf(world, def.rate);
  return {
    ...def,
    rate,
    stock: Store.stock[building],
    capacity: storeCapacity(def, rate, statOf(world, 'storeSize')),
    batch: batchOf(def, rate),
  };
}

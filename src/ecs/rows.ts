import {
  addComponent,
  addEntity,
  commitRemovals,
  query,
  removeEntity,
  type EntityId,
  type QueryResult,
} from 'bitecs';
import type { World } from './world';

type Columns<Row> = { [Field in keyof Row]: Row[Field][] };

/** Writes every column, because a recycled id still holds the data of the entity before. */
export function spawn<Row extends object>(
  world: World,
  component: Columns<Row>,
  row: NoInfer<Row>,
): EntityId {
  const entity = addEntity(world);
  addComponent(world, entity, component);
  for (const field in component) component[field][entity] = row[field];
  return entity;
}

export function rowOf<Row extends object>(component: Columns<Row>, entity: EntityId): Row {
  const row = {} as Row;
  for (const field in component) row[field] = component[field][entity];
  return row;
}

const liveResults = new WeakMap<object, QueryResult>();

/** `query` for one component on a path that runs every tick. `query` itself makes some 700 bytes of garbage a call. */
export function members(world: World, component: object): QueryResult {
  if (!liveResults.has(component)) liveResults.set(component, query(world, [component]));
  commitRemovals(world);
  return liveResults.get(component)!;
}

export function removeAll(world: World, component: object): void {
  for (const entity of [...query(world, [component])]) removeEntity(world, entity);
}

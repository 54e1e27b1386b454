import { addComponent, addEntity, query, removeEntity, type EntityId } from 'bitecs';
import type { World } from './world';

type Columns<Row> = { [Field in keyof Row]: Row[Field][] };

/** One entity's values in a component. */
export type RowOf<Component> = {
  [Field in keyof Component]: Component[Field] extends (infer Value)[] ? Value : never;
};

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

export function removeAll(world: World, component: object): void {
  for (const entity of [...query(world, [component])]) removeEntity(world, entity);
}

import { getRelationTargets, hasComponent, Wildcard, type EntityId } from 'bitecs';
import { t, type Text } from '../../data/text';
import { enemiesOf } from '../../ecs/travel/enemies';
import { rulerOf, squareOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { componentsOf, holdersOf, type ComponentInfo } from './census';
import { cellOf, valueOf, type Value } from './meanings';
import { identify, opponentOf, type Identity } from './things';

export interface Link {
  name: Text;
  /** The others have the relation, and this entity is its target. */
  isIncoming: boolean;
  others: Identity[];
  /** Those left out of a long list. */
  more: number;
}

export interface EntityView extends Identity {
  components: { name: string; fields: (Value & { column: string })[] }[];
  links: Link[];
}

/** A list longer than the first is cut to the second. */
const LINKED = { most: 8, sample: 2 };

/** These are kept in columns and not as bitECS relations, which cost too much to add to a million. */
const BY_COLUMN = { fights: t('交手', 'fights'), standsOn: t('所在', 'stands on') };

function linksOf(world: World, entity: EntityId): Link[] {
  const { Traveller, Enemy } = world.components;
  const links: Link[] = [];
  function add(name: Text, entities: readonly (EntityId | undefined)[], isIncoming = false): void {
    const all = entities.filter((each) => each !== undefined);
    const others = all
      .slice(0, all.length > LINKED.most ? LINKED.sample : undefined)
      .map((other) => identify(world, other));
    if (all.length > 0) links.push({ name, isIncoming, others, more: all.length - others.length });
  }
  for (const { name, ref, relation } of componentsOf(world)) {
    if (!relation) continue;
    if (hasComponent(world, entity, ref)) add(t(name, name), getRelationTargets(world, entity, relation));
    if (hasComponent(world, entity, Wildcard(relation)))
      add(t(name, name), holdersOf(world, relation(entity)), true);
  }
  if (hasComponent(world, entity, Enemy)) add(BY_COLUMN.fights, [opponentOf(world, entity)]);
  if (hasComponent(world, entity, Traveller)) {
    const party = world.parties[entity === rulerOf(world) ? 'ruler' : 'fleet'];
    add(BY_COLUMN.fights, enemiesOf(world, entity));
    add(BY_COLUMN.standsOn, [party.tiles[squareOf(world, entity).spotIndex]]);
  }
  return links;
}

/** One entity, with every column of every component that it has. */
export function entityView(world: World, entity: EntityId): EntityView {
  const held = componentsOf(world).filter(
    ({ ref, relation }) => !relation && hasComponent(world, entity, ref),
  );
  const components = held.map(({ name, columns }) => ({
    name,
    fields: Object.entries(columns).map(([column, cells]) => ({
      column,
      ...valueOf(world, `${name}.${column}`, cellOf(cells, entity)),
    })),
  }));
  return { ...identify(world, entity), components, links: linksOf(world, entity) };
}

/** A page of the entities that have a component. */
export function membersView(world: World, name: string, skip: number, most: number): Identity[] {
  const component = componentsOf(world).find((each) => each.name === name);
  return component
    ? holdersOf(world, component.ref, most, skip).map((entity) => identify(world, entity))
    : [];
}

/** A column that was written, or a component that was `added` or `removed`. */
export type Change =
  { field: string; before: Value; after: Value } | { field: string; is: 'added' | 'removed' };

/** Returns a function that gives what has changed on an entity since it was last called. */
export function trackEntity(world: World, entity: EntityId): () => Change[] {
  const tracked = componentsOf(world).map((component) => ({
    component,
    columns: Object.keys(component.columns),
    cells: null as unknown[] | null,
  }));
  const holds = ({ ref }: ComponentInfo): boolean => hasComponent(world, entity, ref);

  function changes(): Change[] {
    const found: Change[] = [];
    for (const each of tracked) {
      const { component, columns, cells } = each;
      if (holds(component) !== (cells !== null)) {
        found.push({ field: component.name, is: cells ? 'removed' : 'added' });
        each.cells = cells ? null : columns.map((column) => cellOf(component.columns[column], entity));
      } else
        cells?.forEach((before, at) => {
          const after = (cells[at] = cellOf(component.columns[columns[at]], entity));
          if (after === before) return;
          const field = `${component.name}.${columns[at]}`;
          found.push({ field, before: valueOf(world, field, before), after: valueOf(world, field, after) });
        });
    }
    return found;
  }

  changes();
  return changes;
}

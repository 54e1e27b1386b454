// Who has which component, read from bitECS's own bitmasks. A query would stay registered, and cost time ever after.
import { $internal, isRelation, Wildcard, type EntityId, type InternalWorld, type Relation } from 'bitecs';
import type { World } from '../../ecs/world';

export type Columns = Record<string, ArrayLike<unknown>>;

export interface ComponentInfo {
  name: string;
  /** What an entity has, if it has this. For a relation, that is the pair with any target. */
  ref: object;
  columns: Columns;
  relation: Relation<object> | null;
}

export function componentsOf(world: World): ComponentInfo[] {
  return Object.entries(world.components).map(([name, component]: [string, object]) => {
    if (!isRelation(component))
      return { name, ref: component, columns: component as Columns, relation: null };
    const relation = component as Relation<object>;
    return { name, ref: relation(Wildcard), columns: {}, relation };
  });
}

function masksOf(world: World, ref: object): { masks: readonly number[]; flag: number } {
  const { componentMap, entityMasks } = (world as unknown as InternalWorld)[$internal];
  const known = componentMap.get(ref);
  return known ? { masks: entityMasks[known.generationId], flag: known.bitflag } : { masks: [], flag: 0 };
}

/** The first `most` entities that have a component, after skipping some. */
export function holdersOf(world: World, ref: object, most = Infinity, skip = 0): EntityId[] {
  const { masks, flag } = masksOf(world, ref);
  const holders: EntityId[] = [];
  for (let entity = 0, seen = 0; entity < masks.length && holders.length < most; entity++)
    if (masks[entity] & flag && seen++ >= skip) holders.push(entity);
  return holders;
}

/** How many entities have each mask. Neighbours are mostly alike, so it counts them in runs. */
function tally(masks: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (let first = 0, entity = 1; first < masks.length; entity++) {
    if (entity < masks.length && masks[entity] === masks[first]) continue;
    counts.set(masks[first], entity - first + (counts.get(masks[first]) ?? 0));
    first = entity;
  }
  return counts;
}

export interface ComponentView {
  name: string;
  kind: 'columns' | 'tag' | 'relation';
  count: number;
  bytesEach: number;
  /** Set aside for its columns, which have a place for every entity up to their length. */
  bytes: number;
  /** False for plain arrays, whose places are reckoned at eight bytes. */
  isExact: boolean;
}

const PLAIN_BYTES = 8;

export function componentsView(world: World): ComponentView[] {
  const tallies = new Map<readonly number[], Map<number, number>>();
  return componentsOf(world).map(({ name, ref, columns, relation }) => {
    const { masks, flag } = masksOf(world, ref);
    if (!tallies.has(masks)) tallies.set(masks, tally(masks));
    const arrays = Object.values(columns);
    let [count, bytesEach, bytes] = [0, 0, 0];
    for (const [mask, alike] of tallies.get(masks)!) if (mask & flag) count += alike;
    for (const array of arrays) {
      const width = ArrayBuffer.isView(array) ? array.byteLength / array.length : PLAIN_BYTES;
      bytesEach += width;
      bytes += width * array.length;
    }
    const kind = relation ? 'relation' : arrays.length > 0 ? 'columns' : 'tag';
    return { name, kind, count, bytesEach, bytes, isExact: arrays.every(ArrayBuffer.isView) };
  });
}

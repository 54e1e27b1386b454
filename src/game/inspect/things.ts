import { entityExists, hasComponent, type EntityId } from 'bitecs';
import type { BuildingId } from '../../data/ids';
import { BUILDING_NAMES } from '../../data/realm/names';
import { TILE_KINDS, TILES } from '../../data/road/routes';
import { fill, t, type Text } from '../../data/text';
import { COMBAT } from '../../data/road/numbers';
import { couriersOf } from '../../ecs/fleet/couriers';
import { buildingOf } from '../../ecs/realm/buildings';
import { allSouls, lifeOf, passengerOf } from '../../ecs/road/souls';
import { enemiesOf, sheetOf } from '../../ecs/travel/enemies';
import { rulerOf } from '../../ecs/travel/party';
import { tileAt } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { spotIndexOf, SPOTS } from '../../rules/squares';

/** Something in the picture, as the picture knows it. A ghost is one of those that the ruler is fighting. */
export type Thing =
  | { kind: 'ruler' }
  | { kind: 'courier'; seat: number }
  | { kind: 'soul'; life: string }
  | { kind: 'ghost'; number: number }
  | { kind: 'tile'; spot: Spot }
  | { kind: 'building'; building: BuildingId };

/** Undefined for a plot that is not built on, or a thing that has gone since it was drawn. */
export function entityOf(world: World, thing: Thing): EntityId | undefined {
  const { Soul, Fighter } = world.components;
  const { ruler, fleet } = world.parties;
  switch (thing.kind) {
    case 'ruler':
      return ruler.entity;
    case 'courier':
      return couriersOf(world)[thing.seat];
    case 'soul':
      return allSouls(world).find((soul) => Soul.life[soul] === thing.life);
    case 'ghost':
      return enemiesOf(world).find((enemy) => Fighter.number[enemy] === thing.number);
    case 'tile':
      return (tileAt(world, ruler, thing.spot) ? ruler : fleet).tiles[spotIndexOf(thing.spot)];
    case 'building':
      return buildingOf(world, thing.building);
  }
}

/** The traveller at the head of an enemy's chain. One that lies in the pool has none. */
export function opponentOf(world: World, enemy: EntityId): EntityId | undefined {
  const { Fighter, Traveller } = world.components;
  for (let link = enemy, steps = 0; link > 0 && steps < COMBAT.mostEnemies; steps++) {
    link = Fighter.next.indexOf(link);
    if (link > 0 && hasComponent(world, link, Traveller)) return link;
  }
  return undefined;
}

const NAMES = {
  /** A blank, so that no translation touches it. */
  ruler: t('{name}', '{name}'),
  courier: t('第 {n} 号鬼差', 'Courier {n}'),
  fleet: t('鬼差队', 'The fleet'),
  pooled: t('池中待用的恶鬼', 'A ghost in the pool'),
  tile: t('第 {place} 格 · {kind}', 'Tile {place} · {kind}'),
  undealt: t('未铺', 'not dealt'),
  other: t('实体', 'An entity'),
  gone: t('已不存在', 'No longer there'),
};

export interface Identity {
  entity: EntityId;
  name: Text;
  /** Where the picture shows it. */
  thing?: Thing;
}

function identifyEnemy(world: World, entity: EntityId): Identity {
  const opponent = opponentOf(world, entity);
  if (opponent === undefined) return { entity, name: NAMES.pooled };
  const thing = { kind: 'ghost', number: world.components.Fighter.number[entity] } as const;
  const { name } = sheetOf(world, entity).kind;
  return { entity, name, thing: opponent === rulerOf(world) ? thing : identify(world, opponent).thing };
}

export function identify(world: World, entity: EntityId): Identity {
  const { Ruler, Courier, Soul, Enemy, Tile, Building } = world.components;
  const has = (component: object): boolean => hasComponent(world, entity, component);
  if (!entityExists(world, entity)) return { entity, name: NAMES.gone };
  if (has(Ruler))
    return { entity, name: fill(NAMES.ruler, { name: world.ruler.name }), thing: { kind: 'ruler' } };
  if (has(Enemy)) return identifyEnemy(world, entity);
  if (has(Courier)) {
    const seat = couriersOf(world).indexOf(entity);
    return { entity, name: fill(NAMES.courier, { n: seat + 1 }), thing: { kind: 'courier', seat } };
  }
  if (has(Soul)) {
    const { id, name } = lifeOf(world, passengerOf(world, entity));
    return { entity, name, thing: { kind: 'soul', life: id } };
  }
  if (has(Tile)) {
    const [spot, kind] = [SPOTS[Tile.spot[entity]], TILES[TILE_KINDS[Tile.kind[entity]]]];
    const name = fill(NAMES.tile, { place: spot.place, kind: kind?.name ?? NAMES.undealt });
    return { entity, name, thing: { kind: 'tile', spot: { ...spot } } };
  }
  if (has(Building)) {
    const building = Building.kind[entity];
    return { entity, name: BUILDING_NAMES[building], thing: { kind: 'building', building } };
  }
  return { entity, name: entity === world.parties.fleet.entity ? NAMES.fleet : NAMES.other };
}

import { hasComponent } from 'bitecs';
import { BUILDING_IDS, ZONE_IDS, type BuildingId, type ZoneId } from '../../../data/ids';
import { BUILDINGS } from '../../../data/realm/buildings';
import type { SpecialisationId } from '../../../data/realm/specialisations';
import { buildingOf, dueOf, levelOf, specialisationOf } from '../../../ecs/realm/buildings';
import type { World } from '../../../ecs/world';
import { goodsAt, hasGoods } from '../../../systems/realm/collection';
import { storeOf } from '../../../systems/realm/stores';
import { zoneOpen } from '../../../systems/realm/zones';
import type { Reward } from '../../../data/effects';
import { check } from '../../commands';

export interface Site {
  id: BuildingId;
  zone: ZoneId;
  /** Whether its zone is out of the mist. */
  open: boolean;
  level: number;
  specialisation: SpecialisationId | null;
  /** The first of the things that wait to be collected. */
  ready: Reward | null;
  /** Its store is full, so it has stopped. */
  full: boolean;
  /** A batch or a job is under way. */
  working: boolean;
  /** Its next level could be built now. */
  affordable: boolean;
}

export interface RealmMap {
  zones: Record<ZoneId, boolean>;
  sites: Site[];
  lamps: number;
}

export function siteOf(world: World, id: BuildingId): Site {
  const entity = buildingOf(world, id);
  const { zone } = BUILDINGS[id];
  const level = levelOf(world, id);
  const ready = entity !== undefined && hasGoods(world, entity);
  const store = ready && hasComponent(world, entity, world.components.Store) ? storeOf(world, entity) : null;
  return {
    id,
    zone,
    level,
    open: zoneOpen(world, zone),
    specialisation: specialisationOf(world, id),
    ready: ready ? goodsAt(world, entity)[0] : null,
    full: store !== null && store.stock >= store.capacity,
    working: entity !== undefined && dueOf(world, entity) !== null,
    affordable: !check(world, { type: 'build', building: id, level: level + 1 }),
  };
}

/** What stands on the map. Read it after a command or about once a second, not every frame. */
export function realmMap(world: World): RealmMap {
  return {
    zones: Object.fromEntries(ZONE_IDS.map((zone) => [zone, zoneOpen(world, zone)])) as RealmMap['zones'],
    sites: BUILDING_IDS.map((id) => siteOf(world, id)),
    lamps: world.realm.lamps,
  };
}

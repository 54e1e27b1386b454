import { ZONE_IDS, type ZoneId } from '../../data/ids';
import { ZONES } from '../../data/realm/zones';
import type { World } from '../../ecs/world';
import { meets } from '../needs';

/** Read from the state, because couriers can finish a checklist while no command is running. */
export function zoneOpen(world: World, zone: ZoneId): boolean {
  return ZONE_IDS.slice(0, ZONE_IDS.indexOf(zone) + 1).every((each) => meets(world, ZONES[each].needs));
}

export function announceZones(world: World): void {
  for (const zone of ZONE_IDS) {
    if (world.realm.zones.includes(zone)) continue;
    if (!zoneOpen(world, zone)) return;
    world.realm.zones.push(zone);
    world.emit({ type: 'zoneOpened', zone });
  }
}

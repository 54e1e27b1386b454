import type { Method } from '../../data/fleet/stations';
import type { World } from '../../ecs/world';
import { methodAt } from '../../rules/fleet/capacity';
import { stationLevel } from './briefing';

/** The higher of the bridge and the river sets the method for both. */
export function methodOf(world: World): Method {
  return methodAt(Math.max(stationLevel(world, 'bridge'), stationLevel(world, 'ferry')));
}

import type { BuildingId, RouteId } from '../ids';
import type { Need } from '../needs';
import type { TallyId } from '../vocabulary';

/** Where a player goes to get something done. */
export type Place =
  | { panel: 'road'; route?: RouteId }
  | { panel: 'realm'; building: BuildingId }
  | { panel: 'fleet' | 'ruler' | 'bag' | 'trade' | 'pieces'; tab?: string };

const FLEET: Place = { panel: 'fleet' };

const TALLY_PLACES: Partial<Record<TallyId, Place>> = {
  yellowSpringsRuns: { panel: 'road', route: 'yellowSprings' },
  lostForestRuns: { panel: 'road', route: 'lostForest' },
  rebirthRoadRuns: { panel: 'road', route: 'rebirthRoad' },
  depthsCleared: { panel: 'road', route: 'descent' },
  refined: { panel: 'realm', building: 'refinery' },
  forged: { panel: 'realm', building: 'forge' },
  couriersHired: FLEET,
  courierDeliveries: FLEET,
  floodDeliveries: FLEET,
  nightSouls: FLEET,
};

/** Whatever no building or courier provides is earned on the road. */
export function placeOf(need: Need): Place {
  if (need.type === 'building') return { panel: 'realm', building: need.building };
  return (need.type === 'tally' && TALLY_PLACES[need.tally]) || { panel: 'road' };
}

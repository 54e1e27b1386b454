import type { OrderId } from '../../data/fleet/orders';
import type { CrossingId, StationId } from '../../data/fleet/stations';
import type { WeatherId } from '../../data/fleet/weather';

/** News of the fleet as a whole. What happens to single couriers is only counted. */
export type FleetEvent =
  | { type: 'couriersHired'; count: number }
  | { type: 'orderGiven'; order: OrderId }
  | { type: 'jamBegan'; station: StationId }
  | { type: 'jamCleared'; station: StationId }
  | { type: 'wraithRose'; station: CrossingId }
  | { type: 'wraithLeft'; station: CrossingId; beaten: boolean }
  | { type: 'weatherChanged'; weather: WeatherId }
  | { type: 'wayCleared' };

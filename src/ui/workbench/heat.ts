import type { RoadId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import type { RoadForecast, Spot } from '../../game';

/** Under this many landings on a road, the real counts are mostly chance. */
const ENOUGH_LANDINGS = 1500;

export interface Heat {
  /** Whether `value` is landings that were counted, or the forecast's landings a trip. */
  isReal: boolean;
  /** `share` is of the busiest tile's value. */
  tiles: { spot: Spot; value: number; share: number }[];
}

/** `counted` is empty where the real landings do not apply: to a layout or a weather that is only being tried. */
export function heatOf(
  route: RoadId,
  counted: readonly (Spot & { landings: number })[],
  forecast: RoadForecast['landings'],
): Heat {
  const real = counted.filter((spot) => spot.route === route).map((spot) => ({ spot, value: spot.landings }));
  const isReal = real.reduce((sum, { value }) => sum + value, 0) >= ENOUGH_LANDINGS;
  const tiles = isReal
    ? real
    : forecast.filter((spot) => spot.route === route).map((spot) => ({ spot, value: spot.share }));
  // Everyone lands on a road's last tile, which would outshine the rest.
  const onTheWay = tiles.filter(({ spot }) => spot.place < ROUTES[route].length);
  const most = Math.max(...onTheWay.map(({ value }) => value));
  return { isReal, tiles: onTheWay.map((tile) => ({ ...tile, share: tile.value / most })) };
}

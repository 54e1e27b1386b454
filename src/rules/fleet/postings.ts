import { ROAD_IDS, type RoadId } from '../../data/ids';

/** Roads as the couriers' columns number them. */
export const YELLOW_SPRINGS = ROAD_IDS.indexOf('yellowSprings');
export const LOST_FOREST = ROAD_IDS.indexOf('lostForest');
export const REBIRTH_ROAD = ROAD_IDS.indexOf('rebirthRoad');

/**
 * A courier's seat in the roster decides its road and whether it is a reserve. Each stride is prime to 100, so
 * every hundred couriers match the percentages exactly, and a few match them nearly.
 */
export function roadOfSeat(seat: number, shares: Record<RoadId, number>): number {
  const percentile = (seat * 61) % 100;
  if (percentile < shares.yellowSprings) return YELLOW_SPRINGS;
  return percentile < shares.yellowSprings + shares.lostForest ? LOST_FOREST : REBIRTH_ROAD;
}

export function isReserve(seat: number, percent: number): boolean {
  return (seat * 43 + 99) % 100 < percent;
}

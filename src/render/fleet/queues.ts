import type { StationId } from '../../data/fleet/stations';
import { FERRY, SITES } from '../geometry/layout';
import type { Point } from '../geometry/shapes';

/** Where each queue has its head, and the units of road behind it that it may fill. */
export const QUEUES: Record<StationId, { head: Point; room: number }> = {
  gate: { head: { x: SITES.ghostGate.x - 30, y: 166 }, room: 370 },
  bridge: { head: { x: SITES.naiheBridge.x - 220, y: SITES.naiheBridge.y }, room: 420 },
  ferry: { head: { x: FERRY.near.x + 30, y: FERRY.near.y }, room: 400 },
};

/** The units of road that a queue fills: single file while it is short, and then a crowd. */
export function queueLength(station: StationId, waiting: number): number {
  const { room } = QUEUES[station];
  return Math.min(waiting * 26, room * (1 - 0.75 * 0.5 ** Math.sqrt(waiting / 300)));
}

/** How far a queue bulges to each side of the road. */
export function queueWidth(waiting: number): number {
  return Math.min(104 * Math.max(1, waiting / 1e4) ** 0.1, 6 + Math.sqrt(waiting) * 2.4);
}

import { FERRY, SITES } from '../geometry/layout';
import type { Point } from '../geometry/shapes';

/** Where each queue has its head, and the units of road behind it that it may fill. */
export const STATIONS = {
  gate: { head: { x: SITES.ghostGate.x - 40, y: 166 }, room: 370 },
  bridge: { head: { x: SITES.naiheBridge.x - 225, y: SITES.naiheBridge.y + 4 }, room: 560 },
  ferry: { head: { x: FERRY.near.x + 30, y: FERRY.near.y }, room: 480 },
} as const satisfies Record<string, { head: Point; room: number }>;

/** Where everything stands on the scroll. A unit is a CSS pixel in a 720-pixel window; the horizon is y = 0. */
import type { BuildingId } from '../../data/ids';
import { ramp } from '../maths';
import { box, type Point } from './shapes';

/** It runs on past the door and the wheel, so that either can be seen beside an open panel. */
export const WORLD = box(-1100, -760, 8000, 1900);

/** Where the land ends, and the rock over the hells begins. */
export const BRINK = 860;
export const CAVERN = box(3560, 930, 6360, 1840);

export const LIVING_DOOR: Point = { x: 40, y: 128 };

export const SITES: Record<BuildingId, Point> = {
  ghostGate: { x: 470, y: 140 },
  homeTerrace: { x: 1130, y: 52 },
  naiheBridge: { x: 3210, y: 160 },
  wangchuanRiver: { x: 3640, y: 430 },
  pillShop: { x: 3700, y: 78 },
  yanwangHall: { x: 4120, y: 84 },
  mint: { x: 4560, y: 78 },
  refinery: { x: 4850, y: 70 },
  forge: { x: 5130, y: 52 },
  karmaMirror: { x: 4180, y: 520 },
  hells: { x: 4620, y: 560 },
  rebirthWheel: { x: 6960, y: 170 },
};

export const FERRY = { near: { x: 2900, y: 612 }, far: { x: 3560, y: 590 } };

/** The banks of 忘川: a lake at the horizon, narrow at the bridge, and wide at the ferry. */
export function riverAt(y: number): { left: number; right: number } {
  const middle = 3210 + 26 * Math.sin((y - 160) / 130) - 190 * (1 - ramp(-20, 130, y));
  const half =
    178 +
    (330 + 46 * Math.sin(y / 7) + 20 * Math.sin(y / 3)) * (1 - ramp(-30, 110, y)) +
    150 * ramp(220, 640, y);
  return { left: middle - half + 9 * Math.sin(y / 23), right: middle + half + 9 * Math.sin(y / 29) };
}

export function inRiver({ x, y }: Point, margin = 0): boolean {
  const { left, right } = riverAt(y);
  return y < BRINK && x > left - margin && x < right + margin;
}

import type { Point } from '../geometry';
import type { Drawing } from '../marks';

/** A part of a building that turns. It is drawn about the origin, and mounted at `pivot`. */
export interface Rotor {
  pivot: Point;
  drawing: Drawing;
}

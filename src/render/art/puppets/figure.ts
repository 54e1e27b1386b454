import type { Point } from '../geometry';
import { place, type Drawing } from '../marks';
import { rivet } from '../motifs';
import { assemble, type Gait, type Puppet } from './rig';

/** A figure's clothes and limbs. Arms hang from the origin at the shoulder; the rest stand on the feet. */
export interface Outfit {
  body: Drawing;
  arm: Drawing;
  /** The far arm, where it is posed differently from the near one. */
  farArm?: Drawing;
  /** Where the near hand grips, from the shoulder. */
  grip: Point;
  /** Hangs from the origin at the hip. A figure without legs floats. */
  leg?: Drawing;
}

/** Anything that stands upright, as the carver would list it. */
export interface Figure {
  outfit: Outfit;
  /** Drawn about the origin at the neck. */
  head: Drawing;
  /** Drawn about the origin at the grip. */
  prop?: Drawing;
  /** Swings from a point of the prop. */
  hanging?: { from: Point; drawing: Drawing };
  /** Wings, flags or a halo, drawn about the origin between the shoulder blades. */
  back?: Drawing;
  /** Drawn about the origin at the base of the spine. */
  tail?: Drawing;
  /** Worn over the outfit. */
  extras?: Drawing;
  gait?: Gait;
  /** Radians that the neck is bent forward. */
  stoop?: number;
  scale?: number;
}

const NECK = { x: 1, y: -76 };
const SHOULDER = { x: -1, y: -69 };
const FAR_SHOULDER = { x: -4, y: -70 };
const BLADES = { x: -6, y: -66 };
const WAIST = { x: 0, y: -46 };
const SPINE = { x: -8, y: -42 };
const HIP = { x: 5, y: -36 };
const FAR_HIP = { x: -7, y: -36 };
/** Puppets have large heads, which is what lets a face be read from across a room. */
const HEAD_SCALE = 1.14;

function sum(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function carve(figure: Figure): Puppet {
  const { outfit, hanging } = figure;
  const hand = sum(SHOULDER, outfit.grip);
  const hook = sum(hand, hanging?.from ?? { x: 0, y: 0 });
  return assemble(
    figure.gait ?? (outfit.leg ? 'walk' : 'float'),
    [
      ['wings', BLADES, place(BLADES, figure.back)],
      ['tail', SPINE, place(SPINE, figure.tail)],
      ['armBack', FAR_SHOULDER, place(FAR_SHOULDER, outfit.farArm ?? outfit.arm)],
      ['legBack', FAR_HIP, place(FAR_HIP, outfit.leg)],
      ['legFront', HIP, place(HIP, outfit.leg)],
      ['body', WAIST, [outfit.body, figure.extras]],
      ['head', NECK, place({ ...NECK, scale: HEAD_SCALE, turn: figure.stoop }, figure.head)],
      ['prop', hand, place(hand, figure.prop)],
      ['lantern', hook, place(hook, hanging?.drawing)],
      ['armFront', SHOULDER, place(SHOULDER, outfit.arm, rivet(0, 0))],
    ],
    { scale: figure.scale },
  );
}

import { boundsOf, cornersOf, rotate, type Bounds, type Point } from '../geometry';
import {
  picture,
  place,
  placePoint,
  solidBounds,
  type Drawing,
  type Picture,
  type Placement,
} from '../marks';
import { LIGHT } from '../palette';

/** What a part is for, so that one walk, swing and recoil can move any puppet. */
export type Role =
  'legBack' | 'legFront' | 'body' | 'head' | 'armBack' | 'armFront' | 'prop' | 'lantern' | 'tail' | 'wings';

export type Gait = 'walk' | 'float' | 'hop' | 'prowl';

/** Drawn where it lies at rest. The origin is between the puppet's feet, and the puppet faces right. */
export interface Part extends Picture {
  role: Role;
  /** The part it is pinned to; the body has none. */
  parent?: Role;
  pivot: Point;
}

export interface Puppet {
  /** From back to front, with at most one of each role. */
  parts: readonly Part[];
  bounds: Bounds;
  gait: Gait;
}

/** Radians, clockwise, that each joint is turned from rest. */
export type Pose = Partial<Record<Role, number>>;

export interface PlacedPart extends Point {
  rotation: number;
}

/** A part before it is measured. One with no drawing is left out. */
export type Piece = readonly [role: Role, pivot: Point, drawing: Drawing];

const PARENTS: Record<Role, Role | undefined> = {
  body: undefined,
  legBack: 'body',
  legFront: 'body',
  head: 'body',
  armBack: 'body',
  armFront: 'body',
  tail: 'body',
  wings: 'body',
  prop: 'armFront',
  lantern: 'prop',
};

/** Units. A tall hat may leave the frame rather than shrink the face. */
const BUST_SIDE = [40, 84];

/** Pins pieces together, from back to front. */
export function assemble(gait: Gait, pieces: readonly Piece[], placement: Placement = {}): Puppet {
  const parts = pieces
    .map(([role, pivot, drawing]): Part => {
      const cut = picture(place(placement, drawing));
      return { ...cut, rim: LIGHT, role, parent: PARENTS[role], pivot: placePoint(pivot, placement) };
    })
    .filter((part) => part.marks.length > 0);
  return { parts, gait, bounds: boundsOf(parts.flatMap((part) => cornersOf(part.bounds))) };
}

/** Where each part's pivot goes in a pose, and how far the part is turned, in the order of `puppet.parts`. */
export function placeParts({ parts }: Puppet, pose: Pose): PlacedPart[] {
  const placed = (part: Part): PlacedPart => {
    const turn = pose[part.role] ?? 0;
    const parent = parts.find(({ role }) => role === part.parent);
    if (!parent) return { ...part.pivot, rotation: turn };
    const { x, y, rotation } = placed(parent);
    const reach = rotate({ x: part.pivot.x - parent.pivot.x, y: part.pivot.y - parent.pivot.y }, rotation);
    return { x: x + reach.x, y: y + reach.y, rotation: rotation + turn };
  };
  return parts.map(placed);
}

/** The whole puppet at rest, as one picture. */
export function stillOf({ parts, bounds }: Puppet): Picture {
  return { marks: parts.flatMap((part) => part.marks), bounds, rim: LIGHT };
}

/** The puppet at rest, framed square about its head and shoulders. */
export function bustOf(puppet: Puppet): Picture {
  const still = stillOf(puppet);
  const head = puppet.parts.find(({ role }) => role === 'head');
  if (!head) return still;
  const { height } = solidBounds(head);
  const [least, most] = BUST_SIDE;
  const side = Math.min(most, Math.max(least, height * 1.3));
  const bounds = { x: head.pivot.x - side * 0.47, y: head.pivot.y - side * 0.72, width: side, height: side };
  return { ...still, bounds };
}

import type { Spot, Thing } from '../game';
import type { Actor } from './actors/actor';
import type { Foes } from './actors/foes';
import type { Party } from './actors/party';
import type { Fleet } from './fleet/fleet';
import { pointOf, TILE_SIZE } from './geometry/board';
import { box, centre, contains, type Point } from './geometry/shapes';
import type { Town } from './town/town';

/** What is on the stage that has an entity behind it. */
export interface Cast {
  party: Party;
  foes: Foes;
  town: Town;
  fleet: Fleet;
  tiles: readonly Spot[];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function figuresOf({ party, foes }: Cast): [Actor, Thing][] {
  return [
    [party.ruler, { kind: 'ruler' }],
    ...[...party.souls].map(([life, { actor }]): [Actor, Thing] => [actor, { kind: 'soul', life }]),
    ...[...foes.all].map(([number, { actor }]): [Actor, Thing] => [actor, { kind: 'ghost', number }]),
  ];
}

/** Everything under a point of the world, the likeliest to be meant first. */
export function thingsAt(cast: Cast, point: Point): Thing[] {
  const figures = figuresOf(cast)
    .filter(([{ x, y, width, height }]) => contains(box(x - width / 2, y - height, x + width / 2, y), point))
    .sort(([a], [b]) => Math.abs(a.x - point.x) - Math.abs(b.x - point.x));
  const building = cast.town.buildingAt(point);
  const seat = cast.fleet.courierAt(point);
  const tile = cast.tiles.find((spot) => distance(pointOf(spot), point) <= 0.6 * TILE_SIZE);
  const ground: Thing[] = [];
  if (tile) ground.push({ kind: 'tile', spot: { route: tile.route, lane: tile.lane, place: tile.place } });
  if (building) ground.push({ kind: 'building', building });
  if (seat !== undefined) {
    // A lantern is caught from some way off, and so comes first only when the press is on it.
    const isOnIt = distance(cast.fleet.find(seat) ?? point, point) < TILE_SIZE / 4;
    ground.splice(isOnIt ? 0 : ground.length, 0, { kind: 'courier', seat });
  }
  return [...figures.map(([, thing]) => thing), ...ground];
}

/** Null while it is not on the stage. */
export function pointOfThing({ party, foes, town, fleet }: Cast, thing: Thing): Point | null {
  switch (thing.kind) {
    case 'ruler':
      return party.ruler.up(0.5);
    case 'soul':
      return party.souls.get(thing.life)?.actor.up(0.5) ?? null;
    case 'ghost':
      return foes.all.get(thing.number)?.actor.up(0.5) ?? null;
    case 'courier':
      return fleet.find(thing.seat);
    case 'tile':
      return pointOf(thing.spot);
    case 'building':
      return centre(town.areaOf(thing.building));
  }
}

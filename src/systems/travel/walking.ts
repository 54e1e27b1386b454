import type { EntityId } from 'bitecs';
import { CHAIN } from '../../data/pieces/numbers';
import { TILE_KINDS, type LaneDef, type TileKind } from '../../data/road/routes';
import { TRAIT_RULES } from '../../data/road/souls';
import type { Party } from '../../ecs/travel/party';
import { tileAt } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import { lanesOf, type Spot } from '../../rules/board';
import {
  along,
  BRANCH,
  SQUARE,
  squareAfter,
  SQUARES,
  TURN_OFF,
  type Square,
  type Way,
} from '../../rules/squares';
import type { Stats } from '../../rules/stats';
import { isBonded } from '../road/situation';
import { carriedWith } from './cargo';
import { conditionsOf, walkingStats } from './conditions';
import { burnTurns, changeStamina } from './vitals';

/** The spots stepped on from one square to another of the same course, in order. */
export function pathBetween(from: number, to: number): Spot[] {
  return Array.from({ length: Math.abs(to - from) }, (_, step) => ({
    ...SQUARES[from + Math.sign(to - from) * (step + 1)].spot,
  }));
}

/** A forced move sets off nothing, and stops at a junction, since it chooses no way. */
export function shove(world: World, party: Party, traveller: EntityId, tiles: number): void {
  const { square } = world.components.Traveller;
  const from = square[traveller];
  square[traveller] = squareAfter(from, tiles);
  party.tell?.({ type: 'walked', path: pathBetween(from, square[traveller]), forced: true });
}

/** Adds to the tiles that it is to be carried. With `to`, only as far as the next such tile, if one lies within reach and short of a junction. */
export function carryOnward(
  world: World,
  party: Party,
  traveller: EntityId,
  tiles: number,
  to?: TileKind,
): void {
  const {
    Traveller,
    Dice: { onward },
    Tile,
  } = world.components;
  const furthest = Math.min(CHAIN.furthest, onward[traveller] + tiles);
  if (to === undefined) return void (onward[traveller] = furthest);
  const square = Traveller.square[traveller];
  for (let steps = onward[traveller] + 1; steps <= Math.min(furthest, SQUARE.furthest[square]); steps++)
    if (TILE_KINDS[Tile.kind[party.tiles[SQUARE.spot[square + steps]]]] === to)
      return void (onward[traveller] = steps);
}

/** The ways out of the next junction. Only lanes that were dealt are open. */
export function waysFrom(
  world: World,
  party: Party,
  { route, pastTurnOff, place, toJunction }: Square,
): Way[] {
  if (!pastTurnOff) return [TURN_OFF.from, BRANCH];
  return lanesOf(route, Infinity).filter((lane) =>
    tileAt(world, party, { route, lane, place: place + toJunction + 1 }),
  );
}

/** A turn spent waiting at a lane's toll restores stamina like any other. */
export function tollStamina(stats: Stats, lane: LaneDef): number {
  return Math.max(0, lane.toll) * stats.turnStamina;
}

/** A way is taken once, so its toll is paid once, however often the traveller is pushed back over the fork. */
export function takeWay(world: World, party: Party, traveller: EntityId, way: Way): void {
  const { square } = world.components.Traveller;
  const { laneDef } = SQUARES[(square[traveller] = along(square[traveller], way))];
  party.tell?.({ type: 'wayTaken', way });
  if (!laneDef || laneDef.toll === 0) return;
  const stats = walkingStats(world, party);
  burnTurns(world, party, traveller, laneDef.toll);
  changeStamina(world, party, traveller, tollStamina(stats, laneDef), stats.maxStamina);
}

export function nudgeCost(world: World, party: Party, traveller: EntityId): number {
  const burdened = carriedWith(world, party, 'sinful').length > 0 && !isBonded(world, 'softened');
  return conditionsOf(world, party, traveller).stats.nudgeStamina * (burdened ? TRAIT_RULES.sinfulNudge : 1);
}

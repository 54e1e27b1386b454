import { FACES } from '../../data/road/numbers';
import { TILE_KINDS } from '../../data/road/routes';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { faceOf } from '../../rules/dice';
import { drawAt, pick } from '../../rules/random';
import { SQUARE, squareAfter, SQUARES } from '../../rules/squares';
import type { Footing, Stand, Steering } from '../../rules/ventures/footing';
import {
  harmAt,
  harmIn,
  isFloor,
  newFooting,
  pathOf,
  ruleOf,
  termsOf,
  turn,
} from '../../rules/ventures/ground';
import { grudgeShare } from '../../rules/ventures/ploys';
import { conditionsOf } from '../travel/conditions';
import { spill } from '../travel/count';
import type { EntityId } from 'bitecs';
/* Where the systems of travel ask a party's ground what it makes of a roll, a move, a landing and a turn's end. */

/** `square` is where it stands, or the same place along a way that it could take. */
export function standOf(
  world: World,
  party: Party,
  traveller: EntityId,
  square: number = world.components.Traveller.square[traveller],
): Stand {
  const { Tile, Dice, Footing } = world.components;
  const [ground, here] = [party.ground!, SQUARE.place[square]];

  return {
    terrain: termsOf(ground.venture),
    ground,
    footing: Footing[traveller],
    here,
    dealtAt: (place) => TILE_KINDS[Tile.kind[party.tiles[SQUARE.spot[square + place - here]]]] ?? 'plain',
    draw: () => drawAt(Dice.chances, traveller),
  };
}

/** Puts a traveller under its party's ground, where it stands. */
export function setFoot(world: World, party: Party, traveller: EntityId): void {
  world.components.Footing[traveller] = newFooting();
  ruleOf(party.ground!).begin?.(standOf(world, party, traveller));
}

/** Harm from the board or a warden's meter can be as fatal as a blow, and the board's spills the multiplier as one does. */
export function suffer(
  world: World,
  party: Party,
  traveller: EntityId,
  share: number,
  by: 'ground' | 'ploy',
): void {
  const { health } = world.components.Fighter;
  const amount = Math.min(health[traveller], harmIn(conditionsOf(world, party, traveller).stats, share));
  if (amount === 0) return;
  health[traveller] -= amount;
  party.tell?.({ type: 'harmed', amount, by });
  if (by === 'ground') spill(world, party, traveller);
}

export function addGrudge(world: World, party: Party, traveller: EntityId, points: number): void {
  if (!party.ground) return;
  const footing = world.components.Footing[traveller];
  footing.grudge += points;
  tellGrudge(party, footing, footing.grudge - points);
}

export function tellGrudge({ ground, tell }: Party, { grudge }: Footing, before: number): void {
  const [share, change] = [grudgeShare(grudge), grudgeShare(grudge) - grudgeShare(before)];
  if (change !== 0 && isFloor(ground!.venture)) tell?.({ type: 'grudged', share, change });
}

/** The faces that it can roll. */
export function facesLeft(world: World, party: Party, traveller: EntityId): number[] {
  const isCut = party.ground && ruleOf(party.ground).isCut;
  return isCut ? FACES.filter((face) => !isCut(standOf(world, party, traveller), face)) : FACES;
}

export function drawFace(world: World, party: Party, traveller: EntityId): number {
  const draw = drawAt(world.components.Dice.faces, traveller);
  return party.ground ? pick(facesLeft(world, party, traveller), draw) : faceOf(draw);
}

/** What is left of so many pips under a load. */
export function dragged(world: World, party: Party, traveller: EntityId, pips: number): number {
  const drag = party.ground && ruleOf(party.ground).drag;
  return drag ? Math.max(1, pips - drag(standOf(world, party, traveller))) : pips;
}

export const steeringOf = (nudge: number): Steering => (nudge < 0 ? 'short' : 'long');

export function isHushed(world: World, party: Party, traveller: EntityId, way: Steering): boolean {
  return (party.ground && ruleOf(party.ground).forbids?.(standOf(world, party, traveller), way)) ?? false;
}

export function noteSteering(world: World, party: Party, traveller: EntityId, way: Steering): void {
  if (party.ground) ruleOf(party.ground).steer?.(standOf(world, party, traveller), way);
}

/** The squares that a move of so many tiles steps on. No rule carries anyone past a junction whose way is not chosen. */
export function squaresOver(stand: Stand, from: number, tiles: number): number[] {
  return pathOf(stand, tiles)
    .filter((place) => place - stand.here <= SQUARE.furthest[from])
    .map((place) => from + place - stand.here);
}

/** The board moves on. One who `rests` has stopped on its tile as much as one who landed there. */
export function moveGround(world: World, party: Party, traveller: EntityId, rests: boolean): void {
  const { square } = world.components.Traveller;
  const [stand, from] = [standOf(world, party, traveller), square[traveller]];
  const harm = (rests ? harmAt(stand, stand.here) : 0) + turn(stand);
  party.tell?.({ type: 'groundMoved' });
  suffer(world, party, traveller, harm, 'ground');
  const to = (square[traveller] = squareAfter(from, stand.here - SQUARE.place[from]));
  if (to !== from)
    party.tell?.({ type: 'halvesSwapped', from: { ...SQUARES[from].spot }, to: { ...SQUARES[to].spot } });
}

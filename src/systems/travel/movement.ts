import type { EntityId } from 'bitecs';
import { QUAKE } from '../../data/road/numbers';
import { TILE_KINDS } from '../../data/road/routes';
import { PHASE } from '../../data/road/travellers';
import { NOT_NUDGED } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import { LIST, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { SPOTS, SQUARE, squareAfter, SQUARES } from '../../rules/squares';
import { isBroken } from '../road/mending';
import type { TurnSystem } from '../system';
import { fire, fireAt } from '../triggers';
import { noteSteering, squaresOver, standOf, steeringOf } from '../ventures/terrain';
import { tread } from '../ventures/tread';
import { conditionsOf } from './conditions';
import { askNudge, askWay } from './decisions';
import { LANDING_LISTS } from './tiles';
import { burnTurns, changeStamina } from './vitals';
import { nudgeCost, pathBetween, takeWay } from './walking';

/** 挪步: short of the roll when negative, and long when positive. It costs the same however far it goes. */
export function nudge(world: World, party: Party, traveller: EntityId, by: number): void {
  world.components.Dice.nudge[traveller] = by;
  if (by === 0) return;
  noteSteering(world, party, traveller, steeringOf(by));
  const { maxStamina } = conditionsOf(world, party, traveller).stats;
  changeStamina(world, party, traveller, -nudgeCost(world, party, traveller), maxStamina);
  fire(world, party, traveller, party.kit.hooks.nudge, Math.sign(by));
}

/**
 * Asks for whatever a roll still needs: a way at each junction that it passes, and then a nudge, which may reach
 * one more. Returns false if the traveller is left waiting for an answer.
 */
function plan(world: World, party: Party, traveller: EntityId): boolean {
  const { Traveller, Dice } = world.components;
  for (;;) {
    const nudged = Dice.nudge[traveller] !== NOT_NUDGED;
    if (
      Dice.pips[traveller] + (nudged ? Dice.nudge[traveller] : 0) >
      SQUARE.toJunction[Traveller.square[traveller]]
    ) {
      const way = askWay(world, party, traveller);
      if (way === null) Traveller.phase[traveller] = PHASE.fork;
      if (way === null) return false;
      takeWay(world, party, traveller, way);
    } else if (nudged) {
      return true;
    } else {
      const by = askNudge(world, party, traveller);
      if (by === null) Traveller.phase[traveller] = PHASE.land;
      if (by === null) return false;

      nudge(world, party, traveller, by);
    }
  }
}

function passOver(world: World, party: Party, traveller: EntityId, square: number): void {
  const spot = SQUARE.spot[square];
  fireAt(world, party, traveller, party.kit.hooks.pass, world.components.Tile.kind[party.tiles[spot]], spot);
}

/** Walks so many tiles along the road. Returns the kind of the last. */
function walk(world: World, party: Party, traveller: EntityId, steps: number): number {
  const {
    Traveller: { square },
    Dice,
    Tile,
  } = world.components;
  const from = square[traveller];
  const to = (square[traveller] = squareAfter(from, steps));
  party.tell?.({ type: 'walked', path: pathBetween(from, to), forced: false });
  Dice.walked[traveller] += to - from;
  const { isEmpty, byFace, bySpot } = party.kit.hooks.pass;
  if (!isEmpty) {
    const isCarved = byFace[Dice.face[traveller]].length > 0;
    for (let over = from + 1; over < to; over++)
      if (isCarved || bySpot[SQUARE.spot[over]]) passOver(world, party, traveller, over);
  }
  return Tile.kind[party.tiles[SQUARE.spot[to]]];
}

/** The same where a rule of the board has its say in the way taken, and in what is found at its end. */
function walkOnGround(world: World, party: Party, traveller: EntityId, steps: number): number {
  const { square } = world.components.Traveller;
  const stand = standOf(world, party, traveller);
  const path = squaresOver(stand, square[traveller], steps);
  square[traveller] = path.at(-1) ?? square[traveller];
  party.tell?.({ type: 'walked', path: path.map((each) => ({ ...SQUARES[each].spot })), forced: false });
  for (const over of path.slice(0, -1)) passOver(world, party, traveller, over);
  return tread(world, party, traveller, stand);
}

/** Keeps what pieces may ask about a traveller's landings. */
function noteLanding({ components: { Traveller } }: World, traveller: EntityId, kind: number): void {
  const { lastKind, streak, kinds } = Traveller;
  // Multiplying takes no branch, and this one could not be predicted.
  streak[traveller] = Number(lastKind[traveller] === kind + 1) * streak[traveller] + 1;
  lastKind[traveller] = kind + 1;
  kinds[traveller] |= 1 << kind;
}

/** Walks each roll, and hands the traveller to the list for the kind of tile that it lands on. */
export const movement: TurnSystem = {
  name: 'movement',
  lists: [LIST.land],
  run(world, party): void {
    const {
      Traveller: { square, event },
      Dice: { pips, nudge, face, chain, lastNumber },
      Fighter: { step, health },
    } = world.components;
    const {
      work,
      tell,
      ground,
      rules,
      landings,
      kit: { hooks, numbers },
    } = party;
    const { items, ends } = work;
    for (let at = LIST.land * work.room, end = take(work, LIST.land); at < end; at++) {
      const traveller = items[at];
      let steps = pips[traveller];
      if (rules.steers || steps > SQUARE.toJunction[square[traveller]]) {
        if (!plan(world, party, traveller)) continue;
        steps += nudge[traveller];
      }
      if (chain[traveller] === 0) fire(world, party, traveller, hooks.move);
      lastNumber[traveller] = numbers[face[traveller]];
      const kind = ground
        ? walkOnGround(world, party, traveller, steps)
        : walk(world, party, traveller, steps);
      const spot = SQUARE.spot[square[traveller]];
      tell?.({ type: 'landed', spot: { ...SPOTS[spot] }, kind: TILE_KINDS[kind] });
      if (world.road.broken.length > 0 && isBroken(world, SPOTS[spot]))
        burnTurns(world, party, traveller, QUAKE.toll);
      landings[spot]++;
      noteLanding(world, traveller, kind);
      let list = LANDING_LISTS[kind];
      if (ground && (health[traveller] === 0 || event[traveller] > 0)) list = LIST.settling;
      else if (!hooks.land.isEmpty) {
        fireAt(world, party, traveller, hooks.land, kind, spot);
        if (list === LIST.finishing && step[traveller] > 0) list = LIST.settling;
      }
      items[ends[list]++] = traveller;
    }
  },
};

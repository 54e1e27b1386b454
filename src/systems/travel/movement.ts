import type { EntityId } from 'bitecs';
import { QUAKE } from '../../data/road/numbers';
import { TILE_KINDS } from '../../data/road/routes';
import { PHASE } from '../../data/road/travellers';
import { NOT_NUDGED } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import { LIST, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { SPOTS, SQUARE, squareAfter } from '../../rules/squares';
import { isBroken } from '../road/mending';
import type { TurnSystem } from '../system';
import { fire, fireAt } from '../triggers';
import { conditionsOf } from './conditions';
import { askNudge, askWay } from './decisions';
import { LANDING_LISTS } from './tiles';
import { burnTurns, changeStamina } from './vitals';
import { nudgeCost, pathBetween, takeWay } from './walking';

/** 挪步: short of the roll when negative, and long when positive. It costs the same however far it goes. */
export function nudge(world: World, party: Party, traveller: EntityId, by: number): void {
  world.components.Dice.nudge[traveller] = by;
  if (by === 0) return;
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

function passOver(world: World, party: Party, traveller: EntityId, from: number, to: number): void {
  for (let square = from + 1; square < to; square++) {
    const spot = SQUARE.spot[square];
    fireAt(
      world,
      party,
      traveller,
      party.kit.hooks.pass,
      world.components.Tile.kind[party.tiles[spot]],
      spot,
    );
  }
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
      Traveller: { square },
      Dice: { pips, nudge, face, chain, lastNumber, walked },
      Fighter: { step },
      Tile,
    } = world.components;
    const {
      work,
      tell,
      tiles,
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
      const from = square[traveller];
      const to = (square[traveller] = squareAfter(from, steps));
      tell?.({ type: 'walked', path: pathBetween(from, to), forced: false });
      walked[traveller] += to - from;
      if (!hooks.pass.isEmpty) passOver(world, party, traveller, from, to);

      const spot = SQUARE.spot[to];
      const kind = Tile.kind[tiles[spot]];
      tell?.({ type: 'landed', spot: { ...SPOTS[spot] }, kind: TILE_KINDS[kind] });
      if (world.road.broken.length > 0 && isBroken(world, SPOTS[spot]))
        burnTurns(world, party, traveller, QUAKE.toll);
      landings[spot]++;
      noteLanding(world, traveller, kind);
      let list = LANDING_LISTS[kind];
      if (!hooks.land.isEmpty) {
        fireAt(world, party, traveller, hooks.land, kind, spot);
        if (list === LIST.finishing && step[traveller] > 0) list = LIST.settling;
      }
      items[ends[list]++] = traveller;
    }
  },
};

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
import { fire } from '../triggers';
import { conditionsOf } from './conditions';
import { askNudge, askWay } from './decisions';
import { LANDING_LISTS } from './tiles';
import { burnTurns, changeStamina } from './vitals';
import { nudgeCost, pathBetween, takeWay } from './walking';

/** 挪步: one tile short (-1), one long (1), or as rolled (0). */
function nudge(world: World, party: Party, traveller: EntityId, by: number): void {
  const { maxStamina } = conditionsOf(world, party, traveller).stats;
  changeStamina(world, party, traveller, -nudgeCost(world, party, traveller), maxStamina);
  fire(world, party, traveller, party.triggers.nudge, by);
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
      const by = askNudge(world, traveller);
      if (by === null) Traveller.phase[traveller] = PHASE.land;
      if (by === null) return false;
      Dice.nudge[traveller] = by;
      if (by === 0) return true;
      nudge(world, party, traveller, by);
    }
  }
}

function passOver(world: World, party: Party, traveller: EntityId, from: number, to: number): void {
  for (let square = from + 1; square < to; square++) {
    fire(
      world,
      party,
      traveller,
      party.triggers.pass,
      world.components.Tile.kind[party.tiles[SQUARE.spot[square]]],
    );
  }
}

/** Walks each roll, and hands the traveller to the list for the kind of tile that it lands on. */
export const movement: TurnSystem = {
  name: 'movement',
  lists: [LIST.land],
  run(world, party): void {
    const {
      Traveller: { square },
      Dice: { pips, nudge },
      Tile,
    } = world.components;
    const { work, tell, tiles, triggers, rules } = party;
    const { items, ends } = work;
    for (let at = LIST.land * work.room, end = take(work, LIST.land); at < end; at++) {
      const traveller = items[at];
      let steps = pips[traveller];
      if (rules.waitsForCommand || steps > SQUARE.toJunction[square[traveller]]) {
        if (!plan(world, party, traveller)) continue;
        steps += nudge[traveller];
      }
      const from = square[traveller];
      const to = (square[traveller] = squareAfter(from, steps));
      tell?.({ type: 'walked', path: pathBetween(from, to), forced: false });
      if (triggers.pass.length > 0) passOver(world, party, traveller, from, to);

      const spot = SQUARE.spot[to];
      const kind = Tile.kind[tiles[spot]];
      tell?.({ type: 'landed', spot: { ...SPOTS[spot] }, kind: TILE_KINDS[kind] });
      if (world.road.broken.length > 0 && isBroken(world, SPOTS[spot]))
        burnTurns(world, party, traveller, QUAKE.toll);
      fire(world, party, traveller, triggers.land, kind);
      items[ends[LANDING_LISTS[kind]]++] = traveller;
    }
  },
};

import type { EntityId } from 'bitecs';
import { PHASE } from '../../data/road/travellers';
import type { Party } from '../../ecs/travel/party';
import { clearTrail } from '../../ecs/travel/trail';
import type { World } from '../../ecs/world';
import { conditionsOf } from './conditions';

/** Puts a traveller on a square, rested from any trip before, and ready to roll. Its stamina is its own. */
export function beginTrip(world: World, party: Party, traveller: EntityId, square: number): void {
  const { Traveller, Dice, Fighter } = world.components;
  Traveller.phase[traveller] = PHASE.walking;
  Traveller.square[traveller] = square;
  Traveller.turns[traveller] = Dice.rolls[traveller] = Dice.boost[traveller] = 0;
  Fighter.health[traveller] = Math.max(1, conditionsOf(world, party, traveller).stats.maxHealth);
  clearTrail(world.components, traveller);
}

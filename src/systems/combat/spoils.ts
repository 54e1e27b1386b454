import type { EntityId } from 'bitecs';
import { COMBAT } from '../../data/road/numbers';
import { squareOf, type Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { drawAt } from '../../rules/random';
import { affect, dropFrom } from '../effects';
import { fire } from '../triggers';
import { endFight } from './fights';

export function winFight(world: World, party: Party, traveller: EntityId): void {
  const { Dice, Fighter } = world.components;
  const prize = world.enemyPool.prizes[Fighter.prize[traveller]];

  fire(world, party, traveller, party.kit.hooks.win);
  endFight(world, party, traveller, 'won');
  if (prize.length > 0) affect(world, party, traveller, prize, 'loot');
  if (drawAt(Dice.chances, traveller) < COMBAT.dropChance)
    dropFrom(world, party, traveller, squareOf(world, traveller).stretch.routeDef.drops);
}

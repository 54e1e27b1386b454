import type { EntityId } from 'bitecs';
import { DEPTH_IDS, type DepthId } from '../../data/ids';
import { DROPS } from '../../data/road/drops';
import { COMBAT } from '../../data/road/numbers';
import { DEPTHS } from '../../data/story/depths';
import { rulerOf, squareOf, type Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { drawAt } from '../../rules/random';
import { affect, applyEffects, dropFrom } from '../effects';
import { runOf } from '../road/situation';
import { addTally, tally } from '../ruler/tallies';
import { fire } from '../triggers';
import { endFight } from './fights';

/** A warden's table is the descent's, with its hell's own rare drop. */
function beatWarden(world: World, depth: DepthId): void {
  dropFrom(world, world.parties.ruler, rulerOf(world), depth, {
    ...DROPS.descent,
    rare: [DEPTHS[depth].rare],
  });
  const floorsGained = DEPTH_IDS.indexOf(depth) + 1 - tally(world, 'depthsCleared');
  if (floorsGained <= 0) return;
  addTally(world, 'depthsCleared', floorsGained);
  applyEffects(world, DEPTHS[depth].prize, 'quests');
}

export function winFight(world: World, party: Party, traveller: EntityId): void {
  const { Dice, Fighter } = world.components;
  const prize = world.enemyPool.prizes[Fighter.prize[traveller]];
  const warden = party === world.parties.ruler && runOf(world).fight!.boss ? runOf(world).depth : null;
  fire(world, party, traveller, party.kit.hooks.win);
  endFight(world, party, traveller, 'won');
  if (prize.length > 0) affect(world, party, traveller, prize, 'loot');
  if (warden) beatWarden(world, warden);
  else if (drawAt(Dice.chances, traveller) < COMBAT.dropChance)
    dropFrom(world, party, traveller, squareOf(world, traveller).stretch.routeDef.drops);
}

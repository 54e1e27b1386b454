import { DEPTH_IDS, type DepthId } from '../../data/ids';
import { DROPS, type DropTable } from '../../data/road/drops';
import { COMBAT } from '../../data/road/numbers';
import { ROUTES } from '../../data/road/routes';
import { DEPTHS } from '../../data/story/depths';
import { removeAll } from '../../ecs/rows';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { applyEffects, dropFrom } from '../effects';
import { runOf } from '../road/situation';
import { addTally, tally } from '../ruler/tallies';

export function endFight(world: World, result: 'won' | 'slipped' | 'lost'): void {
  removeAll(world, world.components.Enemy);
  runOf(world).fight = null;
  world.emit({ type: 'fightEnded', result });
}

/** A warden's table is the descent's, with its hell's own rare drop. */
function wardenDrops(depth: DepthId): DropTable {
  return { ...DROPS.descent, rare: [DEPTHS[depth].rare] };
}

function beatWarden(world: World, depth: DepthId): void {
  dropFrom(world, depth, wardenDrops(depth));
  const floorsGained = DEPTH_IDS.indexOf(depth) + 1 - tally(world, 'depthsCleared');
  if (floorsGained <= 0) return;
  addTally(world, 'depthsCleared', floorsGained);
  applyEffects(world, DEPTHS[depth].prize, 'quests');
}

export function winFight(world: World): void {
  const { fight, route, depth } = runOf(world);
  const { drops } = ROUTES[route];
  endFight(world, 'won');
  addTally(world, 'fightsWon');
  applyEffects(world, fight!.prize, 'loot');
  if (depth && fight!.boss) beatWarden(world, depth);
  else if (draw(world, 'road') < COMBAT.dropChance) dropFrom(world, drops, DROPS[drops]);
}

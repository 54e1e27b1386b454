import { DEPTH_IDS, type DepthId } from '../../data/ids';
import { DROPS } from '../../data/road/drops';
import { DEPTHS } from '../../data/story/depths';
import { missionFlag } from '../../data/ventures/missions';
import { BOWL } from '../../data/ventures/numbers';
import { levelOf } from '../../ecs/realm/buildings';
import type { Descent, VentureRun } from '../../ecs/ventures/state';
import type { World } from '../../ecs/world';
import { isFloor } from '../../rules/ventures/ground';
import { applyEffects, dropFrom } from '../effects';
import { raiseBuilding } from '../realm/raise';
import { healthShare } from '../road/situation';
import { addTally, raiseTally, setFlag, tally } from '../ruler/tallies';
import { bowlsFor, floorsAtATime, hoardOf, nextDepth } from './plans';

/* What the end of a venture means for the story, or for a Long Descent. */

function beatWarden(world: World, depth: DepthId): void {
  const party = world.parties.ruler;
  const floor = DEPTH_IDS.indexOf(depth);
  // A warden's table is the descent's, with its hell's own rare drop.
  if (!world.descent)
    dropFrom(world, party, party.entity, depth, { ...DROPS.descent, rare: [DEPTHS[depth].rare] });
  if (floor < tally(world, 'depthsCleared')) return;
  raiseTally(
    world,
    'depthsCleared',
    Math.min(DEPTH_IDS.length, floor + (floor > 0 ? floorsAtATime(world) : 1)),
  );
  if (world.descent) return;
  applyEffects(world, DEPTHS[depth].prize, 'quests');
  // The gaolers of a subdued floor dig the stairs to the next.
  if (floor > 0 && levelOf(world, 'hells') === floor) raiseBuilding(world, 'hells');
}

function endDescent(world: World, descent: Descent, won: boolean): void {
  descent.health = healthShare(world);
  if (won && nextDepth(world)) return;
  descent.outcome = won ? 'won' : 'lost';
  world.emit({ type: 'descentEnded', won });
}

/** Called as its receipt is made. A haul that is lost stays on the receipt, and is not paid. */
export function endVenture(world: World, run: VentureRun, won: boolean): void {
  const [venture, { bowls }] = [world.content.ventureById.get(run.id)!, world.story];
  if (won && isFloor(venture)) beatWarden(world, venture.depth);
  if (world.descent) return endDescent(world, world.descent, won);
  if (!won) {
    bowls[run.id] = Math.min(BOWL.most, bowlsFor(world, venture) + 1);
    return addTally(world, 'hellDefeats', Number(isFloor(venture)));
  }
  delete bowls[run.id];
  if (isFloor(venture)) return void (run.haul += venture.depth === 'rift' ? 0 : hoardOf(world, run.flight));
  setFlag(world, missionFlag(run.id));
  world.emit({ type: 'missionDone', mission: run.id });
}

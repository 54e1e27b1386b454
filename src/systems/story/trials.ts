import { CHAPTERS, NIGHT_SOULS } from '../../data/story/chapters';
import { OLD_YAMA } from '../../data/story/oldYama';
import type { TrialKind } from '../../data/story/types';
import type { World } from '../../ecs/world';
import { meets } from '../needs';
import { topUpContracts } from '../road/contracts';
import { isAwaited } from '../road/judgement';
import { addTally, raiseTally, tally } from '../ruler/tallies';
import { forgetStats } from '../stats';
import { missionNeed, missionsOf } from '../ventures/plans';

/** Begins and ends trials until the one under way is the one that the chapter wants. */
export function stageTrial(world: World, wanted: TrialKind | undefined): void {
  const kind = world.story.trial?.kind;
  if (kind === wanted) return;
  world.story.trial = wanted ? { kind: wanted, from: tally(world, 'courierDeliveries') } : null;
  if (kind) world.emit({ type: 'trialEnded', kind });
  if (wanted) world.emit({ type: 'trialBegan', kind: wanted });
  forgetStats(world);
}

const WAVES = missionsOf(CHAPTERS.length);

/** Couriers bring the souls across. On 中元夜 each wave that the ruler has cleared lets through its third of them. */
export function countTrial(world: World): void {
  const { trial } = world.story;
  if (!trial) return;
  const souls = tally(world, 'courierDeliveries') - trial.from;
  if (trial.kind === 'flood') return raiseTally(world, 'floodDeliveries', souls);
  const cleared = WAVES.filter((wave) => meets(world, [missionNeed(wave)])).length;
  raiseTally(world, 'nightSouls', Math.min(souls, Math.floor((NIGHT_SOULS * cleared) / WAVES.length)));
}

/** After a command: from the last wave on, the old king waits in every contract until he is across. */
export function keepGhostNight(world: World): void {
  if (world.story.trial?.kind !== 'ghostNight' || tally(world, 'lastEscort') > 0) return;
  if (world.road.run?.receipt?.souls.some(isAwaited)) return addTally(world, 'lastEscort');
  if (!meets(world, WAVES.slice(0, -1).map(missionNeed))) return;
  topUpContracts(world);
  for (const { souls } of world.road.contracts) souls[0] = { life: OLD_YAMA.id, grade: 'legendary' };
}

import { GHOST_NIGHT } from '../../data/story/chapters';
import { OLD_YAMA } from '../../data/story/oldYama';
import type { TrialKind } from '../../data/story/types';
import type { World } from '../../ecs/world';
import { forgetStats } from '../stats';
import { topUpContracts } from '../road/contracts';
import { isAwaited } from '../road/judgement';
import { addTally, raiseTally, tally } from '../ruler/tallies';

function begin(world: World, kind: TrialKind): void {
  world.story.trial = {
    kind,
    from: tally(world, 'courierDeliveries'),
    dawn: kind === 'ghostNight' ? world.tick + GHOST_NIGHT.ticks : null,
  };
}

/** Begins and ends trials until the one under way is the one that the chapter wants. */
export function stageTrial(world: World, wanted: TrialKind | undefined): void {
  const kind = world.story.trial?.kind;
  if (kind === wanted) return;
  world.story.trial = null;
  if (kind) world.emit({ type: 'trialEnded', kind });
  if (wanted) {
    begin(world, wanted);
    world.emit({ type: 'trialBegan', kind: wanted });
  }
  forgetStats(world);
}

/** Souls that couriers have brought across since the flood or the night began. */
export function trialSouls(world: World): number {
  return tally(world, 'courierDeliveries') - world.story.trial!.from;
}

/** The tally for 中元夜 keeps the best night. */
export function countTrial(world: World): void {
  const { trial } = world.story;
  if (!trial) return;
  const souls = trialSouls(world);
  raiseTally(world, trial.kind === 'flood' ? 'floodDeliveries' : 'nightSouls', souls);
  if (trial.dawn === null || world.tick < trial.dawn) return;
  // Once all are across, or while the fleet rests, dawn has nothing to say, and a long absence stays cheap.
  if (souls === 0 || tally(world, 'nightSouls') >= GHOST_NIGHT.souls) return void (trial.dawn = null);
  world.emit({ type: 'nightFellShort', souls });
  begin(world, trial.kind);
}

/** After a command: a night that was put off begins again, and the old king waits in every contract until he is across. */
export function keepGhostNight(world: World): void {
  const { trial } = world.story;
  if (trial?.kind !== 'ghostNight') return;
  if (trial.dawn === null && tally(world, 'nightSouls') < GHOST_NIGHT.souls) begin(world, trial.kind);
  if (tally(world, 'lastEscort') > 0) return;

  if (world.road.run?.receipt?.souls.some(isAwaited)) return addTally(world, 'lastEscort');
  topUpContracts(world);
  for (const { souls } of world.road.contracts) souls[0] = { life: OLD_YAMA.id, grade: 'legendary' };
}

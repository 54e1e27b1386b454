import { playUntil, seat, type Seat, type Until } from '../../src/bots';
import { followCareer, type Career } from '../../src/bots/study/career';
import { edgeOfThinking, type Edge } from '../../src/bots/study/comparisons';

/** The minutes of a planner's game at which its save is taken for comparisons, and the runs walked from each. */
const SAMPLES = { minutes: [10, 60, 180], runs: 60 };

export type Job = { kind: 'career'; who: Seat; until: Until } | { kind: 'comparisons'; seed: number };

export function work(job: Job): Career | Edge[] {
  if (job.kind === 'career') return followCareer(job.who, job.until);
  const sitting = seat({ bot: 'planner', seed: job.seed });
  return SAMPLES.minutes.map((minutes) => {
    playUntil(sitting, { minutes });
    return edgeOfThinking(sitting.session.save(), SAMPLES.runs);
  });
}

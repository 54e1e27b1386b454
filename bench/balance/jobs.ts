import { playUntil, seat, type Seat, type Until } from '../../src/bots';
import { followCareer, type Career } from '../../src/bots/study/career';
import { edgeOfThinking, type Edge } from '../../src/bots/study/drills';

/** The minutes of a planner's game at which its save is taken for drills, and the runs walked from each. */
const DRILLS = { minutes: [10, 60, 180], runs: 60 };

export type Job = { kind: 'career'; who: Seat; until: Until } | { kind: 'drills'; seed: number };

export function work(job: Job): Career | Edge[] {
  if (job.kind === 'career') return followCareer(job.who, job.until);
  const sitting = seat({ bot: 'planner', seed: job.seed });
  return DRILLS.minutes.map((minutes) => {
    playUntil(sitting, { minutes });
    return edgeOfThinking(sitting.session.save(), DRILLS.runs);
  });
}

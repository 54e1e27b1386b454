import type { BotId } from '../../src/bots/roster';
import { playUntil, seat, type Seat, type Until } from '../../src/bots/sitting';
import { followCareer, type Career } from '../../src/bots/study/career';
import { edgeOfDrafting, edgeOfThinking, highestFeeWins, type Edge } from '../../src/bots/study/comparisons';
import {
  secondLife,
  tryDescent,
  tryFloor,
  type DescentResult,
  type HellHabit,
} from '../../src/bots/study/hells';
import { edgeOfLayout, type LayoutEdge } from '../../src/bots/study/layouts';
import { HELL_IDS, type DepthId } from '../../src/data/ids';

/** Runs walked from each save in a comparison, boards of contracts looked over, and tries at each floor. */
export const SAMPLES = { runs: 12, boards: 5, tries: 4, draftingChapter: 16 };

export type Job =
  | { kind: 'career'; who: Seat; until: Until; compares?: boolean }
  | { kind: 'drafting'; seed: number }
  | { kind: 'descent'; bot: BotId; seed: number; edict: number };

/** What was tried from a career's saves. */
export interface Comparisons {
  edges: Edge[];
  highestFeeWins: number[];
  layout: LayoutEdge;
  /** For each floor and habit, the share of health left after each try. */
  floors: Record<HellHabit, number[]>[];
  secondLife: number;
}

export type Played = Omit<Career, 'saves'> & { comparisons?: Comparisons };
export type Drafted = ReturnType<typeof edgeOfDrafting>;

function draft(seed: number): Drafted {
  const sitting = seat({ bot: 'planner', seed, habits: { drafts: 'never' } });
  playUntil(sitting, { chapter: SAMPLES.draftingChapter });
  while (sitting.session.view().phase !== 'contract') sitting.played.step();
  return edgeOfDrafting(sitting.session.save(), SAMPLES.runs);
}

function triesAt(save: string, depth: DepthId): Record<HellHabit, number[]> {
  const tries = (habit: HellHabit): number[] =>
    Array.from({ length: SAMPLES.tries }, (_, nth) => tryFloor(save, depth, habit, nth));
  return { heeding: tries('heeding'), ignoring: tries('ignoring'), blunt: tries('blunt') };
}

export function work(job: Job): Played | Drafted | DescentResult {
  if (job.kind === 'drafting') return draft(job.seed);
  if (job.kind === 'descent') return tryDescent(job.bot, job.seed, job.edict);
  const { saves, ...career } = followCareer(job.who, job.until, job.compares);
  if (!job.compares) return career;
  const [last, { arrivals }] = [saves.pop()!, career.story];
  const comparisons = {
    edges: saves.map((save) => edgeOfThinking(save, SAMPLES.runs)),
    highestFeeWins: saves.map((save) => highestFeeWins(save, SAMPLES.boards)),
    layout: edgeOfLayout(saves.at(-1)!),
    floors: HELL_IDS.map((depth) => triesAt(arrivals[depth]!, depth)),
    secondLife: secondLife(last),
  };
  return { ...career, story: { ...career.story, arrivals: {} }, comparisons };
}

import { playUntil, seat, type Seat, type Until } from '../../src/bots/sitting';
import { followCareer, type Career } from '../../src/bots/study/career';
import { edgeOfDrafting, edgeOfThinking, highestFeeWins, type Edge } from '../../src/bots/study/comparisons';
import { edgeOfLayout, type LayoutEdge } from '../../src/bots/study/layouts';

/** Runs walked from each save in a comparison, and boards of contracts looked over. */
export const SAMPLES = { runs: 12, boards: 5, draftingChapter: 16 };

export type Job =
  { kind: 'career'; who: Seat; until: Until; compares?: boolean } | { kind: 'drafting'; seed: number };

/** What was tried from a career's saves. */
export interface Comparisons {
  edges: Edge[];
  highestFeeWins: number[];
  layout: LayoutEdge;
}

export type Played = Omit<Career, 'saves'> & { comparisons?: Comparisons };
export type Drafted = ReturnType<typeof edgeOfDrafting>;

function draft(seed: number): Drafted {
  const sitting = seat({ bot: 'planner', seed, habits: { drafts: 'never' } });
  playUntil(sitting, { chapter: SAMPLES.draftingChapter });
  while (sitting.session.view().phase !== 'contract') sitting.played.step();
  return edgeOfDrafting(sitting.session.save(), SAMPLES.runs);
}

export function work(job: Job): Played | Drafted {
  if (job.kind === 'drafting') return draft(job.seed);
  const { saves, ...career } = followCareer(job.who, job.until);
  if (!job.compares) return career;
  const comparisons = {
    edges: saves.map((save) => edgeOfThinking(save, SAMPLES.runs)),
    highestFeeWins: saves.map((save) => highestFeeWins(save, SAMPLES.boards)),
    layout: edgeOfLayout(saves.at(-1)!),
  };
  return { ...career, comparisons };
}

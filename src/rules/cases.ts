import type { Evidence, Life, Nature } from '../data/road/types';
import type { Text } from '../data/text';
import { drawsFrom, shuffled } from './random';

/** A piece of evidence as one truth has it. What `tells` differs by the truth; a premise is what it is read against. */
export interface Exhibit {
  source: 'register' | 'witness' | 'answer';
  /** The question, or who the witness is. */
  heading: Text | null;
  text: Text;
  weight: 'tells' | 'premise' | 'idle';
}

/** One life under one truth, with its evidence in the order shown. */
export interface Case {
  life: Life;
  truth: Nature;
  register: Exhibit[];
  witness: Exhibit;
  answers: Exhibit[];
}

export const otherNature = (nature: Nature): Nature => (nature === 'good' ? 'wicked' : 'good');

/** The order comes from the seed alone, so it says nothing of the truth. */
export function caseOf(life: Life, truth: Nature, seed: number): Case {
  const draw = drawsFrom(seed);
  const exhibit = (source: Exhibit['source'], heading: Text | null, evidence: Evidence): Exhibit =>
    'text' in evidence
      ? { source, heading, text: evidence.text, weight: evidence.premise ? 'premise' : 'idle' }
      : { source, heading, text: evidence[truth], weight: 'tells' };
  return {
    life,
    truth,
    register: shuffled(life.register, draw).map((entry) => exhibit('register', null, entry)),
    witness: exhibit('witness', life.witness.who, life.witness),
    answers: shuffled(life.questions, draw).map((question) => exhibit('answer', question.ask, question)),
  };
}

/** What lies on the table: the register, the witness if heard, and then the answers in the order asked. */
export function tableOf(
  { register, witness, answers }: Case,
  { asked, witnessed }: { asked: readonly number[]; witnessed: boolean },
): Exhibit[] {
  return [...register, ...(witnessed ? [witness] : []), ...asked.map((question) => answers[question])];
}

export const tells = ({ weight }: Exhibit): boolean => weight === 'tells';

/** A premise proves something only beside the evidence that is read against it. */
export function settles(table: readonly Exhibit[], exhibit: Exhibit): boolean {
  return exhibit.weight !== 'idle' && table.some(tells);
}

import { fill, t, type Text } from '../../data/text';
import { STARTING_DIE_IDS, type StartingDieId } from '../../data/ventures/descent';
import { EDICTS } from '../../data/ventures/edicts';

/** All that decides what a Long Descent deals. */
export interface DescentTerms {
  seed: number;
  edict: number;
  die: StartingDieId;
}

const MOST_SEED = 2 ** 32 - 1;
const LONGEST_QUOTE = 24;

const PROBLEMS = {
  seed: t(
    '种子是 0 到 {most} 之间的整数，“{typed}”不是。',
    'A seed is a whole number from 0 to {most}, and “{typed}” is not.',
  ),
  edict: t(
    '敕令是 0 到 {most} 之间的整数，“{typed}”不是。',
    'An edict is a whole number from 0 to {most}, and “{typed}” is not.',
  ),
  die: t(
    '没有叫“{typed}”的骰子；可选的是 {most}。',
    'There is no die called “{typed}”. The dice are {most}.',
  ),
};

function problemWith(field: keyof DescentTerms, typed: string, most: number | string): { problem: Text } {
  const quoted = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
  return { problem: fill(PROBLEMS[field], { typed: quoted, most: String(most) }) };
}

function wholeUpTo(most: number, typed: string): number | undefined {
  const digits = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  return /^\d+$/.test(digits) && Number(digits) <= most ? Number(digits) : undefined;
}

/** Terms as they were typed, or as a link gives them. Packs may add to the `edicts`. */
export function readTerms(
  typed: Record<keyof DescentTerms, string>,
  edicts = EDICTS.length,
): DescentTerms | { problem: Text } {
  const [seed, edict] = [wholeUpTo(MOST_SEED, typed.seed), wholeUpTo(edicts, typed.edict)];
  const die = STARTING_DIE_IDS.find((id) => id === typed.die.trim().toLowerCase());
  if (seed === undefined) return problemWith('seed', typed.seed, MOST_SEED);
  if (edict === undefined) return problemWith('edict', typed.edict, edicts);
  return die ? { seed, edict, die } : problemWith('die', typed.die, STARTING_DIE_IDS.join(', '));
}

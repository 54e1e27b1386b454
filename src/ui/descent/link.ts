import type { Text } from '../../data/text';
import { descentView, readTerms, type DescentTerms, type Session } from '../../game';

export function randomSeed(): number {
  // Six digits are easy to pass on.
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
}

export function termsOf(game: Session): DescentTerms {
  const { seed, edicts, die } = game.look(descentView)!;
  return { seed, edict: edicts.length, die };
}

export function isSame(one: DescentTerms, other: DescentTerms): boolean {
  return one.seed === other.seed && one.edict === other.edict && one.die === other.die;
}

/** What a link asks for, if anything. Without a seed it means the descent in hand, so that a reload goes on with it. */
export function termsIn(
  query: URLSearchParams,
  inHand: DescentTerms | null,
): DescentTerms | { problem: Text } | null {
  if (!['seed', 'edict', 'die'].some((name) => query.has(name))) return null;
  return readTerms({
    seed: query.get('seed') ?? String(inHand?.seed ?? randomSeed()),
    edict: query.get('edict') ?? '0',
    die: query.get('die') ?? 'bare',
  });
}

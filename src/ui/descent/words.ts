import { HELL_IDS } from '../../data/ids';
import { t } from '../../data/text';
import { STARTING_DICE } from '../../data/ventures/descent';
import type { DescentTerms } from '../../game';
import { say } from '../kit';

export const DESCENT_NAME = t('闯十八层', 'The Long Descent');
export const FLOORS = HELL_IDS.length;

export function edictWords(edict: number): string {
  return say(edict === 0 ? t('无敕令', 'No edict') : t('敕令 {edict}', 'Edict {edict}'), { edict });
}

export function termsWords({ seed, edict, die }: DescentTerms): string {
  return [
    say(t('种子 {seed}', 'Seed {seed}'), { seed: String(seed) }),
    edictWords(edict),
    say(STARTING_DICE[die].name),
  ].join(' · ');
}

/** How far a descent got, from the floors that it beat. */
export function reachWords(beaten: number): string {
  return beaten === FLOORS
    ? say(t('十八层全过', 'All eighteen beaten'))
    : say(t('闯到第 {floor} 层', 'Reached floor {floor}'), { floor: beaten + 1 });
}

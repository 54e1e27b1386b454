import type { Effect, EffectOf } from '../../data/effects';
import type { SealColour } from '../../data/ids';
import { MARKS, SEAL_STRENGTH } from '../../data/pieces/numbers';
import type { Charm } from '../../data/pieces/types';
import { fill, type Text } from '../../data/text';

/** Both in hundredths over one. */
export interface Count {
  base: number;
  mult: number;
}

export const factorOf = (hundredths: number): number => (100 + hundredths) / 100;

/** What a count makes of the souls' fees. */
export function counted(fees: number, { base, mult }: Count): { base: number; mult: number; total: number } {
  const raised = Math.round(fees * factorOf(base));
  return { base: raised, mult: factorOf(mult), total: Math.round(raised * factorOf(mult)) };
}

/** How many of the marks a count has reached. Each brings a find, and more experience. */
export function marksOf({ base, mult }: Count): number {
  return MARKS.counts.filter((count) => factorOf(base) * factorOf(mult) >= count).length;
}

export function spiltFrom(mult: number, share: number): number {
  return Math.ceil(mult * Math.min(1, share));
}

export function strengthOf(
  { colour }: Pick<Charm, 'colour'>,
  seals: Readonly<Record<SealColour, number>>,
): number {
  return 1 + (colour ? SEAL_STRENGTH * seals[colour] : 0);
}

const inHundredths = (value: number): number => Math.round(100 * value) / 100;

type Addition = EffectOf<'base' | 'mult' | 'times'>;

export function addsToCount(effect: Effect): effect is Addition {
  return effect.type === 'base' || effect.type === 'mult' || effect.type === 'times';
}

export function strengthened(effect: Addition, strength: number): Addition {
  if (effect.type === 'base') return { ...effect, percent: Math.round(effect.percent * strength) };
  if (effect.type === 'mult') return { ...effect, amount: inHundredths(effect.amount * strength) };
  return { ...effect, factor: inHundredths(1 + (effect.factor - 1) * strength) };
}

function amountOf(effect: Addition): number {
  return effect.type === 'base' ? effect.percent : effect.type === 'mult' ? effect.amount : effect.factor;
}

/** Its line, with the figures that its effects have at this strength. */
export function lineOf({ line, triggers = [] }: Charm, strength: number): Text {
  const amounts = triggers.flatMap(({ effects }) =>
    effects.filter(addsToCount).map((effect) => amountOf(strengthened(effect, strength))),
  );
  return fill(line, Object.fromEntries(amounts.entries()));
}

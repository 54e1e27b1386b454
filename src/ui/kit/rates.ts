import { t } from '../../data/text';
import { TICK_MS, TICKS_PER_MINUTE, type Pace } from '../../data/time';
import { amount, say } from './language';

const A_SECOND = t('{n}/秒', '{n}/s');
const A_MINUTE = t('{n}/分', '{n}/min');
const FINE_BELOW = 100;

function rough(value: number): string {
  return amount(value < FINE_BELOW ? Number(value.toPrecision(2)) : Math.round(value));
}

/** A rate for a game minute, which is a real second or a real minute. */
export function flowText(rate: number, pace: Pace): string {
  return say(pace === 'standard' ? A_SECOND : A_MINUTE, { n: rough(rate) });
}

/** Coins in a real minute. */
export function incomeText(rate: number, pace: Pace): string {
  return say(A_MINUTE, { n: `+${rough((rate * 60_000) / (TICK_MS[pace] * TICKS_PER_MINUTE))}` });
}

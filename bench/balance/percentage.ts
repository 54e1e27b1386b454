import type { Figure } from '../report';
import { margin, mean } from './statistics';

/** A mean of shares, as per cents with its 95% interval. */
export function percentage(
  what: string,
  shares: readonly number[],
  target: Pick<Figure, 'atMost' | 'atLeast'>,
): Figure {
  return {
    what,
    value: 100 * mean(shares),
    unit: '%',
    ...target,
    note: `± ${(100 * margin(shares)).toFixed(0)}`,
  };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The greatest less the least. */
export function rangeOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** The one whose figure is the median, or the nearest below it. */
export function middleOf<Run>(runs: readonly Run[], figure: (run: Run) => number): Run {
  return runs.toSorted((a, b) => figure(a) - figure(b))[(runs.length - 1) >> 1];
}

/** To the microsecond, which is finer than any browser's clock. */
export function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}

/** By the nearest rank, so that it is always one of the values. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Half the width of the 95% interval of a mean. */
export function margin(values: readonly number[]): number {
  const centre = mean(values);
  return (
    2 *
    Math.sqrt(
      sum(values.map((value) => (value - centre) ** 2)) / Math.max(1, values.length - 1) / values.length,
    )
  );
}

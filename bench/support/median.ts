/** Always one of the values, so that it is a figure that was measured. */
export const percentile = (values: readonly number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)];

export const median = (values: readonly number[]): number => percentile(values, 50);

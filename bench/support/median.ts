/** Of an even number, the upper middle one, so that it is a figure that was measured. */
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

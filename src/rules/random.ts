const STEP = 0x9e3779b9 | 0;

/**
 * A stream of random numbers is one 32-bit integer: a counter that is stepped and then scrambled. That is small
 * enough to save, and to give to each of a million couriers.
 */
export function stepStream(state: number): number {
  return (state + STEP) | 0;
}

function scramble(state: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The number in [0, 1) that a stream's state stands for. */
export function unitOf(state: number): number {
  return (scramble(state) >>> 2) * 2 ** -30;
}

/** Steps one stream in a column of them, and gives its number. */
export function drawAt(streams: Int32Array, row: number): number {
  return unitOf((streams[row] = stepStream(streams[row])));
}

export function skipDraws(streams: Int32Array, row: number, count: number): void {
  streams[row] += Math.imul(count, STEP);
}

/** A seed for something that one stored number has to decide. */
export function drawSeed(streams: Int32Array, row: number): number {
  return drawIndex(streams, row, 2 ** 30);
}

/** A whole number below `count`. It does not go through `drawAt`, whose fraction V8 boxes wherever the call is not inlined. */
export function drawIndex(streams: Int32Array, row: number, count: number): number {
  return ((scramble((streams[row] = stepStream(streams[row]))) >>> 2) * 2 ** -30 * count) | 0;
}

/** The first state of the `index`th stream of a seed. */
export function seedStream(seed: number, index: number): number {
  return scramble(scramble(seed) + Math.imul(index + 1, 0x632be5ab));
}

/** Gives the next number in [0, 1) each time it is called. */
export type Draw = () => number;

/** A throwaway stream, for things that one stored number must decide the same way every time. */
export function drawsFrom(seed: number): Draw {
  let state = seed;
  return () => unitOf((state = stepStream(state)));
}

export function pick<T>(list: readonly T[], draw: number): T {
  return list[Math.floor(draw * list.length)];
}

/** The index whose slice of the weights, laid end to end, holds the draw. */
export function pickWeighted(weights: readonly number[], draw: number): number {
  let left = draw * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return index < 0 ? weights.length - 1 : index;
}

export function shuffled<T>(list: readonly T[], draw: Draw): T[] {
  const result = [...list];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(draw() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

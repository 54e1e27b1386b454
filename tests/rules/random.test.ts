import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceOf } from '../../src/rules/dice';
import { digest, seedFrom } from '../../src/rules/digest';
import { drawsFrom, pickWeighted, seedStream, shuffled } from '../../src/rules/random';

/** With 35 degrees of freedom, fair dice stay under this 999 times in 1000. */
const CHI_SQUARE_LIMIT = 66.6;

function chiSquare(pairs: number, next: (index: number) => [number, number]): number {
  const counts = Array<number>(36).fill(0);
  for (let index = 0; index < pairs; index++) {
    const [first, second] = next(index).map(faceOf);
    counts[(first - 1) * 6 + second - 1]++;
  }
  return counts.reduce((sum, count) => sum + (count - pairs / 36) ** 2 / (pairs / 36), 0);
}

test('a roll tells nothing of the next', () => {
  const draw = drawsFrom(seedStream(1, 0));
  expect(chiSquare(36_000, () => [draw(), draw()])).toBeLessThan(CHI_SQUARE_LIMIT);
});

test('neighbouring streams of one seed are unrelated', () => {
  const first = (stream: number): number => drawsFrom(seedStream(1, stream))();
  expect(chiSquare(36_000, (index) => [first(2 * index), first(2 * index + 1)])).toBeLessThan(
    CHI_SQUARE_LIMIT,
  );
});

test('a shuffle keeps every item', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.integer(), (list, seed) => {
      expect(shuffled(list, drawsFrom(seed)).sort()).toEqual([...list].sort());
    }),
    { seed: 1 },
  );
});

test('a weighted pick never lands on a weight of nothing', () => {
  expect([0, 0.24, 0.25, 0.99].map((draw) => pickWeighted([0, 1, 0, 3], draw))).toEqual([1, 1, 3, 3]);
});

test('a digest notices a change of one character or of order', () => {
  const digests = ['孟婆', '孟婆 ', '婆孟', ''].map(digest);
  expect(new Set(digests).size).toBe(4);
  for (const each of digests) expect(each).toMatch(/^[0-9a-f]{16}$/);
  expect(seedFrom('2026-01-05')).not.toBe(seedFrom('2026-01-06'));
});

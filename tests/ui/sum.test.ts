import { expect, test } from 'vitest';
import { readSum } from '../../src/ui/trade/sum';

test.each(['1200000', ' 1,200,000 ', '1 200 000', '1\u202f200\u202f000', '１，２００，０００', '120,0000'])(
  '“%s” is 1,200,000 coins',
  (typed) => expect(readSum(typed)).toEqual({ coins: 1_200_000 }),
);

test.each([
  ['1200000,50', /no fractions, and “,50”/],
  ['1,200,000.5', /no fractions, and “.5”/],
  ['1.200', /no fractions/],
  ['12,00,000', /groups of three/],
  ['0,500', /groups of three/],
  ['12 5', /groups of three/],
  ['1e6', /whole number/],
  ['-5', /whole number/],
  ['', /whole number/],
  ['9'.repeat(20), /The most is 1,000,000,000,000,000/],
])('“%s” is refused, with the cause', (typed, cause) =>
  expect(readSum(typed)).toMatchObject({ problem: { en: expect.stringMatching(cause) } }),
);

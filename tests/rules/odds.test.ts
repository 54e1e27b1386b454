import { expect, test } from 'vitest';
import { ROUTE_IDS } from '../../src/data/ids';
import { FATES } from '../../src/data/road/events';
import { rareChance } from '../../src/rules/drops';
import {
  chanceOfKind,
  encountersOn,
  eventChance,
  luckyChance,
  pickEvent,
  type Fortune,
} from '../../src/rules/odds';

const fortune = (luck: number, yinde: number, yezhang: number): Fortune => ({
  luck,
  yinde,
  yezhang,
  cursed: false,
  badEvents: 1,
});

test.each([
  [1, 0, 0, 0.12075, 0.195, 0.16],
  [10, 500, 100, 0.1725, 0.117, 0.16],
  [20, 0, 1000, 0.23, 0.585, 0.16],
  [10, 1000, 100, 0.1725, 0, 0.16],
])('luck %i, merit %i and sin %i give good %f, bad %f and choices %f', (luck, yinde, yezhang, ...chances) => {
  const kinds = (['good', 'bad', 'choice'] as const).map((kind) =>
    chanceOfKind(kind, fortune(luck, yinde, yezhang)),
  );
  expect(kinds).toEqual(chances.map((chance) => expect.closeTo(chance, 12)));
});

test('the fifteen events add up to 47%', () => {
  expect(FATES).toHaveLength(15);
  expect(FATES.reduce((sum, event) => sum + event.chance!, 0)).toBeCloseTo(0.47, 12);
});

test('on a cursed road merit can only halve bad luck, and boundless merit halves that', () => {
  const saint = { ...fortune(1, 5000, 0), cursed: true };
  expect(chanceOfKind('bad', saint)).toBeCloseTo(0.195 / 2, 12);
  expect(chanceOfKind('bad', { ...saint, badEvents: 0.5 })).toBeCloseTo(0.195 / 4, 12);
});

test.each(ROUTE_IDS)(
  'on %s each event is drawn at its shown chance, and encounters take the rest',
  (route) => {
    const [draws, odds] = [20_000, fortune(10, 500, 100)];
    const met = Array.from({ length: draws }, (_, index) => pickEvent((index + 0.5) / draws, odds, route));
    for (const event of FATES) {
      expect(met.filter((each) => each === event).length / draws).toBeCloseTo(eventChance(event, odds), 3);
    }
    expect(new Set(met).size).toBe(FATES.length + encountersOn(route).length);
  },
);

test('a gamble improves with luck, up to certainty', () => {
  const haggling = { odds: 0.4, perLuck: 0.02 };
  expect([luckyChance(haggling, 10), luckyChance(haggling, 50)]).toEqual([expect.closeTo(0.6, 12), 1]);
  expect(luckyChance({ odds: 0.5 }, 20)).toBe(0.5);
});

test('a rare drop is certain on the last draw that pity allows', () => {
  const table = { rareChance: 0.1, pity: 8 };
  expect([rareChance(table, 6, 1), rareChance(table, 6, 2), rareChance(table, 7, 1)]).toEqual([0.1, 0.2, 1]);
});

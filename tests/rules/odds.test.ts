import { expect, test } from 'vitest';
import { ROUTE_IDS } from '../../src/data/ids';
import { ENCOUNTERS } from '../../src/data/road/encounters';
import { CORE_EVENTS } from '../../src/data/road/events';
import { builtInContent } from '../../src/rules/content';
import { rareChance } from '../../src/rules/drops';
import {
  chanceOfKind,
  eventChance,
  eventTable,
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
    chanceOfKind(builtInContent(), kind, fortune(luck, yinde, yezhang)),
  );
  expect(kinds).toEqual(chances.map((chance) => expect.closeTo(chance, 12)));
});

test('the fifteen events add up to 47%', () => {
  expect(CORE_EVENTS).toHaveLength(15);
  expect(CORE_EVENTS.reduce((sum, event) => sum + event.chance!, 0)).toBeCloseTo(0.47, 12);
});

test('on a cursed road merit can only halve bad luck, and boundless merit halves that', () => {
  const saint = { ...fortune(1, 5000, 0), cursed: true };
  expect(chanceOfKind(builtInContent(), 'bad', saint)).toBeCloseTo(0.195 / 2, 12);
  expect(chanceOfKind(builtInContent(), 'bad', { ...saint, badEvents: 0.5 })).toBeCloseTo(0.195 / 4, 12);
});

test.each(ROUTE_IDS)(
  'on %s each event is drawn at its shown chance, and encounters take the rest',
  (route) => {
    const [draws, odds] = [200_000, fortune(10, 500, 100)];
    const table = eventTable(builtInContent(), odds, route);
    const met: Record<string, number> = {};
    for (let state = 0; state < draws; state++)
      met[pickEvent(table, state).id] = (met[pickEvent(table, state).id] ?? 0) + 1;
    for (const event of CORE_EVENTS) expect(met[event.id] / draws).toBeCloseTo(eventChance(event, odds), 2.5);
    const encounters = ENCOUNTERS.filter(({ routes }) => routes?.includes(route) ?? true);
    expect(Object.keys(met)).toHaveLength(CORE_EVENTS.length + encounters.length);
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

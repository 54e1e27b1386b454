import { BOT_IDS, playUntil, seat } from '../../src/bots';
import { followCareer } from '../../src/bots/study/career';
import { tryDescent, tryFloor, type HellHabit } from '../../src/bots/study/hells';
import { HASTY } from '../../src/bots/style';
import { sumOf } from '../../src/rules/fees';
import { ruler } from '../systems/ventures/support';
import { describe, expect, test } from 'vitest';

test('the planner’s first hour goes at the pace that the game promises', () => {
  const { firsts, lanes, builds } = followCareer({ bot: 'planner', seed: 1 }, { minutes: 60 });

  expect(firsts.rolled).toBeLessThanOrEqual(1 / 3);
  expect(firsts.delivered).toBeLessThanOrEqual(2);
  for (const first of ['fought', 'forked', 'judged', 'hall2', 'piece'] as const)
    expect(firsts[first], first).toBeLessThanOrEqual(10);
  for (const first of ['courier', 'forest', 'rift', 'jam'] as const)
    expect(firsts[first], first).toBeLessThanOrEqual(60);
  expect(builds.at(-1)!.length).toBeGreaterThan(8);
  expect(Object.keys(lanes)).toEqual(expect.arrayContaining(['official', 'wild', 'blood']));
});

test('the ledger accounts for every coin that a bot has earned and spent', () => {
  const { income, spending } = followCareer({ bot: 'planner', seed: 2, habits: HASTY }, { minutes: 30 });
  const sitting = seat({ bot: 'planner', seed: 2, habits: HASTY });
  const start = sitting.session.view().coins;
  playUntil(sitting, { minutes: 30 });
  const total = (totals: object): number => Object.values(totals).reduce((sum, coins) => sum + coins, 0);
  expect(start + total(income) - total(spending)).toBe(sitting.session.view().coins);
});

describe.each(BOT_IDS)('the %s bot', (bot) => {
  test('sends only legal commands up to its first pieces and couriers', () => {
    const sitting = seat({ bot, seed: 4 });
    playUntil(sitting, { minutes: 12 });
    expect(sitting.played.problem()).toBeUndefined();
    expect(sitting.session.view().chapter).toBeGreaterThanOrEqual(bot === 'random' ? 1 : 2);
  });
});

test('the planner gets far down a Long Descent, and the highlighted button does not', () => {
  expect(tryDescent('planner', 4, 0).floor).toBeGreaterThan(tryDescent('highlighted', 4, 0).floor + 3);
});

test('on a floor, heeding its rule leaves more health than ignoring it or only attacking', () => {
  const save = ruler()
    .built('hells', 6)
    .tally('depthsCleared', 6)
    .knowing('ghost_claw')
    .ruler({ seals: { red: 8, teal: 0, gold: 0 } })
    .wearing('judge_brush')
    .wearing('rebirth_cloak')
    .start()
    .save();
  const left = (habit: HellHabit) => sumOf([0, 1, 2].map((nth) => tryFloor(save, 'tongue', habit, nth)));
  expect(left('heeding')).toBeGreaterThan(Math.max(left('ignoring'), left('blunt')));
});

test('a saint takes on no sin, and a sinner takes bribes', () => {
  const sinOf = (bot: 'saint' | 'sinner'): number => {
    const sitting = seat({ bot, seed: 5 });
    playUntil(sitting, { minutes: 15 });
    return JSON.parse(sitting.session.save()).playerInfo.specialAttributes.yezhang;
  };
  expect(sinOf('saint')).toBe(0);
  expect(sinOf('sinner')).toBeGreaterThan(20);
});

test('at the real-time pace a bot comes back day after day', () => {
  const sitting = seat({ bot: 'planner', seed: 6, pace: 'realtime', habits: HASTY });
  const dates: string[] = [];
  sitting.session.subscribe((events) =>
    events.forEach((event) => event.type === 'dayBegan' && dates.push(event.date)),
  );
  playUntil(sitting, { minutes: 35 * 60 });
  expect(dates).toEqual(['2026-01-01', '2026-01-02']);
  expect(sitting.session.view().hall).toBeGreaterThanOrEqual(4);
});

test('a bot plays the same game however its time is cut into frames', () => {
  const [byTicks, atOnce] = [seat({ bot: 'planner', seed: 7 }), seat({ bot: 'planner', seed: 7 })];
  for (let frame = 0; frame < 2000; frame++) byTicks.played.advance(7);
  atOnce.played.advance(14_000);
  expect(byTicks.session.hash()).toBe(atOnce.session.hash());
  expect(atOnce.played.dispatch({ type: 'rest' })).toMatchObject({
    ok: false,
    error: { code: 'onlyWatching' },
  });
});

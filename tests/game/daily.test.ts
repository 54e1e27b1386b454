import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CODE_PROBLEMS, MOST_DAILY_STEPS } from '../../src/data/road/daily';
import { dailyCode, readDailyCode } from '../../src/game/daily/code';
import { dailyRoad } from '../../src/game/daily/road';
import { seedFrom } from '../../src/rules/digest';
import { drawsFrom, pick } from '../../src/rules/random';

const DATE = '2026-03-08';

/** Without a seed it presses the primary button. */
function walked(date = DATE, seed?: number) {
  const road = dailyRoad(date);
  const draw = seed === undefined ? () => 0 : drawsFrom(seed);
  while (!road.finished()) road.dispatch(pick(road.actions(), draw()));
  return road;
}

/** What a forger would do: change a field, and work the check out again. */
function forged(code: string, change: (body: string) => string): string {
  const body = change(code.slice(0, -4));
  const check = [10, 5, 0].map(
    (shift) => '0123456789ABCDEFGHJKMNPQRSTVWXYZ'[(seedFrom(body) >>> shift) & 31],
  );
  return `${body}-${check.join('')}`;
}

describe('the daily road', () => {
  test('is the same for everyone on a date, and another on the next', () => {
    expect(walked().hash()).toBe(walked().hash());
    expect(walked('2026-03-09').hash()).not.toBe(walked().hash());
  });

  test('is only the road: nothing can be built, and no time passes', () => {
    const road = dailyRoad(DATE);
    expect(road.dispatch({ type: 'build', building: 'yanwangHall', level: 1 })).toMatchObject({
      error: { code: 'notOnDailyRoad' },
    });
    expect(road.dispatch({ type: 'roll' })).toMatchObject({ error: { code: 'wrongPhase' } });
    road.advance(1000);
    expect(road.view().tick).toBe(0);
  });

  test('counts auto-walk, and a command with its defaults left out, as the choices that they stand for', () => {
    const road = dailyRoad(DATE);
    road.dispatch({ type: 'accept', contract: 1 });
    while (!road.finished()) if (!road.dispatch({ type: 'autoWalk' }).ok) road.dispatch(road.actions()[0]);
    expect(dailyCode(road)).toBe(dailyCode(walked()));
  });

  test('ends for one who only ever rests', () => {
    const road = dailyRoad(DATE);
    road.dispatch(road.actions()[0]);
    while (road.dispatch({ type: 'rest' }).ok);
    expect(road.picks).toHaveLength(MOST_DAILY_STEPS);
    expect(readDailyCode(dailyCode(road))).toMatchObject({ score: 0, commands: expect.any(Array) });
  });
});

describe('a daily code', () => {
  test('plays any run back to the same end', () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 10, max: 28 }), (seed, day) => {
        const road = walked(`2026-02-${day}`, seed);
        const claim = readDailyCode(dailyCode(road));
        const again = dailyRoad(road.date);
        for (const command of ('commands' in claim && claim.commands) || []) again.dispatch(command);
        expect(again.hash()).toBe(road.hash());
        expect(dailyCode(road).length).toBeLessThan(70);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  const road = walked(DATE, 5);
  const code = dailyCode(road);

  test.each([
    ['with words around it', `看我的：${code} beat that`],
    ['in lower case, wrapped', `${code.slice(0, 20)}\r\n ${code.slice(20)}`.toLowerCase()],
    ['with long dashes and invisible padding', `\u200b${code.replaceAll('-', '–')}\u00a0`],
    ['at full width', code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
    ['with O for 0 and l for 1', code.replaceAll('0', 'O').replaceAll('1', 'l')],
  ])('is read %s', (_how, text) => {
    expect(readDailyCode(text)).toMatchObject({
      date: DATE,
      score: road.score(),
      commands: expect.any(Array),
    });
  });

  test('says why it cannot be read', () => {
    expect(readDailyCode('hello')).toEqual({ problem: CODE_PROBLEMS.missing });
    expect(readDailyCode(code.slice(0, -6))).toEqual({ problem: CODE_PROBLEMS.mistyped });
    expect(readDailyCode(code.replace('0308', '0309'))).toEqual({ problem: CODE_PROBLEMS.mistyped });
    expect(readDailyCode('x'.repeat(20_000)).problem!.en).toContain('10,000');
  });

  test('is caught claiming a better score', () => {
    const boast = forged(code, (body) => body.replace(`-${road.score()}-`, '-99999-'));
    expect(readDailyCode(boast)).toEqual({ date: DATE, score: 99_999, problem: CODE_PROBLEMS.untrue });
  });

  test('from other rules still shows its result, and says why it cannot be played', () => {
    const claim = readDailyCode(forged(code, (body) => body.replace(/^UW\d+/, 'UW999')));
    expect(claim).toMatchObject({ date: DATE, score: road.score() });
    expect(claim.problem!.en).toContain('rules version 999');
  });
});

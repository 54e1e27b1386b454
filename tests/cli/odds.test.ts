import { expect, test } from 'vitest';
import { underworld } from './support';

test('odds prints one JSON object of chances from 0 to 1', async () => {
  const flags = '--luck 10 --yinde 500 --yezhang 100 --attack 10 --defense 300 --speed 20';
  const { code, out, err } = await underworld(
    ...`odds ${flags} --enemy-defense 5 --enemy-speed 10 --json`.split(' '),
  );
  expect([code, err]).toEqual([0, '']);
  expect(JSON.parse(out)).toEqual({
    good: expect.closeTo(0.1725, 9),
    bad: expect.closeTo(0.117, 9),
    choice: expect.closeTo(0.16, 9),
    hit: expect.closeTo(2 / 3, 9),
    critical: expect.closeTo(0.1, 9),
    dodge: expect.closeTo(2 / 15, 9),
    block: expect.closeTo(0.16, 9),
  });
});

test('with no flags it is a table for a new game', async () => {
  const { out } = await underworld('odds');
  expect(out).toMatch(/Good event +12\.075%\nBad event +19\.500%/);
});

test.each([
  ['--luck', 'abc', '--luck must be a number from 0 to 25, not "abc".'],
  ['--yinde', '-1', '--yinde must be a number from 0 to 5,000, not "-1".'],
  ['--yezhang', '1001', '--yezhang must be a number from 0 to 1,000, not "1001".'],
  ['--attack', '', '--attack must be a number from 0 to 1,000,000, not "".'],
])('%s %s is refused in one sentence', async (flag, value, sentence) => {
  expect(await underworld('odds', flag, value)).toEqual({
    code: 1,
    out: '',
    err: `underworld: ${sentence}\n`,
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/site';
import { underworld } from './support';

const stress = (samples: number[], transports = 1000) => ({
  transports,
  nsPerTurn: samples[0],
  samples,
  seed: 1,
});
const TIMES = { p50: 1, p95: 1, p99: 1, max: 1 };
const profile = (fps: number) => ({
  simulated: 9,
  drawn: 9,
  renderer: 'webgl',
  fps,
  frameMs: TIMES,
  systems: {},
});

function compare(before: unknown, after: unknown, ...flags: string[]) {
  const folder = scratchFolder();
  const files = Object.entries({ before, after }).map(([name, report]) => {
    writeFileSync(join(folder, name), typeof report === 'string' ? report : JSON.stringify(report));
    return join(folder, name);
  });
  return underworld('compare', ...files, ...flags);
}

test.each([
  ['worse by more than is allowed and than the spread', [100, 98, 102], [120, 119, 121], 1],
  ['worse by what is allowed', [100, 99, 101], [110, 109, 111], 0],
  ['worse, within the spread of the first', [100, 80, 110], [120, 119, 121], 0],
  ['worse, within the spread of the second', [100, 99, 101], [120, 101, 125], 0],
  ['better', [100, 99, 101], [50, 49, 51], 0],
])('%s', async (_, before, after, code) => {
  const outcome = await compare(stress(before), stress(after), '--max-regression', '10', '--json');
  expect([outcome.code, JSON.parse(outcome.out).regressed]).toEqual([code, code === 1]);
  expect(outcome.err).toMatch(code ? /after is worse: \+20% in ns a turn with 1,000 transports/ : /^$/);
});

test('it reads what stress prints', async () => {
  const { out } = await underworld(
    'stress',
    '--transports',
    '5,9',
    '--seconds',
    '8',
    '--repeat',
    '2',
    '--json',
  );
  expect(await compare(out, out)).toMatchObject({
    code: 0,
    err: '',
    out: expect.stringMatching(/\n9 .* 0% .*same\n$/),
  });
});

test('profiles are compared by their mean frame, with a warning where there is no spread', async () => {
  const { code, out, err } = await compare(profile(50), profile(25));
  expect([code, out]).toEqual([1, expect.stringMatching(/ms a frame[^]* 20 +40 +\+100% +– +worse/)]);
  expect(err).toContain('measure with --repeat');
});

test('sweeps are paired by count, and what is unlike or unpaired is flagged', async () => {
  const before = { runs: [stress([9, 9], 10), stress([5, 5], 20)] };
  const { code, err } = await compare(before, {
    runs: [{ ...stress([5, 5], 20), seed: 2 }, stress([1, 1], 30)],
  });
  expect([code, ...err.trim().split('\n')]).toEqual([
    0,
    'Warning: the runs differ in seed: 1 before, 2 after.',
    'Warning: only one file has a run of 10 transports.',
    'Warning: only one file has a run of 30 transports.',
  ]);
});

test.each([
  [profile(50), 'from stress, with'],
  [{ runs: [stress([1], 1), stress([1], 2)] }, 'no count of transports in common'],
  ['{"transports":', 'the file is not JSON, or is cut short.'],
  [' '.repeat(2 ** 20 + 1), 'it is larger than 1 MB'],
])('a file that cannot be compared is no regression, and exits with 2 (%#)', async (after, cause) => {
  expect(await compare(stress([1]), after)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(cause),
  });
});

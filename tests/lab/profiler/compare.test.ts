import { expect, test } from 'vitest';
import { differences, mismatches } from '../../../src/lab/compare/differences';
import { MAX_REPORT_BYTES, readReport, type ProfileRun } from '../../../src/lab/compare/read';
import { medianReport, reportOf } from '../../../src/lab/profiler';
import { drawsFrom } from '../../../src/rules/random';
import { bench } from './bench';

/** Three hundred frames, in which `movement` takes about this long and drifts by up to `noise` of it. */
function run(movement: number, noise = 0, seed = 1) {
  const { profiler, play } = bench();
  const draw = drawsFrom(seed);
  for (let burst = 0; burst < 30; burst++) {
    const ms = movement * (1 + noise * draw());
    for (let frame = 0; frame < 10; frame++) play(ms);
  }
  return reportOf(profiler.recording());
}

const verdicts = (...runs: [ProfileRun, ProfileRun]) =>
  Object.fromEntries(differences(...runs, 'mean').map(({ name, verdict }) => [name, verdict]));

test('a faster system is better, and so is a higher frame rate', () => {
  expect(verdicts(run(8, 0.1), run(2, 0.1))).toMatchObject({
    movement: 'better',
    fps: 'better',
    drawing: 'same',
  });
  expect(verdicts(run(2), run(8))).toMatchObject({ movement: 'worse', fps: 'worse' });
});

test('runs that differ only by noise have no row marked', () => {
  const pairs = Array.from({ length: 12 }, (_, seed) => [run(8, 2, seed), run(8, 2, seed + 100)] as const);
  expect(pairs.some(([a, b]) => Math.abs(a.fps / b.fps - 1) > 0.05)).toBe(true);
  expect(new Set(pairs.flatMap((pair) => Object.values(verdicts(...pair))))).toEqual(new Set(['same']));
});

test('nor is anything marked between reports that carry no spread, as those of release 1.0', () => {
  const [before, after] = [8, 2].map((ms) => ({ ...run(ms), spread: undefined }));
  expect(new Set(Object.values(verdicts(before, after)))).toEqual(new Set(['same']));
});

test('repeats give the median, and a spread at least as wide as theirs', () => {
  expect(medianReport([run(7), run(37), run(12)])).toMatchObject({
    fps: 40,
    samples: [20, 50, 25],
    spread: { fps: 30, rows: { movement: { p95: 30 } } },
  });
});

test('whatever two runs were not made alike in is flagged', () => {
  const before = { ...run(2), seed: 1, detail: 'low', machine: 'A' };
  expect(mismatches(before, { ...before })).toEqual([]);
  expect(mismatches(before, { ...before, detail: 'medium', machine: undefined })).toEqual([
    { name: 'detail', before: 'low', after: 'medium' },
    { name: 'machine', before: 'A', after: null },
  ]);
});

const json = JSON.stringify(run(1));

test.each([
  ['with a byte-order mark', Buffer.from(`\ufeff${json}`)],
  ['from PowerShell', Buffer.from(`\ufeff${json}\r\n`, 'utf16le')],
  ['under npm’s banner', Buffer.from(`\n> underworld-game cli\nWarming up\n${json}\n`)],
])('a report %s reads like a clean one', (_, bytes) => {
  expect(readReport(bytes).runs).toEqual(readReport(Buffer.from(json)).runs);
  expect(readReport(bytes).runs).toHaveLength(1);
});

test.each([
  ['', 'empty'],
  [json.slice(0, 200), 'cut short'],
  ['null', 'not JSON'],
  ['{"traceEvents":[]}', 'Perfetto'],
  ['{"playerInfo":{}}', 'saved game'],
  ['{"runs":[]}', 'runs is missing or wrong'],
  ['{"transports":5,"nsPerTurn":"fast"}', 'nsPerTurn'],
  [JSON.stringify({ ...run(1), frameMs: { p50: -1 } }), 'frameMs.p50'],
  [' '.repeat(MAX_REPORT_BYTES + 1), 'over 1 MB'],
])('a wrong file is refused with its cause (%#)', (text, cause) => {
  expect(readReport(Buffer.from(text)).problem?.en).toContain(cause);
});

import { expect, test } from 'vitest';
import { table } from '../../src/cli/output';
import { csvRow, requireFps, rowsOf, traceFile } from '../../src/cli/profile/present';
import { labHandle, Profiler, type Report } from '../../src/lab/profiler';
import { underworld } from './support';

/** A report of frames that each take `ms`, of which one system takes a tenth. */
function steady(simulated: number, ms: number): Report {
  let now = 0;
  const profiler = new Profiler({
    clock: () => now,
    gauges: () => ({ simulated, drawn: 10, renderer: 'webgl' }),
  });
  const lab = labHandle(profiler, { isReady: () => true, tick: () => 0, hash: () => '' });
  lab.restart(5);
  for (let frame = 0; frame < 9; frame++) {
    profiler.frame();
    profiler.begin('simulation');
    profiler.begin('movement');
    now += ms / 10;
    profiler.end();
    profiler.end();
    now += ms - ms / 10;
  }
  expect(JSON.parse(lab.trace()).traceEvents).toContainEqual(expect.objectContaining({ name: 'movement' }));
  return lab.report();
}

test('one count’s table gives each system’s percentiles under the simulation', () => {
  expect(table(rowsOf([steady(1000, 20)]))).toMatch(/fps +50\.0\n[^]*\n {4}movement( +2\.00){5}$/);
});

test('a sweep is one table, with a column for each count, and a CSV has a row for each', () => {
  const text = table(rowsOf([steady(1000, 20), steady(100_000, 50)]));
  expect(text).toMatch(
    /^simulated +1,000 +100,000\n[^]*fps +50\.0 +20\.0\n[^]*\n {4}movement +2\.00 +5\.00$/,
  );
  expect(csvRow(steady(1000, 20))).toMatchObject({
    transports: 1000,
    fps: 50,
    'frameMs.p95': 20,
    movementMs: 2,
  });
});

test('--min-fps names the first count that is too slow', () => {
  const runs = [steady(1000, 20), steady(100_000, 50)];
  expect(() => requireFps(runs, 20)).not.toThrow();
  expect(() => requireFps(runs, 30)).toThrow('100,000 transports ran at 20 fps, below --min-fps 30.');
});

test('several counts get a trace each', () => {
  expect(traceFile('out/trace.json', 10, [10])).toBe('out/trace.json');
  expect(traceFile('out/trace.json', 10, [10, 20])).toBe('out/trace-10.json');
});

test.each([
  ['--transports', '-5', 'from 1 to 1,000,000'],
  ['--transports', '10,many', 'from 1 to 1,000,000'],
  ['--transports', '1000001', 'from 1 to 1,000,000'],
  ['--seconds', '0', 'from 0.1 to 300'],
  ['--repeat', '0', 'from 1 to 100'],
  ['--from', 'package.json', 'not a save of this game'],
  ['--csv', 'no/such/folder/sweep.csv', 'there is no such file or folder'],
  ['--draw', 'some', 'one of auto, all'],
  ['--trace', 'no/such/folder/trace.json', 'there is no such file or folder'],
])('%s %s is refused before a browser starts', async (flag, value, cause) => {
  expect(await underworld('profile', flag, value)).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(cause),
  });
});

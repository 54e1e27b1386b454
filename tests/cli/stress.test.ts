import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stressReport, type StressResult } from '../../src/lab/stress';
import { busyRealm } from '../support/games';
import { scratchFolder } from '../support/site';
import { underworld } from './support';

const stress = (flags: string) => underworld('stress', ...flags.split(' '));
const result = async (flags: string) => JSON.parse((await stress(`${flags} --json`)).out);

test('stress prints one JSON object, in which the souls add up', async () => {
  const { code, out, err } = await stress('--transports 1000 --seconds 120 --seed 3 --json');
  const run = JSON.parse(out);
  expect([code, err]).toEqual([0, expect.stringContaining('Stepping 1,000 transports')]);
  expect(run).toMatchObject({
    transports: 1000,
    turns: 30_000,
    deliveries: run.souls.delivered,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  expect(run.souls.spawned).toBe(run.souls.delivered + run.souls.lost + run.souls.inTransit);
  expect(
    Math.min(run.events, run.fights, run.souls.lost, run.nsPerTurn, run.wallMs, run.memoryMB),
  ).toBeGreaterThan(0);
});

test('the same seed gives the same hash, and another seed or preset another', async () => {
  const hashes = [];
  for (const flags of ['--seed 1', '--seed 1', '--seed 2', '--seed 1 --preset jam'])
    hashes.push((await result(`--transports 300 --seconds 30 ${flags}`)).hash);
  expect(hashes[0]).toBe(hashes[1]);
  expect(new Set(hashes).size).toBe(3);
});

test('several counts are columns of one table, or runs of one object', async () => {
  expect((await stress('--transports 1,1e3 --seconds 8')).out).toMatch(
    /^Transports +1 +1,000\nEntities +[\d,]+ +[\d,]+\nTurns +2 +2,000\n/,
  );
  expect((await result('--transports 1,20 --seconds 8')).runs).toMatchObject([
    { transports: 1 },
    { transports: 20 },
  ]);
});

test('--repeat gives the median of its samples, and --csv a row for each count', async () => {
  const csv = join(scratchFolder(), 'sweep.csv');
  const { runs } = await result(`--transports 50,200 --seconds 8 --repeat 3 --csv ${csv}`);
  const [{ samples, nsPerTurn }] = runs;
  expect(samples.toSorted((a: number, b: number) => a - b)).toEqual([
    expect.any(Number),
    nsPerTurn,
    expect.any(Number),
  ]);
  expect(runs[1]).toMatchObject({
    seed: 1,
    preset: 'flow',
    seconds: 8,
    machine: expect.stringContaining('Node.js'),
  });
  expect(readFileSync(csv, 'utf8')).toMatch(/^transports,.*nsPerTurn.*\r\n50,.*\r\n200,.*\r\n$/);
});

test('a courier’s own cost is a turn’s without the ticks’, unless those are most of it', () => {
  const run = { ticks: 100, turns: 10_000, nsPerTurn: 70, wallMs: 0.7 } as StressResult;
  expect([2000, 6000].map((fixed) => stressReport([run], fixed).courierNsPerTurn)).toEqual([50, null]);
});

test('--from takes a player’s game as the scenario, at any count', async () => {
  const [file, game] = [join(scratchFolder(), 'save.json'), busyRealm().start()];
  writeFileSync(file, game.save());
  const own = await result(`--transports 7 --seconds 40 --from ${file}`);
  expect(own).toMatchObject({ transports: 7, turns: 70, from: game.hash() });
  expect(own.hash).not.toBe((await result('--transports 7 --seconds 40')).hash);
});

test('--max-ns fails a pipeline after printing the result', async () => {
  const { code, out, err } = await stress('--transports 100 --seconds 8 --max-ns 0.01 --json');
  expect([code, JSON.parse(out).transports]).toEqual([1, 100]);
  expect(err).toMatch(/underworld: A turn took [\d.]+ ns with 100 transports, over the --max-ns of 0.01.\n$/);
  expect((await stress('--transports 100 --seconds 8 --max-ns 1e9')).code).toBe(0);
});

test.each([
  ['--transports -1', '--transports must be a whole number from 1 to 1,000,000, not "-1".'],
  ['--transports 5,1000001', '--transports must be a whole number from 1 to 1,000,000, not "5,1000001".'],
  ['--transports many', '--transports must be a whole number from 1 to 1,000,000, not "many".'],
  ['--seconds 0', '--seconds must be a number from 0.05 to 86,400, not "0".'],
  ['--repeat 101', '--repeat must be a whole number from 1 to 100, not "101".'],
  ['--from nowhere.json', 'Cannot read nowhere.json: there is no such file or folder.'],
  ['--preset riot', '--preset must be one of flow, jam, battle, not "riot".'],
])('%s is refused in one sentence', async (flags, sentence) => {
  expect(await stress(flags)).toEqual({ code: 1, out: '', err: `underworld: ${sentence}\n` });
});

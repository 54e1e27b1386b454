import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadGame } from '../../src';
import { underworld } from './support';

const folder = mkdtempSync(join(tmpdir(), 'underworld-replay-'));
const [savePath, recordPath, otherPath] = ['save.json', 'run.json', 'other.json'].map((name) =>
  join(folder, name),
);
let played: { hash: string; chapter: number };
let recorded: string;

beforeAll(async () => {
  const { out } = await underworld(
    'autoplay',
    '--seed',
    '3',
    '--until',
    'chapter:4',
    '--save',
    savePath,
    '--record',
    recordPath,
    '--json',
  );
  played = JSON.parse(out);
  recorded = readFileSync(recordPath, 'utf8');
});
afterAll(() => rmSync(folder, { recursive: true }));

function replayOf(contents: string | Buffer, ...flags: string[]) {
  writeFileSync(otherPath, contents);
  return underworld('replay', otherPath, ...flags);
}

const edited = (fields: object): string => JSON.stringify({ ...JSON.parse(recorded), ...fields });

describe('underworld autoplay', () => {
  test('stops as the chapter begins, and writes the game that it reports', () => {
    expect(played).toMatchObject({
      ended: false,
      chapter: 4,
      minutes: expect.any(Number),
      couriers: expect.any(Number),
      chapterMinutes: Array(3).fill(expect.any(Number)),
    });
    expect(loadGame(readFileSync(savePath, 'utf8')).hash()).toBe(played.hash);
  });

  test('goes on from a save for so many runs, buys nothing, and counts what they paid', async () => {
    const { out } = await underworld(
      'autoplay',
      '--from',
      savePath,
      '--until',
      'runs:3',
      '--save',
      otherPath,
      '--json',
    );
    const { runs } = JSON.parse(out);
    const [before, after] = [savePath, otherPath].map((path) => loadGame(readFileSync(path, 'utf8')).view());
    expect(runs.delivered + runs.failed).toBe(3);
    expect(after).toMatchObject({
      deliveries: before.deliveries + runs.delivered,
      hall: before.hall,
      couriers: before.couriers,
      pieces: before.pieces,
    });
    expect(after.coins - before.coins).toBeGreaterThanOrEqual(runs.coins);
  });

  test('stops after so many minutes, and prints a table for people', async () => {
    const { out } = await underworld('autoplay', '--bot', 'random', '--until', 'minutes:2');
    expect(out).toMatch(/^Minutes +2$/m);
  });

  test.each([
    [['--bot', 'genius'], 'must be one of planner'],
    [['--until', 'chapter:21'], 'chapter:N (1 to 20)'],
    [['--until', 'minutes:-1'], 'minutes:N'],
    [['--from', savePath, '--record', otherPath], 'cannot be used with'],
    [['--from', join(folder, 'none.json')], 'no such file'],
    [['--save', join(folder, 'no', 'such')], 'no such file or folder'],
  ])('refuses %j before it plays', async (flags, cause) => {
    expect(await underworld('autoplay', ...flags)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});

describe('underworld replay', () => {
  test('comes to the same hash', async () => {
    expect(JSON.parse((await underworld('replay', recordPath, '--json')).out)).toMatchObject({
      hash: played.hash,
      verified: true,
    });
  });

  test.each([
    ['as Notepad’s Unicode', () => Buffer.from(`\ufeff${recorded}`, 'utf16le')],
    [
      'reformatted, with words around it',
      () => `my run:\r\n${JSON.stringify(JSON.parse(recorded), null, 2)}\r\nbye`,
    ],
  ])('reads a file saved %s', async (_how, contents) => {
    expect((await replayOf(contents())).out).toContain(played.hash);
  });

  test('under other rules still gives the result and the final save, and says why no more', async () => {
    const { code, out, err } = await replayOf(
      edited({ rules: 999, steps: 'packed' }),
      '--json',
      '--save',
      savePath,
    );
    expect([code, JSON.parse(out)]).toEqual([
      0,
      expect.objectContaining({ hash: played.hash, verified: false }),
    ]);
    expect(err).toContain('rules version 999');
    expect(loadGame(readFileSync(savePath, 'utf8')).hash()).toBe(played.hash);
  });

  test.each([
    ['a save', () => readFileSync(savePath), 'not a replay'],
    ['half a file', () => recorded.slice(0, 900), 'not a whole replay'],
    ['a number that is none', () => recorded.replace(/"rules":\d+/, '"rules":NaN'), 'damaged at rules'],
    [
      'another name, without passing its colour codes to the terminal',
      () => edited({ result: { ...JSON.parse(recorded).result, name: 'a\u001b[32mb' } }),
      'not the recorded a [32mb',
    ],
    ['time running backwards', () => edited({ steps: [-5] }), 'steps.0'],
    ['a nameless ruler', () => edited({ start: { name: ' ', seed: 1 } }), 'start.name'],
    [
      'an illegal command',
      () => edited({ steps: [60, { type: 'guard' }] }),
      'Step 2 of the replay is refused',
    ],
    ['another game’s steps', () => edited({ steps: [60] }), 'not the recorded'],
    [
      'a boast',
      () => edited({ result: { ...JSON.parse(recorded).result, level: 99 } }),
      'not the recorded 99',
    ],
  ])('refuses %s', async (_what, contents, cause) => {
    expect(await replayOf(contents())).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});

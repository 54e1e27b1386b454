import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { listOf, oneOf, wholeNumber } from '../../src/cli/arguments';
import { readInput, writeOutput } from '../../src/cli/files';
import { table } from '../../src/cli/output';
import { findProgram } from '../../src/cli/programs';
import { startProgress } from '../../src/cli/progress';
import { underworld } from './support';

const folder = mkdtempSync(join(tmpdir(), 'underworld-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.restoreAllMocks());

test('--help has examples, and --version the version', async () => {
  expect(await underworld('--help')).toMatchObject({ code: 0, out: expect.stringContaining('Examples:') });
  expect(await underworld('--version')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test('a misspelt flag gets one sentence with a guess', async () => {
  const { code, err } = await underworld('odds', '--luk', '3');
  expect([code, err]).toEqual([1, "underworld: unknown option '--luk' (did you mean --luck?)\n"]);
});

test('counts may be written as people write them', () => {
  expect(listOf(wholeNumber(1, 1e6))('1, 100_000,1e6')).toEqual([1, 100_000, 1_000_000]);
  for (const text of ['0', '1.5', '0x10', '1e7', 'NaN', ''])
    expect(() => wholeNumber(1, 1e6)(text)).toThrow('from 1 to 1,000,000');
  expect(oneOf(['auto', 'all'])('all')).toBe('all');
  expect(() => oneOf(['auto', 'all'])('some')).toThrow('must be one of auto, all');
});

test('a table lines up hanzi, and passes no control character to the terminal', () => {
  expect(
    table([
      ['孟婆', 1200],
      ['a\u001b', 5],
    ]),
  ).toBe('孟婆  1,200\na\ufffd        5');
});

test('a file that cannot be read or written is named, with the cause', () => {
  const file = join(folder, 'large');
  writeOutput(file, new Uint8Array(1024 * 1024 + 1));
  expect(readInput(file)).toHaveLength(1024 * 1024 + 1);
  expect(() => readInput(file, 1)).toThrow(`Cannot read ${file}: it is larger than 1 MB.`);
  expect(() => readInput(join(folder, 'gone'))).toThrow('there is no such file or folder');
  expect(() => writeOutput(folder, '')).toThrow('it is a folder');
});

test('a program is looked for in its setting, then on PATH, then in the usual places', () => {
  const [chosen, onPath, usual] = ['chosen', 'lantern', 'usual'].map((name) => {
    writeFileSync(join(folder, name), '');
    chmodSync(join(folder, name), 0o755);
    return join(folder, name);
  });
  const program = { setting: 'LANTERN', names: ['lantern'], places: [usual] };
  expect(findProgram(program, { LANTERN: chosen, PATH: folder })).toBe(chosen);
  expect(findProgram(program, { PATH: folder })).toBe(onPath);
  expect(findProgram(program, {})).toBe(usual);
  expect(() => findProgram(program, { LANTERN: folder })).toThrow('which is not a program');
});

test('in a log, progress is a plain line every two seconds', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const progress = startProgress('Walking', 10);
  progress.update(1);
  now.mockReturnValue(2500);
  progress.update(5, 'halfway');
  progress.stop();
  expect(write.mock.calls.map(([line]) => line)).toEqual(['Walking\n', 'Walking 50% halfway\n']);
});

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from './support';

const execute = promisify(execFile);
const BIN = 'node_modules/.bin/underworld';

const CONSUMER = `
import { createGame, loadGame } from 'underworld-game';
const game = createGame({ name: '孟婆', seed: 7 });
while (game.view().deliveries === 0) game.dispatch(game.actions()[0]);
const name: string = loadGame(game.save()).view().name;
// @ts-expect-error: with no types, any command would pass.
game.dispatch({ type: 'fly' });
console.log(name);
`;

let folder: string;

async function run(program: string, ...args: string[]): Promise<string> {
  return (await execute(program, args, { cwd: folder })).stdout;
}

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = mkdtempSync(join(tmpdir(), 'underworld-'));
  // `npm test` has just built everything.
  if (process.env.npm_lifecycle_event !== 'test')
    await execute('npx', ['tsx', 'scripts/build.ts', 'code', 'types']);
  const packed = await run('npm', 'pack', '--ignore-scripts', '--silent', resolve('.'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  await run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed.trim()}`);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('installed outside the checkout, the command serves the game', async ({ page }) => {
  const server = spawn(BIN, ['--port', '0'], { cwd: folder });
  try {
    const url = String(await once(server.stdout, 'data')).trim();
    await page.goto(url);
    await expect(page.getByTestId('player-name')).toBeVisible();
    await expect(run(BIN, '--port', new URL(url).port)).rejects.toThrow(/Port \d+ is taken/);
  } finally {
    server.kill();
  }
});

test('it stresses the simulation', async () => {
  const { transports, turns } = JSON.parse(
    await run(BIN, ...'stress --transports 100 --seconds 20 --json'.split(' ')),
  );
  expect(transports).toBe(100);
  expect(turns).toBeGreaterThan(100);
});

test('it profiles the Lab in a browser of its own, and a floor that is missed fails the pipeline', async () => {
  const flags = 'profile --transports 300 --seconds 2 --trace trace.json --min-fps 1000 --json';
  const failure = await run(BIN, ...flags.split(' ')).catch((error) => error);
  expect(failure.code).toBe(1);
  expect(failure.stderr).toMatch(/300 transports ran at [\d.]+ fps, below --min-fps 1000\.\n$/);

  const report = JSON.parse(failure.stdout);
  expect(report).toMatchObject({ simulated: 300, renderer: expect.stringMatching(/^(webgl|canvas)$/) });
  expect(report.fps).toBeGreaterThan(0);
  expect(report.systems.drawing.max).toBeGreaterThan(0);
  const { traceEvents } = JSON.parse(readFileSync(join(folder, 'trace.json'), 'utf8'));
  expect(traceEvents).toContainEqual(expect.objectContaining({ name: 'drawing', ph: 'X' }));
});

test('the library imports with its types', async () => {
  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  await run(
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'consumer.ts',
  );
  expect(await run(process.execPath, 'consumer.js')).toBe('孟婆\n');
});

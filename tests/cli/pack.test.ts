import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { underworld } from './support';

const QINGMING = 'packs/qingming.json';
const folder = mkdtempSync(join(tmpdir(), 'underworld-pack-'));
afterAll(() => rmSync(folder, { recursive: true }));

const jsonOf = async (...args: string[]) => JSON.parse((await underworld(...args, '--json')).out);

test('pack check says what a pack adds', async () => {
  expect(await jsonOf('pack', 'check', QINGMING)).toMatchObject({ ok: true, adds: { ghosts: 3, floors: 1 } });
});

test('pack check lists every fault with its path, and fails', async () => {
  const pack = JSON.parse(readFileSync(QINGMING, 'utf8'));
  pack.ghosts[0].health = 99;
  pack.floors[0].warden = '\u001b[2Jnobody';
  const file = join(folder, 'wrong.json');
  writeFileSync(file, JSON.stringify(pack));
  const { code, out, err } = await underworld('pack', 'check', file);
  expect(code).toBe(1);
  expect(out).toBe(
    'ghosts.0.health: it can be 10 at most, not 99\nfloors.0.warden: there is no enemy “\ufffd[2Jnobody”\n',
  );
  expect(err).toContain('The pack has 2 faults');
  expect((await jsonOf('pack', 'check', file)).faults).toHaveLength(2);
});

test('a bot plays a pack, and its recording and its save need no file', async () => {
  const [save, record] = ['save.json', 'run.json'].map((name) => join(folder, name));
  const play = ['autoplay', '--until', 'runs:2'];
  const { hash } = await jsonOf(...play, '--pack', QINGMING, '--save', save, '--record', record);
  expect((await jsonOf('replay', record)).hash).toBe(hash);
  expect((await jsonOf('autoplay', '--until', 'runs:0', '--from', save, '--pack', QINGMING)).hash).toBe(hash);
  expect((await jsonOf(...play)).hash).not.toBe(hash);
});

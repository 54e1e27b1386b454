import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { seal } from '../../src/storage/seal';
import { DESIGN_SAMPLE } from '../support/games';
import { scratchFolder } from '../support/site';
import { underworld } from './support';

afterEach(() => void vi.unstubAllEnvs());

function check(contents: string | Buffer, ...flags: string[]) {
  const file = join(scratchFolder(), 'save');
  writeFileSync(file, contents);
  return underworld('save', 'check', file, ...flags);
}

test('save check reads a file from Notepad', async () => {
  const { out } = await check(Buffer.from(`\ufeff${DESIGN_SAMPLE}`, 'utf16le'), '--json');
  expect(JSON.parse(out)).toMatchObject({
    name: '玩家名称',
    level: 10,
    coins: 10_000,
    buildings: { yanwangHall: 3, naiheBridge: 2 },
  });
  expect((await check(DESIGN_SAMPLE)).out).toMatch(/Hall of Yama +3/);
});

test('save check refuses a broken file in one line', async () => {
  const { code, out, err } = await check(DESIGN_SAMPLE.slice(0, 90), '--json');
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/^underworld: This save is cut short.*playerInfo.*\n$/);
});

test('save check takes a passphrase from the environment', async () => {
  const sealed = await seal(DESIGN_SAMPLE, '忘川');
  expect((await check(sealed)).err).toContain('under a passphrase');
  vi.stubEnv('UNDERWORLD_PASSPHRASE', '忘川');
  expect((await check(sealed)).out).toContain('玩家名称');
});

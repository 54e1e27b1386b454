import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src';
import { MOST_BYTES } from '../../src/save/text/limits';
import { exportCode, readSaveFile } from '../../src/storage/files';
import { canSeal, unseal } from '../../src/storage/seal';
import { databaseStore } from '../../src/storage/stores';
import { DESIGN_SAMPLE } from '../support/games';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('the database', () => {
  test('writes, lists, reads and removes', async () => {
    const store = databaseStore('plain');
    await store.write('a', '孟婆👻');
    expect([await store.keys(), await store.read('a')]).toEqual([['a'], '孟婆👻']);
    await store.remove('a');
    expect(await store.read('a')).toBeNull();
  });

  test('that never answers is silent, not empty', async () => {
    vi.spyOn(indexedDB, 'open').mockReturnValue({} as IDBOpenDBRequest);
    vi.useFakeTimers();
    const refused = expect(databaseStore('hung').read('a')).rejects.toMatchObject({ fault: 'silent' });
    await vi.runAllTimersAsync();
    await refused;
  });
});

describe('an export', () => {
  test('under a passphrase opens with it alone, however its accents were typed', async () => {
    const sealed = await exportCode(DESIGN_SAMPLE, 'caf\u00e9 忘川');
    expect(() => loadGame(sealed)).toThrow('under a passphrase');
    await expect(unseal(sealed, 'cafe 忘川')).rejects.toMatchObject({ code: 'wrongPassphrase' });
    expect(await unseal(`here:\n${sealed}`, 'cafe\u0301 忘川')).toBe(DESIGN_SAMPLE);
  });

  test('works without the browser’s ciphers, and says why a passphrase does not', async () => {
    vi.stubGlobal('crypto', { getRandomValues: (bytes: Uint8Array) => bytes });
    expect(canSeal()).toBe(false);
    expect(loadGame(await unseal(await exportCode(DESIGN_SAMPLE, ''), 'unused')).view().level).toBe(10);
    await expect(exportCode(DESIGN_SAMPLE, 'secret')).rejects.toThrow('HTTPS');
  });
});

test('a picked file is decoded, and one too large is refused unread', async () => {
  expect(await readSaveFile(new Blob([Buffer.from(DESIGN_SAMPLE, 'utf16le')]))).toBe(DESIGN_SAMPLE);
  await expect(readSaveFile({ size: MOST_BYTES + 1 } as Blob)).rejects.toThrow('16 MB');
});

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { SyncLimits } from '../../src/cli/serve/sync';
import { scratchFolder, serving } from '../support/site';

const FIRST = { 'if-none-match': '*' };

async function syncServer(syncLimits: Partial<SyncLimits> = {}, syncDir = scratchFolder()) {
  const url = await serving({ syncDir, syncLimits });
  const signUp = () => fetch(`${url}sync/accounts`, { method: 'POST' });
  const client = (secret: string) => {
    const authorization = `Bearer ${secret}`;
    return {
      secret,
      get: () => fetch(`${url}sync/save`, { headers: { authorization } }),
      put: (body: string, condition: Record<string, string>) =>
        fetch(`${url}sync/save`, { method: 'PUT', body, headers: { authorization, ...condition } }),
    };
  };
  const account = async () => client((await (await signUp()).json()).secret);
  return { syncDir, signUp, client, account };
}

const after = (response: Response) => ({ 'if-match': response.headers.get('etag')! });

describe('the sync server', () => {
  test('gives back what was put, to its owner alone', async () => {
    const server = await syncServer();
    const [owner, neighbour] = [await server.account(), await server.account()];
    await owner.put('孟婆', FIRST);
    expect(await (await owner.get()).text()).toBe('孟婆');
    expect((await neighbour.get()).status).toBe(204);
    for (const guess of ['', 'wrong', '../../etc', readdirSync(server.syncDir)[0].replace('.save', '')]) {
      expect((await server.client(guess).get()).status).toBe(401);
      expect((await server.client(guess).put('x', FIRST)).status).toBe(401);
    }
    expect(readdirSync(server.syncDir)).toHaveLength(2);
  });

  test('forgets an account whose file is deleted while it runs, and has room for another', async () => {
    const { account, signUp, syncDir } = await syncServer({ accounts: 1 });
    const { get, put } = await account();
    rmSync(join(syncDir, readdirSync(syncDir)[0]));
    expect([(await get()).status, (await put('x', FIRST)).status]).toEqual([401, 401]);
    expect((await signUp()).status).toBe(201);
  });

  test('keeps no secret on its disk', async () => {
    const { account, syncDir } = await syncServer();
    const { secret, put } = await account();
    await put('a save', FIRST);
    const [file] = readdirSync(syncDir);
    expect(file + readFileSync(join(syncDir, file), 'utf8')).not.toContain(secret);
  });

  test('refuses a stale, unconditional or empty write', async () => {
    const { get, put } = await (await syncServer()).account();
    expect((await put('early', { 'if-match': '"none"' })).status).toBe(412);
    const first = await put('one', FIRST);
    const second = await put('two', after(first));
    expect((await put('stale', after(first))).status).toBe(412);
    expect((await put('stale', FIRST)).status).toBe(412);
    expect((await put('blind', {})).status).toBe(428);
    expect((await put('', after(second))).status).toBe(400);
    expect(await (await get()).text()).toBe('two');
  });

  test('lets one of many simultaneous writers win', async () => {
    const { get, put } = await (await syncServer()).account();
    const condition = after(await put('base', FIRST));
    const answers = await Promise.all(Array.from({ length: 10 }, (_, n) => put(`writer ${n}`, condition)));
    const winners = answers.flatMap((answer, n) => (answer.ok ? [`writer ${n}`] : []));
    expect(winners).toEqual([await (await get()).text()]);
  });

  test('keeps accounts over a restart, and clears away a write that was cut short', async () => {
    const { account, syncDir } = await syncServer();
    const { secret, put } = await account();
    await put('whole', FIRST);
    writeFileSync(join(syncDir, `${readdirSync(syncDir)[0]}.part`), 'ha');
    const restarted = await syncServer({}, syncDir);
    expect(await (await restarted.client(secret).get()).text()).toBe('whole');
    expect(readdirSync(syncDir)).toHaveLength(1);
  });

  test('limits sizes, accounts and rates', async () => {
    const small = await syncServer({ saveBytes: 10, accounts: 1 });
    expect((await (await small.account()).put('eleven bytes', FIRST)).status).toBe(413);
    expect((await small.signUp()).status).toBe(507);

    const slow = await syncServer({ requestsPerMinute: 3, newAccountsPerHour: 1 });
    const { get } = await slow.account();
    expect((await slow.signUp()).status).toBe(429);
    expect((await get()).status).toBe(204);
    const refused = await get();
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  });
});

import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addressesOf } from '../../src/cli/serve/addresses';
import { startServer } from '../../src/cli/serve/server';
import { scratchFolder, SCRIPT, serving, smallSite } from '../support/site';
import { underworld } from './support';

/** `fetch` would tidy the path and forbid the Host header. */
function rawGet(url: string, path: string, headers = {}): Promise<{ status?: number; isolation: unknown }> {
  return new Promise((resolve) =>
    get(url, { path, headers }, (response) => {
      response.resume();
      resolve({ status: response.statusCode, isolation: response.headers['cross-origin-opener-policy'] });
    }),
  );
}

describe('the server', () => {
  test('listens on loopback and sends the page under a strict content policy', async () => {
    const url = await serving();
    const response = await fetch(url);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await response.text()).toContain('地府游戏');
    expect(response.headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(response.headers.get('content-security-policy')).not.toContain('unsafe');
    expect(response.headers.get('cache-control')).toBe('no-cache');
  });

  test('asks for isolation only where a browser can give it', async () => {
    const url = await serving();
    expect((await rawGet(url, '/')).isolation).toBe('same-origin');
    expect((await rawGet(url, '/', { host: 'desk.test' })).isolation).toBeUndefined();
  });

  test.each([
    ['gzip, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', null],
  ])('answers Accept-Encoding "%s" with %s', async (accepted, encoding) => {
    const response = await fetch(`${await serving()}assets/main-1a2b3c4d.js`, {
      headers: { 'accept-encoding': accepted },
    });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(await response.text()).toBe(SCRIPT);
  });

  test('sends a file again only when a new build has changed it', async () => {
    const site = smallSite();
    const url = await serving({ site });
    const headers = { 'if-none-match': (await fetch(url)).headers.get('etag')! };
    expect((await fetch(url, { headers })).status).toBe(304);
    writeFileSync(join(site, 'index.html'), 'a new build');
    expect(await (await fetch(url, { headers })).text()).toBe('a new build');
  });

  test('serves nothing but the files of the site', async () => {
    const site = smallSite();
    writeFileSync(join(site, '../beside.txt'), 'private');
    const url = await serving({ site });
    const paths = [
      '/../beside.txt',
      '/..%2fbeside.txt',
      '/%2e%2e/beside.txt',
      '/assets',
      '/%00',
      '/sync/save',
    ];
    for (const path of paths) expect([400, 404], path).toContain((await rawGet(url, path)).status);
    expect((await rawGet(url, '/icon.png')).status).toBe(200);
  });

  test.each([
    ['0.0.0.0', 'http://127.0.0.1:80/', ['http://192.0.2.7:80/']],
    ['::', 'http://127.0.0.1:80/', ['http://192.0.2.7:80/', 'http://[2001:db8::7]:80/']],
    ['::1', 'http://[::1]:80/', []],
  ])('on the host %s gives addresses that a browser can open', (address, url, networkUrls) => {
    const interfaces = {
      lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
      wifi: [
        { address: '192.0.2.7', family: 'IPv4', internal: false },
        { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
        { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
      ],
    };
    expect(addressesOf(address, { address, port: 80 }, interfaces as never)).toEqual({ url, networkUrls });
  });

  test('says what to do when it cannot start', async () => {
    const site = smallSite();
    const port = Number(new URL(await serving()).port);
    await expect(startServer({ site, port })).rejects.toThrow(`Port ${port} is taken`);
    await expect(startServer({ site: scratchFolder() })).rejects.toThrow('not built');
    await expect(startServer({ site, syncDir: join(site, 'icon.png') })).rejects.toThrow('Cannot keep saves');
  });

  test.each([
    [['--port', '70000'], '--port must be a whole number'],
    [['serve', '--host', ''], '--host must be given a value'],
  ])('refuses %j', async (args, message) => {
    expect(await underworld(...args)).toMatchObject({ code: 1, err: expect.stringContaining(message) });
  });
});

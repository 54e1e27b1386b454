// Safari's engine, as WebKitGTK builds it. Playwright drives only a WebKit of its own, so this speaks plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { requireProgram, WEBKIT_DRIVER } from '../../../scripts/programs';

export interface WebKit {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. It can use nothing from the test. */
  evaluate<Result>(run: () => Result): Promise<Awaited<Result>>;
  close(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `home` takes whatever the browser keeps. */
export async function launchWebKit(home: string): Promise<WebKit> {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', requireProgram(WEBKIT_DRIVER), `--port=${port}`], {
    env: {
      ...process.env,
      LC_ALL: 'en_US.UTF-8',
      XDG_DATA_HOME: home,
      XDG_CACHE_HOME: home,
      // Otherwise WebKit paints through Mesa's software GL on several threads, where it now and then crashes.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
    stdio: 'ignore',
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
  });
  const stop = (): void => void process.kill(-driver.pid!);

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => ask('GET', '/status')).toPass({ timeout: 30_000 });
    const session = `/session/${(await ask('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => ask('POST', `${session}/url`, { url }),
      reload: () => ask('POST', `${session}/refresh`, {}),
      evaluate: (run) => ask('POST', `${session}/execute/sync`, { script: `return (${run})()`, args: [] }),
      close: () => ask('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

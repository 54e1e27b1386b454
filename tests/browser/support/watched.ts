import { test as base, expect, type BrowserContext } from '@playwright/test';

const OWN_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

/** Collects what no page of the game may do: log an error, throw, or ask another host for anything. */
function watch(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (event) => faults.push(`uncaught: ${event.error().stack ?? event.error().message}`));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !OWN_HOSTS.includes(hostname))
      faults.push(`request: ${request.url()}`);
  });
  return faults;
}

interface Fixtures {
  /** Lets through the errors that this test provokes on purpose. */
  allowErrors: (pattern: RegExp) => void;
}

/** Playwright's `test`, which also fails on any fault that `watch` sees. */
export const test = base.extend<Fixtures>({
  allowErrors: [
    async ({ context }, use) => {
      const faults = watch(context);
      const allowed: RegExp[] = [];
      await use((pattern) => allowed.push(pattern));
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { staticHost } from './support/host';
import { launchWebKit } from './support/webkit';

/** WebDriver reports no errors, so the page writes them down, where a reload keeps them. */
const WITNESS = `<script>
  const note = (text) => (sessionStorage.errors = (sessionStorage.errors ?? '') + text + '\\n');
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  for (const kind of ['error', 'warn']) console[kind] = (...words) => note(words.join(' '));
</script>`;

function witnessedSite(folder: string): string {
  cpSync('dist/site', folder, { recursive: true });
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', `${WITNESS}<title>`));
  return folder;
}

test('in WebKit a newcomer finishes a transport, a reload carries on, and the Lab runs', async () => {
  // WebKit paints the land in software, on a core that it shares with the other worker.
  test.slow();
  const host = await staticHost(witnessedSite(test.info().outputPath('site')));
  const webkit = await launchWebKit(test.info().outputPath('home'));
  const until = (holds: () => unknown) =>
    expect
      .poll(() => webkit.evaluate(holds), { timeout: 240_000, intervals: [50], message: String(holds) })
      .toBe(true);
  try {
    await webkit.goto(`${host.url}?lang=en`);
    await until(() => {
      document.querySelector<HTMLElement>('[data-primary]')?.click();
      return window.underworld.game?.view().deliveries === 1;
    });
    await until(() => navigator.serviceWorker.controller?.state === 'activated');
    expect.soft(await webkit.evaluate(() => document.body.textContent)).not.toContain('new version');

    await webkit.reload();
    await until(() => window.underworld?.game?.view().deliveries === 1);
    await until(() => (window.underworld.sceneStats()?.textures ?? 0) > 0);

    await webkit.goto(`${host.url}?lang=en#/lab?transports=200`);
    await until(() => window.underworld.lab?.report().drawn === 200);
    expect(await webkit.evaluate(() => sessionStorage.errors ?? '')).toBe('');
  } finally {
    await webkit.close();
    await host.close();
  }
});

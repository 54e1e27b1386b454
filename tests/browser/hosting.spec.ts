import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { scenario } from '../support/scenario';
import { expect, openGame, pressPrimary, primary, test as base } from './support';
import { staticHost, type Host } from './support/host';

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  host: async ({}, use) => {
    const host = await staticHost();
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow' });

const QUICK = { underworld_preferences: JSON.stringify({ speed: 'instant', autoRoll: false }) };
const view = (page: Page) => page.evaluate(() => window.underworld.game?.view());
const onTheRoad = () => scenario().seasoned().tiles().start().save();

async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
}

/** The same site with one change to its page, and so a worker that differs. */
function nextVersion(folder: string): string {
  const rewrite = (file: string, from: RegExp, to: string): void => {
    const text = readFileSync(join(folder, file), 'utf8');
    expect(text).toMatch(from);
    writeFileSync(join(folder, file), text.replace(from, to));
  };
  cpSync('dist/site', folder, { recursive: true });
  rewrite('index.html', /<html/, '<html data-version="next"');
  rewrite('sw.js', /(url:"index\.html",revision:")/, '$1next');
  return folder;
}

test('on a plain static host, under a sub-path, a newcomer delivers a soul', async ({ page }) => {
  await openGame(page, { storage: QUICK });
  await page.getByTestId('player-name').fill('孟婆');
  while (!(await view(page))?.deliveries) await pressPrimary(page);
  await expect(page.locator('canvas').first()).toBeVisible();
});

test('it can be installed, and once visited it plays with no network', async ({ page, host }) => {
  await openGame(page, { save: onTheRoad(), storage: QUICK });
  await installed(page);
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
  for (const { src } of manifest.icons) expect((await page.request.get(src)).ok(), src).toBe(true);

  await host.close();
  await page.reload();
  while ((await view(page))?.phase !== 'land') await pressPrimary(page);

  await test.step('the Lab too, whose code had not been fetched', async () => {
    await page.goto('./?lang=en#/lab?transports=50');
    await page.waitForFunction(() => window.underworld.lab?.report().simulated === 50);
  });
});

test('an update is offered, and the game goes on in the new version', async ({ page, host }, info) => {
  await openGame(page, { save: onTheRoad(), storage: QUICK });
  await installed(page);
  while ((await view(page))?.phase !== 'land') await pressPrimary(page);

  host.publish(nextVersion(info.outputPath('site')));
  // Chromium holds `update()` back for a minute. Registering with another cache setting looks for the same update at once.
  await page.evaluate(
    async () => void (await navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' })),
  );
  const offer = page.getByRole('button', { name: 'Save and update' });
  await expect(offer).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-version');

  await offer.click();
  await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
  await expect(primary(page)).toBeVisible();
  expect((await view(page))!.phase).toBe('land');
});

// Browsers and screens that are set up unlike ours.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Locator, Route } from '@playwright/test';
import { expect, openGame, pressPrimary, test } from './support';
import { losePicture, MOMENTS, STILL } from './support/moments';

test('a game begins in a browser that lacks the newest features', async ({ page, allowErrors }) => {
  await losePicture(page, allowErrors);
  await page.addInitScript(() => {
    Reflect.deleteProperty(Intl, 'Segmenter');
    Reflect.deleteProperty(HTMLElement.prototype, 'togglePopover');
  });
  await openGame(page);
  await pressPrimary(page);
  await expect(page.locator('.dock')).toBeAttached();
});

test('a part that fails to load names the cause', async ({ page, allowErrors }) => {
  allowErrors(/Failed to load resource/);
  await losePicture(page, allowErrors);
  const lab = /assets\/Lab-.*\.js/;
  const causes: [RegExp, (route: Route) => Promise<void>, string][] = [
    [lab, (route) => route.fulfill({ status: 404 }), 'The site answers'],
    [
      lab,
      (route) => route.fulfill({ contentType: 'text/javascript', body: 'Intl.Newer()' }),
      'Intl.Newer is not a function',
    ],
    [/assets\/Lab-.*\.js|\/$/, (route) => route.abort(), 'Check the connection'],
  ];
  for (const [files, fail, cause] of causes) {
    await page.route(files, fail);
    await page.goto('about:blank');
    await openGame(page, { hash: '#/lab' });
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('Play says why, if the rules could not be fetched', async ({ page, allowErrors }) => {
  allowErrors(/Failed to load resource/);
  await page.route(/assets\/(storage|scene)-.*\.js/, (route) => route.abort());
  await openGame(page);
  await page.getByTestId('player-name').press('Enter');
  await expect(page.locator('#name-problem')).toContainText('did not arrive');
});

test('opened from disk, the page says how to serve it; served, it does not', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/file:/);
  await page.goto(pathToFileURL('dist/site/index.html').href);
  await expect(page.getByText('It cannot be opened straight from disk')).toBeVisible();
  await openGame(page);
  await expect(page.getByText('It cannot be opened straight from disk')).toHaveCount(0);
});

test('the browser is told not to translate the figures', async ({ page, allowErrors }) => {
  await losePicture(page, allowErrors);
  await openGame(page, { save: MOMENTS.roll() });
  await expect(page.locator('.run')).toHaveJSProperty('translate', false);
});

test('under forced colours a health bar shows how full it is', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openGame(page, { save: MOMENTS.fight(), storage: STILL });
  const style = (of: Locator, name: string) =>
    of.evaluate((element, property) => getComputedStyle(element).getPropertyValue(property), name);
  const bar = page.locator('.dock .meter').first();
  expect(await style(bar.locator('span'), 'background-color')).toBe(
    await style(page.locator('body'), 'color'),
  );
  expect(await style(bar, 'border-top-style')).toBe('solid');
  expect(await style(page.locator('.scene-health').first(), 'background-image')).toContain('gradient');
});

test('the picture is drawn again when only the pixel ratio changes', async ({ page }) => {
  const [width, height] = [500, 400];
  await page.setViewportSize({ width, height });
  await openGame(page, { save: MOMENTS.roll(), storage: STILL });
  const canvas = page.locator('.scene-canvas');
  await expect(canvas).toHaveJSProperty('width', width);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect(canvas).toHaveJSProperty('width', 2 * width);
});

test('the notices have the licence of what localForage has built in', () => {
  expect(readFileSync('dist/site/notices.txt', 'utf8')).toMatch(
    /## lie\s+#Copyright[^]+## immediate\s+Copyright/,
  );
});

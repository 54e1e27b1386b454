import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { FIREFOX, requireProgram } from '../../scripts/programs';

// Playwright only drives a Firefox of its own build. Puppeteer speaks WebDriver BiDi to the system's.
test('a newcomer finishes a transport in Firefox, and a reload carries on', async ({ baseURL }) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: requireProgram(FIREFOX),
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const deliveries = () => page.evaluate(() => window.underworld.game?.view().deliveries ?? 0);

    await page.goto(`${baseURL}?lang=zh`);
    await page.locator('[data-testid="player-name"]').fill('崔珏');
    while ((await deliveries()) === 0) {
      await page.waitForSelector('[data-primary]', { visible: true });
      await page.evaluate(() => document.querySelector<HTMLElement>('[data-primary]')?.click());
    }
    await page.reload();
    await page.waitForFunction(() => window.underworld?.game);
    await page.waitForSelector('canvas');
    expect([await deliveries(), errors]).toEqual([1, []]);
  } finally {
    await browser.close();
  }
});

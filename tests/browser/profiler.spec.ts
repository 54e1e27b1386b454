import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { scenario } from '../support/scenario';
import { expect, openGame, test } from './support';

const overlayOf = (page: Page) => page.getByRole('region', { name: 'Profiler' });

async function exported(page: Page, label: string): Promise<string> {
  const download = page.waitForEvent('download');
  await overlayOf(page).getByRole('button', { name: label }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('in play, a key opens the profiler, and shut it reads no clock', async ({ page }) => {
  const overlay = overlayOf(page);
  const clockReadsPerFrame = () =>
    page.evaluate(async () => {
      let reads = 0;
      performance.now = () => (reads++, Performance.prototype.now.call(performance));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      Reflect.deleteProperty(performance, 'now');
      return reads / 10;
    });
  await openGame(page, { save: scenario().tiles().start().save() });
  await page.keyboard.press('p');
  for (const name of ['frame', 'script', 'simulation', 'tweens', 'drawing', 'profiler']) {
    await expect(overlay.getByRole('rowheader', { name, exact: true })).toBeVisible();
  }
  await expect(overlay).toContainText(
    /Draw calls[1-9].*Heap\d+ MB.*Renderer(webgl|canvas).*Overhead[\d.]+ ms/,
  );
  const [sheet, cards] = [await overlay.boundingBox(), await page.locator('.dock').boundingBox()];
  expect(cards!.x + cards!.width).toBeLessThanOrEqual(sheet!.x);

  // Busy loops take at least their time, however slow the machine.
  await page.evaluate(() => {
    function hold(ms: number) {
      for (const end = performance.now() + ms; performance.now() < end;);
    }
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
      apply: (...call) => (hold(120), Reflect.apply(...call)),
    });
    window.underworld.game!.dispatch({ type: 'roll' });
    return new Promise((done) => setTimeout(() => done(hold(90)), 100));
  });
  const longest = async (name: string) =>
    Number(
      await overlay
        .getByRole('row', { name: new RegExp(`^${name} `) })
        .getByRole('cell')
        .last()
        .textContent(),
    );
  await expect.poll(() => longest('save')).toBeGreaterThanOrEqual(120);
  await expect.poll(() => longest('outside')).toBeGreaterThan(80);
  const whileOpen = await clockReadsPerFrame();

  await overlay.getByRole('button', { name: 'Close' }).click();
  await expect(overlay).toBeHidden();
  expect(await clockReadsPerFrame()).toBeLessThan(whileOpen - 6);
});

test('in the Lab it freezes on the worst frame, exports, and compares', async ({ page }) => {
  const overlay = overlayOf(page);
  await openGame(page, { hash: '#/lab?transports=500' });
  await page.waitForFunction(() => window.underworld.lab?.isReady());
  await page.keyboard.press('p');
  await expect(overlay.getByRole('rowheader', { name: 'simulation' })).toBeVisible();

  await overlay.getByRole('button', { name: 'Worst frame' }).click();
  await expect(overlay.getByRole('table', { name: /This frame took [\d.]+ ms/ })).toContainText('drawing');

  const json = await exported(page, 'JSON');
  const report = JSON.parse(json);
  expect(report.simulated).toBe(500);
  expect((await exported(page, 'CSV')).trim().split('\n')).toHaveLength(report.frames + 1);
  expect(JSON.parse(await exported(page, 'Trace')).traceEvents).toContainEqual(
    expect.objectContaining({ name: 'simulation' }),
  );

  const load = (side: string, text: string) =>
    overlay
      .getByRole('group', { name: side })
      .locator('input')
      .setInputFiles({ name: 'report.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await overlay.getByRole('button', { name: 'Compare' }).click();
  await load('Before', json.slice(0, 100));
  await expect(overlay.getByRole('alert')).toHaveText('The file is not JSON, or is cut short.');
  report.spread = { fps: 0, rows: {} };
  await load('Before', JSON.stringify(report));
  await load('After', JSON.stringify({ ...report, fps: 2 * report.fps, seed: 9 }));
  await expect(overlay.getByRole('row', { name: /^fps/ })).toContainText('+100% better');
  await expect(overlay.getByRole('status')).toContainText('Seed: 1 → 9');
});

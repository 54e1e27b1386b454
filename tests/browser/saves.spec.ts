import type { Page } from '@playwright/test';
import { DESIGN_SAMPLE } from '../support/games';
import { expect, openGame, primary, SAVE_KEY, test } from './support';
import {
  button,
  downloadedBy,
  gameLoaded,
  nameOf,
  openSaves,
  quietSave,
  standing,
  step,
  untilSaved,
  withoutPicture,
} from './support/saves';

test.beforeEach(({ page }) => withoutPicture(page));

const stored = (page: Page): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);

/** Changes localStorage while no game is open to write over it. */
async function tamper(page: Page, text: string): Promise<void> {
  await page.goto('./rescue.html');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
  await page.goto('./');
}

test('a reload resumes the run; with localStorage unreadable, the database’s copy does', async ({ page }) => {
  await openGame(page, { save: quietSave() });
  await step(page, 4);
  const before = await standing(page);
  await page.reload();
  await gameLoaded(page);
  expect(await standing(page)).toEqual(before);

  await untilSaved(page);
  await tamper(page, '{"version":1,"playerIn');
  await expect(page.getByRole('alert').filter({ hasText: 'the other was loaded' })).toBeVisible();
  expect(await standing(page)).toEqual(before);
});

test('a failed load keeps the bytes, and the recovery screen hands them over', async ({ page }) => {
  const broken = quietSave().slice(0, 900);
  await openGame(page, { storage: { [SAVE_KEY]: broken } });
  const recovery = page.getByRole('dialog', { name: 'The save would not open' });
  await expect(recovery).toContainText('cut short');
  expect((await downloadedBy(button(recovery, 'Download'))).text).toBe(broken);
  await page.reload();
  await button(recovery, 'Start a new game').click();
  expect(await stored(page)).toBe(broken);

  await page.getByTestId('player-name').fill('钟馗');
  await primary(page).click();
  await untilSaved(page);
  await page.goto('./rescue.html');
  expect((await downloadedBy(page.getByRole('link', { name: /unreadable/ }))).text).toBe(broken);
});

test('an old build refuses a newer save, and never overwrites it', async ({ page }) => {
  await openGame(page, { save: quietSave() });
  await untilSaved(page);
  const newer = quietSave().replace(/"version":\d+/, '"version":99');
  await tamper(page, newer);
  await expect(page.getByRole('dialog')).toContainText('newer version');
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('newer version');
  expect(await stored(page)).toBe(newer);
});

test('with the game’s own code gone, the save can still be downloaded', async ({ page, allowErrors }) => {
  allowErrors(/Failed to (load|fetch)|net::ERR/);
  await openGame(page, { save: quietSave() });
  await untilSaved(page);
  await page.route(/\/assets\/storage-/, (route) => route.abort());
  await page.reload();
  await page.getByRole('link', { name: 'Rescue the save' }).first().click();
  expect((await downloadedBy(page.getByRole('link', { name: 'underworld_slot_1' }))).text).toContain('孟婆');
});

for (const [where, hasLocks] of [
  ['with Web Locks', true],
  ['over plain HTTP', false],
] as const) {
  test(`${where}, one of two tabs says so and can take over`, async ({ page, context }) => {
    if (!hasLocks) {
      await context.addInitScript(() => {
        Reflect.deleteProperty(Navigator.prototype, 'locks');
        Reflect.deleteProperty(Crypto.prototype, 'subtle');
      });
    }
    await openGame(page, { save: quietSave() });
    const newer = await context.newPage();
    await openGame(newer);
    // Without locks, the newer tab takes the game as it opens.
    const [first, second] = hasLocks ? [page, newer] : [newer, page];
    await expect(second.getByRole('dialog')).toContainText('open in another tab');
    expect(await second.evaluate((text) => window.underworld.importSave(text), DESIGN_SAMPLE)).toMatchObject({
      ok: false,
    });

    await gameLoaded(first);
    await step(first, 3);
    const before = await standing(first);
    await primary(second).click();
    await gameLoaded(second);
    expect(await standing(second)).toEqual(before);
    await expect(first.getByRole('dialog')).toContainText('open in another tab');
    expect(await nameOf(first)).toBeUndefined();

    await openSaves(second, 'Transfer');
    await expect(second.getByLabel('Passphrase')).toHaveCount(hasLocks ? 1 : 0);
  });
}

test('with storage full, it never says saved, and export and retry work', async ({ page }) => {
  await openGame(page, { save: quietSave() });
  await untilSaved(page);
  await page.evaluate(() => {
    // The database's quota is cached for a while, so its refusal is staged. That of localStorage is real.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (localStorage.getItem('filler') !== null) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
    for (let size = 1 << 23, filler = ''; size > 0; size >>= 1) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await step(page, 2);
  const warning = page.locator('.saves-warning');
  await expect(warning).toContainText('storage is full');
  await expect(page.locator('[data-save]')).toHaveAttribute('data-save', 'failed');
  expect(JSON.parse((await downloadedBy(button(warning, 'Export a file'))).text).commands).toBe(2);

  await openSaves(page, 'Slots');
  const panel = page.getByRole('tabpanel');
  await button(panel, 'Save now').click();
  await expect(panel).toContainText('storage is full');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await button(panel, 'Try again').click();
  await expect(panel).toContainText('read back whole');
  await expect(warning).toHaveCount(0);
});

test('with storage denied, a new game plays on under a warning', async ({ page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException('', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  await openGame(page);
  await page.getByTestId('player-name').fill('孟婆');
  await primary(page).click();
  await gameLoaded(page);
  await step(page, 3);
  await expect(page.locator('.saves-warning')).toContainText('not being saved');
  expect(await standing(page)).toMatchObject({ commands: 3 });
});

test('autosave can be turned off, and otherwise also saves on hiding', async ({ page }) => {
  await openGame(page, { save: quietSave() });
  await untilSaved(page);
  const writesOnHiding = (): Promise<boolean> =>
    page.evaluate((key) => {
      const before = localStorage.getItem(key);
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      Reflect.deleteProperty(document, 'hidden');
      return localStorage.getItem(key) !== before;
    }, SAVE_KEY);
  expect(await writesOnHiding()).toBe(true);

  await openSaves(page, 'Slots');
  await page.getByRole('switch', { name: 'Autosave' }).click();
  await step(page);
  await expect(page.locator('[data-save]')).toContainText('Not saved');
  expect(await writesOnHiding()).toBe(false);
  expect(JSON.parse((await stored(page))!).commands).toBe(0);
});

test('a long game asks for persistent storage, and is reminded to export', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.documentElement.dataset.asked = 'yes'));
  });
  await openGame(page, { save: quietSave() });
  await untilSaved(page);
  await expect(page.locator('.saves-warning')).toHaveCount(0);
  const anHourOn = quietSave().replace('"totalPlayTime":0', '"totalPlayTime":3600000');
  await page.evaluate((text) => window.underworld.importSave(text), anHourOn);
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'yes');
  expect((await downloadedBy(button(page, 'Export a file'))).name).toMatch(/^underworld_\d{8}\.json$/);
  await expect(page.locator('.saves-warning')).toHaveCount(0);
});

test('a new game in another slot leaves the first to come back to', async ({ page }) => {
  await openGame(page, { save: quietSave() });
  await openSaves(page, 'Slots');
  await button(page, 'New game').first().click();
  await button(page, 'Back to the game').click();
  await expect.poll(() => nameOf(page)).toBe('孟婆');
  await openSaves(page, 'Slots');
  await button(page, 'New game').first().click();
  await page.getByTestId('player-name').fill('钟馗');
  await primary(page).click();
  await untilSaved(page);
  expect(await page.evaluate((text) => window.underworld.importSave(text), quietSave('崔珏'))).toEqual({
    ok: true,
  });
  await page.reload();
  await openSaves(page, 'Slots');
  expect(await nameOf(page)).toBe('崔珏');
  await button(page.getByRole('tabpanel'), 'Play').click();
  await expect.poll(() => nameOf(page)).toBe('孟婆');

  await openSaves(page, 'Backups');
  await button(page.getByRole('listitem').filter({ hasText: 'Before an import' }), 'Restore').click();
  await expect(page.getByRole('dialog')).toContainText(/backup of slot 2.*Restore into slot 1/);
});

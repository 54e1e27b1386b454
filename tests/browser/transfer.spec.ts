import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../src/cli/serve/server';
import { openSession } from '../../src/game';
import { download } from '../../src/storage/sync/remote';
import { DESIGN_SAMPLE } from '../support/games';
import { startApache, startLighttpd, WEBDAV_LOGIN } from '../support/webdav';
import { expect, openGame, test } from './support';
import {
  button,
  downloadedBy,
  gameLoaded,
  nameOf,
  openSaves,
  quietSave,
  standing,
  step,
  withoutPicture,
} from './support/saves';

const ODD_NAME = '<b>孟婆</b>👻';

test.beforeEach(({ page }) => withoutPicture(page));

function offer(page: Page, how: 'drop' | 'paste', text: string): Promise<void> {
  return page.evaluate(
    ([type, contents]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([contents], 'save.txt'));
      else data.setData('text/plain', contents);
      document.body.dispatchEvent(
        type === 'drop'
          ? new DragEvent(type, { dataTransfer: data, bubbles: true, cancelable: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true, cancelable: true }),
      );
    },
    [how, text],
  );
}

test('an import is compared first, and the game that it replaced can be restored', async ({ page }) => {
  await openGame(page, { save: quietSave(ODD_NAME) });
  await openSaves(page, 'Transfer');
  const dialog = page.getByRole('dialog');

  await offer(page, 'drop', DESIGN_SAMPLE.slice(0, 200));
  await expect(dialog).toContainText(/cut short.*playerInfo.*untouched/);
  await button(dialog, 'Close').click();

  const buffer = Buffer.from(`\ufeff${DESIGN_SAMPLE}`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: '存档.txt', mimeType: 'text/plain', buffer });
  await expect(dialog.getByRole('row', { name: 'Name' })).toHaveText(`Name${ODD_NAME}玩家名称`);
  expect(await nameOf(page)).toBe(ODD_NAME);
  await button(dialog, 'Back up and replace').click();
  await expect.poll(() => nameOf(page)).toBe('玩家名称');

  await page.evaluate((text) => window.underworld.importSave(text), quietSave('崔珏'));
  await openSaves(page, 'Backups');
  const backup = page
    .getByRole('listitem')
    .filter({ hasText: 'Before an import' })
    .filter({ hasText: ODD_NAME });
  await expect(backup).toContainText(/level 12.*\d{4}.*\d+ KB/);
  await button(backup, 'Restore').click();
  expect(await nameOf(page)).toBe('崔珏');
  await button(dialog, 'Restore').click();
  await expect.poll(() => nameOf(page)).toBe(ODD_NAME);
});

test('a sealed export, mangled by a chat and pasted on a new device, is the same game', async ({
  page,
  browser,
}) => {
  await openGame(page, { save: quietSave(ODD_NAME, 20) });
  await step(page, 3);
  await openSaves(page, 'Transfer');
  await page.getByLabel('Passphrase').fill('忘川');
  const { text } = await downloadedBy(button(page, 'Export a file'));

  const phone = await browser.newPage();
  await withoutPicture(phone);
  await openGame(phone);
  const dialog = phone.getByRole('dialog');
  await expect(async () => {
    await offer(phone, 'paste', `给你：\n${text.replace(/.{60}/g, '$&\u200b\r\n')}\n别弄丢`);
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  await dialog.getByLabel('Passphrase').fill('奈何');
  await button(dialog, 'Unlock').click();
  await expect(dialog).toContainText('not this save’s passphrase');
  await dialog.getByLabel('Passphrase').fill('忘川');
  await phone.keyboard.press('Enter');
  await button(dialog, 'Play this game').click();
  await gameLoaded(phone);
  expect(await standing(phone)).toEqual(await standing(page));
  await phone.close();
});

test('a game moves between two devices by sync, which asks when both have changed', async ({
  page,
  browser,
  allowErrors,
}) => {
  // The refusal that shows the server to honour conditions.
  allowErrors(/status of 412/);
  const syncDir = mkdtempSync(join(tmpdir(), 'underworld-'));
  const server = await startServer({ syncDir });
  const phone = await browser.newPage();
  try {
    await openGame(page, { save: quietSave() });
    await openSaves(page, 'Sync');
    await page.getByLabel('Address').fill(`${server.url}sync/save`);
    await button(page, 'New account').click();
    await expect(page.getByRole('tabpanel')).toContainText('Sent to the server');
    await page.getByText('Use it on another device').click();
    const secret = await page.locator('details input').inputValue();

    await withoutPicture(phone);
    await phone.goto(`${server.url}?lang=en`);
    await button(phone, 'Load a save').click();
    await phone.getByRole('tab', { name: 'Sync' }).click();
    await phone.getByLabel('Secret').fill(secret);
    await phone.getByLabel('Address').fill(`${server.url}sync/safe`);
    await button(phone, 'Connect').click();
    await expect(phone.getByRole('tabpanel')).toContainText('no save at this address');
    await phone.getByLabel('Address').fill(`${server.url}sync/save`);
    await button(phone, 'Connect').click();
    await gameLoaded(phone);
    await step(phone, 3);
    await openSaves(phone, 'Sync');
    await button(phone, 'Sync now').click();
    await expect(phone.getByRole('tabpanel')).toContainText('Sent to the server');

    await step(page);
    await page.reload();
    const question = page.getByRole('dialog', { name: 'Two registers disagree' });
    await button(question, 'Decide later').click();
    await openSaves(page, 'Sync');
    await expect(page.getByRole('tabpanel')).toContainText('Sync is paused');
    await button(page, 'Choose now').click();
    await expect(question).toContainText('as of now');
    await button(question, 'Keep the server’s').click();
    await expect.poll(() => standing(page)).toEqual(await standing(phone));
  } finally {
    await Promise.all([phone.close(), server.close()]);
    rmSync(syncDir, { recursive: true });
  }
});

test('the page syncs with a WebDAV server on another origin, and says why when it cannot', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/Failed to load resource/);
  const server = await startLighttpd();
  const panel = page.getByRole('tabpanel');
  try {
    await openGame(page, { save: quietSave() });
    await openSaves(page, 'Sync');
    await page.getByLabel('Address').fill(server.url);
    await page.getByLabel('User name').fill(WEBDAV_LOGIN.user);
    await page.getByLabel('Secret').fill('wrong');
    await button(page, 'Connect').click();
    await expect(panel).toContainText('does not accept');
    await page.getByLabel('Secret').fill(WEBDAV_LOGIN.secret);
    await button(page, 'Connect').click();
    await expect(panel).toContainText('Sent to the server');
    await expect(panel).not.toContainText('ignores conditional');
  } finally {
    await server.close();
  }
  await step(page);
  await button(page, 'Sync now').click();
  await expect(panel).toContainText('cannot be reached');
  expect(await standing(page)).toMatchObject({ commands: 1 });
});

test('closing the tab sends the last moves to Apache', async ({ page, allowErrors }) => {
  allowErrors(/status of 4(04|12)/);
  // While any request is routed, all wait for Playwright, which lets go of a closing page's.
  await page.context().unrouteAll();
  const server = await startApache();
  try {
    await openGame(page, { save: quietSave() });
    await openSaves(page, 'Sync');
    await page.getByLabel('Address').fill(server.url);
    await page.getByLabel('User name').fill(WEBDAV_LOGIN.user);
    await page.getByLabel('Secret').fill(WEBDAV_LOGIN.secret);
    await button(page, 'Connect').click();
    await expect(page.getByRole('tabpanel')).toContainText(/Connected.*Sent to the server/);
    await step(page, 2);
    await page.close({ runBeforeUnload: true });
    const onServer = async () => openSession((await download({ url: server.url, ...WEBDAV_LOGIN }))!.text);
    await expect.poll(async () => (await onServer()).meta.commands).toBe(2);
  } finally {
    await server.close();
  }
});

import type { Page } from '@playwright/test';
import { OFFERS } from '../../src/data/pieces/numbers';
import { WORKS } from '../../src/data/pieces/works';
import { buildOf, openSession } from '../../src/game';
import { realm } from '../fleet/support';
import { expect, openGame, test } from './support';
import { axeFaults } from './support/checks';
import { MOMENTS, saveOf, STILL } from './support/moments';
import { plugInPad } from './support/pad';
import { withoutPicture } from './support/saves';

test.beforeEach(({ page }) => withoutPicture(page));

const savedGame = async (page: Page) =>
  openSession(await page.evaluate(() => window.underworld.game!.save()));

test('a pad chooses a landing, changes a setting and moves a work, with its buttons shown', async ({
  page,
}) => {
  await openGame(page, { save: MOMENTS.land(), storage: STILL });
  const press = await plugInPad(page);
  const hints = page.locator('.pad-hints > *');
  await expect(hints).toHaveCount(0);
  await page.locator('.dock [data-hotkey="2"]').focus();
  await press('Left');
  await expect(page.locator('.dock [data-hotkey="1"]')).toBeFocused();
  await expect(hints.getByText('A', { exact: true })).toBeVisible();
  await press('A');
  await expect(page.locator('.dock')).not.toHaveAttribute('data-phase', 'land');

  await page.keyboard.press('s');
  await expect(hints).toHaveCount(0);
  await page.getByRole('slider', { name: 'Music' }).focus();
  await press('Right', 'Down', 'LT');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0.55');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.75');
  await press('B');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const built = realm({ couriers: 30 })
    .pieces({ works: { 3: WORKS[0].id } })
    .edit((world) => void (world.pieces.answered = OFFERS.opening.length));
  await page.evaluate((save) => window.underworld.importSave(save), saveOf(built));
  const before = (await savedGame(page)).look(buildOf);
  await press('RB');
  while (!(await page.locator('[data-panel=fleet]').count())) await press('RB');
  await page.getByTestId('open-workbench').focus();
  await press('A');
  await page.locator('.bench-work').focus();
  await press('A', 'RT', 'A');
  await expect(page.locator('.bench-work')).toHaveAttribute('aria-label', /4/);
  expect((await savedGame(page)).look(buildOf)).not.toEqual(before);
});

test('a key that is rebound swaps with the one that had it, and stays so after a reload', async ({
  page,
}) => {
  await openGame(page, { save: MOMENTS.land(), storage: STILL });
  await page.locator('.dock').waitFor();
  await page.keyboard.press('?');
  await page.locator('[data-binds=" "]').click();
  await page.keyboard.press('j');
  await page.locator('[data-binds=s]').click();
  await page.keyboard.press('m');
  await expect(page.locator('[data-binds=m]')).toHaveText('S');
  expect(await axeFaults(page, 'dialog')).toEqual([]);

  await page.reload();
  await page.locator('.dock').waitFor();
  await page.keyboard.press('Space');
  await expect(page.locator('.dock')).toHaveAttribute('data-phase', 'land');
  await page.keyboard.press('j');
  await expect(page.locator('.dock')).not.toHaveAttribute('data-phase', 'land');
  await page.keyboard.press('m');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test.describe('in Hong Kong', () => {
  test.use({ locale: 'zh-HK' });

  test('the game opens in traditional characters, with their own fonts alone', async ({ page }) => {
    const fonts: string[] = [];
    page.on('request', (request) => fonts.push(...(request.url().match(/[\w-]+(?=-[\w-]{8}\.woff2)/) ?? [])));
    await page.goto('./');
    await expect(page.getByRole('button', { name: '走馬上任' })).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    expect(fonts).toContain('hant-bold-title');
    expect(fonts.filter((name) => /^(brush|text)-(title|rest)|^hant-.*-rest/.test(name))).toEqual([]);
  });
});

import { expect, openGame, pressPrimary, primary, SAVE_KEY, test } from './support';
import { axeFaults } from './support/checks';
import { STILL } from './support/moments';
import { withoutPicture } from './support/saves';

test.beforeEach(({ page }) => withoutPicture(page));

for (const hash of ['#/daily', '#/watch']) {
  test(`axe finds nothing serious at ${hash}, before or during play`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, { hash, storage: STILL });
    await expect(primary(page)).toBeVisible();
    expect(await axeFaults(page)).toEqual([]);
    await pressPrimary(page);
    if (hash === '#/watch') await pressPrimary(page);
    await expect(page.locator('.dock')).toBeVisible();
    expect(await axeFaults(page)).toEqual([]);
  });
}

test('axe finds nothing serious in the Lab, with the profiler open', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, { hash: '#/lab?transports=100', storage: STILL });
  await page.getByRole('button', { name: 'Profiler' }).click();
  await expect(page.getByRole('rowheader', { name: 'frame', exact: true })).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
});

test('axe finds nothing serious on the recovery screen', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, { storage: { ...STILL, [SAVE_KEY]: '{"playerInfo":{' } });
  await expect(page.getByRole('dialog', { name: 'The save would not open' })).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
});

test('giving up the daily road asks first, and so does Back', async ({ page }) => {
  await openGame(page, { hash: '#/daily', storage: STILL });
  await pressPrimary(page);
  const question = page.getByRole('dialog', { name: 'Give up this run?' });
  await page.locator('.dock').waitFor();
  await page.goBack();
  await question.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Give up' }).click();
  await expect(page.locator('.dock')).toBeVisible();
  await question.getByRole('button', { name: 'Give up' }).click();
  await expect(primary(page)).toHaveText('Set out');
});

test('a language chosen in the settings outlasts a reload of an address that named another', async ({
  page,
}) => {
  await openGame(page, { lang: 'en', storage: STILL });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('dialog').getByText('中文').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('button', { name: '设置' })).toBeVisible();
});

import { playUntil, seat } from '../../src/bots';
import { record } from '../../src/game/replay/record';
import { expect, openGame, pressPrimary, primary, SAVE_KEY, test } from './support';
import { STILL } from './support/moments';
import { withoutPicture } from './support/saves';

test('the daily road gives a score and a code, which another player watches and verifies', async ({
  page,
}) => {
  await withoutPicture(page);
  await openGame(page, { hash: '#/daily', storage: STILL });
  const shown = page.getByRole('dialog').getByLabel('Code');
  while (!(await shown.isVisible())) await pressPrimary(page);
  const code = await shown.innerText();
  const score = (await page.getByTestId('daily-score').innerText()).replaceAll(',', '');
  await pressPrimary(page);
  await expect(page.getByText('Today’s best')).toBeVisible();

  await page.getByRole('textbox').fill(`beat this: ${code.toLowerCase()}`);
  await expect(page.getByText(`it does score ${score}`)).toBeVisible();
  await page.getByRole('button', { name: 'Watch the run' }).click();
  await page.getByText('64×').click();
  await expect(page.getByRole('dialog')).toContainText('Verified');
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBeNull();
});

test('a bot plays in the page, and can be paused', async ({ page }) => {
  await openGame(page, { hash: '#/watch', storage: STILL });
  await pressPrimary(page);
  await page.getByText('16×').click();
  await expect(page.getByText(/Chapter 2, level/)).toBeVisible();
  await pressPrimary(page);
  await expect(primary(page)).toHaveText('Resume');
});

test('a replay recorded outside the browser plays in it to the same hash', async ({ page }) => {
  const sitting = seat({ bot: 'planner', seed: 2 });
  const replay = record(sitting.session, sitting.start);
  playUntil(sitting, { minutes: 1 });
  await openGame(page, { hash: '#/watch', storage: STILL });
  const offer = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await offer('{}');
  await expect(page.getByText('This is not a replay')).toBeVisible();
  await offer(replay());
  await page.getByText('64×').click();
  await expect(page.getByRole('dialog')).toContainText('Verified');
});

import { RULING_PAY } from '../../src/data/trial/numbers';
import { scenario } from '../support/scenario';
import { carryingOnly, due } from '../systems/trial/support';
import { expect, openGame, primary, test } from './support';
import { axeFaults } from './support/checks';
import { losePicture, saveOf } from './support/moments';
import { untilSaved } from './support/saves';

test('a reader asks, reloads, rings the answer that breaks the plea, and is paid for the proof', async ({
  page,
  allowErrors,
}) => {
  const arranged = scenario()
    .edit(due('tattler', 'wicked'))
    .at(29, 'wild')
    .tiles()
    .edit(carryingOnly('tattler'));
  await losePicture(page, allowErrors);
  await openGame(page, { save: saveOf(arranged, (game) => game.playUntil('judge')) });
  await expect(primary(page)).toContainText('Leave to clerk');

  await page.getByRole('button', { name: 'What was the soldiers’ toffee like?' }).click();
  await untilSaved(page);
  await page.reload();
  const answer = page.getByRole('button', { name: /The third piece had a walnut in/ });
  await answer.press('Enter');
  await expect(answer).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('group', { name: 'Ask 1 more' }).getByRole('button')).toHaveCount(3);
  await expect(page.getByRole('button', { name: /Rule it wicked/ })).toContainText(
    `+${RULING_PAY.proven.yinde}`,
  );
  expect(await axeFaults(page, '.dock')).toEqual([]);

  await page.keyboard.press('2');
  await expect(page.locator('.receipt-stamp')).toHaveText('Proven');
  await expect(page.locator('.receipt')).toContainText('He brought a stool.');
});

import { readFileSync } from 'node:fs';
import { t } from '../../src/data/text';
import { expect, openGame, primary, test } from './support';
import { axeFaults } from './support/checks';
import { losePicture, STILL } from './support/moments';

const MARKUP = '<img src=x onerror=alert(1)>';
const WORDS = t(MARKUP, MARKUP);
const PACK = {
  format: 'underworld-pack',
  version: 1,
  id: 'moths',
  name: WORDS,
  ghosts: Array.from({ length: 200 }, (_, n) => ({
    id: `moth${n}`,
    name: WORDS,
    about: WORDS,
    acts: ['strike'],
    routes: ['yellowSprings'],
    figure: { face: 'bird', back: 'featherWings' },
  })),
};

test('a pack is picked or pasted, goes into a new game as text, and outlasts its removal', async ({
  page,
  allowErrors,
}) => {
  await losePicture(page, allowErrors);
  await openGame(page, { storage: STILL });
  await page.getByRole('button', { name: 'Packs' }).click();
  const paste = (pack: object): Promise<boolean> =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      return document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, JSON.stringify(pack));

  await page.locator('.packs input[type="file"]').setInputFiles('packs/qingming.json');
  await expect(page.locator('.pack')).toContainText('Ghosts 3');
  await paste({ ...JSON.parse(readFileSync('packs/qingming.json', 'utf8')), id: 'copy' });
  await expect(page.locator('.pack-refusal')).toContainText('the pack qingming already has “wrongGrave”');
  await paste(PACK);
  await expect(page.locator('.pack h3')).toHaveText([MARKUP, 'Qingming']);
  expect(await axeFaults(page)).toEqual([]);

  await primary(page).dispatchEvent('click');
  await page.locator('.appointment-begin').dispatchEvent('click');
  await page.locator('.dock').waitFor();
  await page.evaluate(() => {
    const game = window.underworld.game!;
    const isMoth = (): boolean => game.view().phase === 'fight' && game.save().includes('"kind":"moth');
    while (!isMoth()) game.dispatch(game.actions()[0]);
    indexedDB.deleteDatabase('underworld_packs');
  });
  await page.reload();
  await expect(page.locator('.dock[data-phase="fight"]')).toContainText(MARKUP);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

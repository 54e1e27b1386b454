import type { Locator, Page } from '@playwright/test';
import { groundView, haulView, missionView, openSession, runView, type Session } from '../../src/game';
import { unhurtUntil } from '../story/support';
import { scenario } from '../support/scenario';
import { expect, openGame, primary, SAVE_KEY, test } from './support';
import { axeFaults } from './support/checks';
import { losePicture, saveOf, STILL } from './support/moments';
import { downloadedBy } from './support/saves';

const button = (page: Page, name: RegExp): Locator => page.getByRole('button', { name });
/** Unlike a click, this is never taken for half of a double one. */
const press = (control: Locator): Promise<void> => control.dispatchEvent('click');
const gameIn = async (page: Page): Promise<Session> =>
  openSession(await page.evaluate(() => window.underworld.game!.save()));
const stored = (page: Page): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

test('a link starts a Long Descent, a reload goes on with it, and it ends on a picture and a code', async ({
  page,
}) => {
  await openGame(page, { hash: '#/descent?seed=3&edict=11', storage: STILL });
  await expect(page.getByRole('alert')).toContainText('An edict is a whole number from 0 to 10');
  await page.evaluate(() => (location.hash = '#/descent?seed=3&edict=2'));
  await press(page.locator('.stairs [data-primary]'));
  const { line } = (await gameIn(page)).look(groundView)!;
  await expect(page.locator('.ground')).toContainText(line.en);
  await expect(page.getByRole('log')).toContainText(line.en.slice(0, -1));

  await press(primary(page));
  const hash = (await gameIn(page)).hash();
  await page.reload();
  await page.locator('.dock[data-phase="land"]').waitFor();
  expect((await gameIn(page)).hash()).toBe(hash);
  expect(await axeFaults(page)).toEqual([]);

  await page.evaluate(() => {
    const game = window.underworld.game!;
    while (game.actions().length > 0) game.dispatch(game.actions()[0]);
  });
  const code = await page.getByRole('status', { name: 'Code' }).innerText();
  expect((await downloadedBy(button(page, /Save the picture/))).text).toMatch(/^.PNG/);
  await press(primary(page));
  await expect(page.locator('.descent-runs li')).toHaveText([/^Fell on floor/]);

  await page.getByRole('textbox', { name: 'Someone’s code' }).fill(`look! ${code.toLowerCase()}`);
  await press(button(page, /See the build/));
  await press(button(page, /Try this descent/));
  await page.locator('.stairs').waitFor();
  expect(JSON.parse((await gameIn(page)).save())).toMatchObject({ clock: { seed: 3 }, story: { edict: 2 } });
  expect(await stored(page)).toBeNull();
});

test('the story offers the chapter’s own run or an ordinary one, and a haul is banked or staked', async ({
  page,
}) => {
  const posted = saveOf(scenario().level(22).tally('chapters', 19));
  const mission = openSession(posted).look(missionView)!;
  await openGame(page, { save: posted, storage: STILL });
  await expect(page.getByTestId('mission')).toContainText(mission.about.en);
  await press(button(page, /An ordinary contract/));
  await press(page.getByTestId('goal').getByRole('button', { name: mission.name.en }));
  await expect(primary(page)).toHaveText('Set out');
  await press(button(page, /An ordinary contract/));
  await press(page.locator('.contract').first());
  expect((await gameIn(page)).look(runView)).toMatchObject({ venture: null });

  const won = saveOf(scenario().level(60).built('hells').tally('depthsCleared', 1).below('tongue'), (game) =>
    unhurtUntil(game, 'receipt'),
  );
  const { haul } = openSession(won).look(haulView)!;
  await page.evaluate((save) => window.underworld.importSave(save), won);
  await expect(primary(page)).toHaveText(`Bank ${haul.toLocaleString('en')}`);
  await press(button(page, /Go on down/));
  expect((await gameIn(page)).look(groundView)).toMatchObject({ depth: 'scissors', haul });
});

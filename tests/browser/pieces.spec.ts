import type { Locator, Page } from '@playwright/test';
import { CURSE, OFFERS } from '../../src/data/pieces/numbers';
import { beltView, offerView, openSession, type OfferView } from '../../src/game';
import { scenario } from '../support/scenario';
import { expect, openGame, pressPrimary, primary, test } from './support';
import { axeFaults } from './support/checks';
import { losePicture, STILL } from './support/moments';
import { button } from './support/saves';

type Scenario = ReturnType<typeof scenario>;
type Started = ReturnType<Scenario['start']>;

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

async function openWith(page: Page, game: Started): Promise<void> {
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save(), storage: STILL });
}

async function worldOf(page: Page) {
  const save = await page.evaluate(() => window.underworld.game!.save());
  return openSession(save).look(({ pieces, ruler, story }) => ({ ...pieces, ...ruler, ...story }));
}

/** Presses the primary button, and nothing else, until something shows. */
async function pressUntil(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => {
    if (document.querySelector(wanted)) return true;
    return document.querySelector<HTMLElement>('[data-primary]')?.click();
  }, selector);
}

/** A ruler with offers to spare, moved on to the first that is wanted. */
function offered(isWanted: (offer: OfferView) => boolean): Started {
  const game = scenario().tally('hardContracts', 500).start();
  while (!isWanted(game.look(offerView)!)) game.world.pieces.answered++;
  return game;
}

async function showOffer(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /^Pieces/ }).click();
  await button(page, 'Choose').click();
  return page.getByTestId('offer');
}

test('an offer shows itself once, after the receipt, and then waits as a badge', async ({ page }) => {
  const game = scenario()
    .tally('deliveries', OFFERS.firstDelivery - 1)
    .tiles()
    .start();
  game.playUntil('judge');
  await openWith(page, game);
  const offer = page.getByTestId('offer');
  await pressPrimary(page);
  await expect(page.locator('.dock')).toHaveAttribute('data-phase', 'receipt');
  await expect(offer).toBeHidden();
  await expect(async () => {
    if (!(await offer.isVisible()) && (await page.locator('[data-phase=receipt], .theatre').count()) > 0)
      await page.keyboard.press(' ');
    await expect(offer).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(primary(page)).toHaveText('Choose later');
  await page.keyboard.press(' ');
  await expect(offer).toBeHidden();
  await expect(page.getByRole('button', { name: /^Pieces/ })).toContainText('1');

  await showOffer(page);
  const piece = await offer.locator('.offer-card').nth(1).getAttribute('data-piece');
  await page.keyboard.press('2');
  await expect(offer).toBeHidden();
  expect((await worldOf(page)).build.belt).toEqual([piece]);
});

test('a lesson that is passed by often enough is dropped', async ({ page }) => {
  const game = scenario()
    .tally('runsBegun', 9)
    .tally('rolls', 9)
    .tally('relicsTaken', 1)
    .at(1)
    .tiles()
    .rolling(1, 1, 1, 1, 1)
    .start();
  await openGame(page, { save: game.save(), storage: STILL });
  await pressUntil(page, '[data-phase=receipt]');
  await expect.poll(async () => (await worldOf(page)).skippedLessons).toContain('count');
});

test('the highlighted button gives up no relic and takes no curse', async ({ page }) => {
  const game = offered(({ place, pieces }) => place === 'belt' && pieces.some(({ curse }) => curse > 0));
  const { pieces } = game.look(offerView)!;
  const cursed = pieces.find(({ curse }) => curse > 0)!;
  const worn = game.world.content.pieces
    .filter(({ id, place }) => place === 'belt' && !pieces.some((piece) => piece.id === id))
    .slice(0, game.look(beltView).room)
    .map(({ id }) => id);
  game.world.pieces.build.belt = worn;
  await openWith(page, game);
  const card = (await showOffer(page)).locator(`[data-piece=${cursed.id}]`);
  await card.click();
  await page.locator(`.placing [data-piece=${worn[1]}]`).click();
  await expect(page.locator('.placing')).toContainText(`+${CURSE} Sin`);
  await page.keyboard.press(' ');
  await expect(page.locator('.placing')).toBeHidden();
  expect(await worldOf(page)).toMatchObject({ build: { belt: worn }, yezhang: 0 });

  await card.click();
  await page.keyboard.press('2');
  await page.getByTestId('take-piece').click();
  expect(await worldOf(page)).toMatchObject({ build: { belt: worn.with(1, cursed.id) }, yezhang: CURSE });
});

test('a carving goes on the chosen face, moves by key and by drag, and is dropped after a question', async ({
  page,
}) => {
  const game = offered(({ place }) => place === 'die');
  const [{ id }] = game.look(offerView)!.pieces;
  await openWith(page, game);
  const faceOf = async () => (await worldOf(page)).build.faces.indexOf(id) + 1;
  await (await showOffer(page)).locator('.offer-card').first().click();
  await page.locator('.placing [data-face="3"]').click();
  await pressPrimary(page);
  expect(await faceOf()).toBe(3);
  await expect(primary(page)).toHaveText('Leave all for later');
  await page.keyboard.press(' ');

  await page.getByRole('tab', { name: 'Die' }).click();
  const face = (at: number) => page.locator(`.side-panel [data-face="${at}"]`);
  await face(3).press('Enter');
  await face(5).press('Enter');
  expect(await faceOf()).toBe(5);
  await face(5).locator('canvas').dragTo(face(1));
  expect(await faceOf()).toBe(1);
  await expect(page.locator('.face[aria-pressed=true]')).toHaveCount(0);
  expect(await axeFaults(page, '.side-panel')).toEqual([]);

  await page.getByRole('button', { name: /^Drop/ }).click();
  await expect(primary(page)).toHaveText('Cancel');
  await button(page.getByRole('dialog'), 'Drop').press('Enter');
  await expect.poll(faceOf).toBe(0);
});

test('a work goes to the workbench, and the next offer is dealt on the way back', async ({ page }) => {
  const game = offered(({ place, pieces }) => place === 'road' && pieces[0].curse > 0);
  const { number, pieces } = game.look(offerView)!;
  await openWith(page, game);
  const offer = await showOffer(page);
  await offer.locator('.offer-card').first().click();
  await expect(primary(page)).toHaveText('Cancel');
  await button(page, 'Take it anyway').press('Enter');
  await page.locator('[data-panel=workbench] .sheet-body > *').first().waitFor();
  await page.evaluate((command) => window.underworld.game!.dispatch(command), pieces[0].take.command);
  await expect(offer).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(offer).toHaveAttribute('data-offer', String(number + 1));
});

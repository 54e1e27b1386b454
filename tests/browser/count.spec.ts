import type { Locator, Page } from '@playwright/test';
import {
  beltView,
  contractsView,
  contractView,
  countView,
  dieView,
  openSession,
  receiptView,
  type Session,
} from '../../src/game';
import { scenario } from '../support/scenario';
import { expect, openGame, primary, test } from './support';
import { losePicture, saveOf, STILL } from './support/moments';

const built = () =>
  scenario()
    .level(22)
    .tally('chapters', 8)
    .tally('deliveries', 12)
    .pieces({ belt: ['loneLamp', 'umbrella'], chisel: 'evenChisel' });
const walking = () => built().at(1).tiles().rolling(1, 4);

const button = (page: Page, name: RegExp): Locator => page.getByRole('button', { name });
const dock = (page: Page): Locator => page.locator('.dock');
const figure = (value: number): string => value.toLocaleString('en');
const gameIn = async (page: Page): Promise<Session> =>
  openSession(await page.evaluate(() => window.underworld.game!.save()));
/** Unlike a click, this is never taken for half of a double one. */
const press = (control: Locator): Promise<void> => control.dispatchEvent('click');

/** Stops the page's clock, so that only `runFor` moves it. */
async function openPaused(page: Page, save: string): Promise<void> {
  await page.clock.install();
  await openGame(page, { save, storage: { underworld_preferences: JSON.stringify({ muted: true }) } });
  await dock(page).waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

test('the die rolls itself after the player’s landing, but not after a script’s, nor while it is held', async ({
  page,
}) => {
  await openPaused(page, saveOf(built().at(1).tiles().rolling(1, 1, 1, 1)));
  async function after(ms: number, phase: string): Promise<void> {
    await page.clock.runFor(ms);
    await expect(dock(page)).toHaveAttribute('data-phase', phase);
  }
  await after(1000, 'roll');
  await press(primary(page));
  await press(primary(page));
  await after(600, 'land');

  await test.step('a press that the roll has overtaken lands nowhere', async () => {
    await press(primary(page));
    await after(0, 'land');
  });

  await page.evaluate(() => window.underworld.game!.dispatch({ type: 'land', nudge: 0 }));
  await after(1000, 'roll');
  await press(primary(page));
  await page.keyboard.press('x');
  await press(primary(page));
  await after(1000, 'roll');
});

test('the sleeve, the die, the belt and the count show what the game holds', async ({ page }) => {
  await openGame(page, { save: saveOf(walking()), storage: STILL });
  const game = await gameIn(page);
  const numbers = game.look(dieView).faces.map(({ number }) => String(number));
  await expect(page.locator('.ahead small')).toHaveText(numbers);

  await press(primary(page));
  await expect(page.getByRole('log')).toContainText(`You roll ${numbers[0]}`);
  await page.keyboard.press('e');
  await expect(page.locator('.die-cube')).toHaveAttribute('data-face', '4');
  await expect(page.locator('.sleeve')).toContainText(`swap for the ${numbers[0]}`);
  await expect(primary(page)).toContainText(/\+\d+% base \+[\d.]+ mult/);

  await press(primary(page));
  const { base, mult, total } = (await gameIn(page)).look(countView)!;
  expect(mult).toBeGreaterThan(1);
  await expect(page.locator('.count b')).toHaveText([base, mult, total].map(figure));

  await press(button(page, /Your belt/));
  for (const { line } of game.look(beltView).relics)
    await expect(page.getByRole('dialog')).toContainText(line.en);
});

test('the receipt counts the pieces up, and a press finishes it before another goes on', async ({ page }) => {
  await openPaused(
    page,
    saveOf(walking(), (game) => game.playUntil('judge')),
  );
  await press(primary(page));
  await expect(primary(page)).toHaveText('Add it up');
  await press(primary(page));
  await expect(primary(page)).toHaveText('Go on');
  await page.clock.runFor(1000);

  const { count, coins } = (await gameIn(page)).look(receiptView)!;
  await expect(page.locator('.uncounted')).toHaveCount(0);
  await expect(page.locator('.accounts [data-piece]')).toHaveCount(count.fired.length);
  await expect(page.locator('.accounts')).toContainText(
    `${figure(count.base)} × ${count.mult}${figure(count.total)}`,
  );
  await expect(page.locator('.accounts-total')).toContainText(`+${figure(coins)}`);
});

test('a passenger who is picked takes the seat of the earliest', async ({ page }) => {
  const save = saveOf(built().tiles(), (game) => game.playUntil('contract'));
  const game = openSession(save);
  const { id, seats } = game
    .look(contractsView)
    .findLast(({ candidates, seats }) => candidates.length > seats)!;
  const picked = Array.from({ length: seats }, (_, seat) => seat + 1);
  const { souls, fee } = game.look(contractView, id, 'yellowSprings', 0, picked)!;

  await openGame(page, { save, storage: STILL });
  await press(button(page, /^Pick passengers/).last());
  await press(page.locator('.candidate').nth(seats));
  await expect(primary(page)).toContainText(figure(fee));
  await press(primary(page));
  await expect(page.locator('.cargo-soul')).toContainText(souls.map(({ name }) => name.en));
});

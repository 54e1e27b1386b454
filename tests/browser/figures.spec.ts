import type { Locator, Page } from '@playwright/test';
import { SHIFT } from '../../src/data/fleet/couriers';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { scenario } from '../support/scenario';
import { expect, openGame, test } from './support';
import { STILL } from './support/moments';
import { button, withoutPicture } from './support/saves';

type Started = ReturnType<ReturnType<typeof scenario>['start']>;

async function open(page: Page, game: Started): Promise<void> {
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await withoutPicture(page);
  await openGame(page, { save: game.save(), storage: STILL });
}

async function openPanel(page: Page, name: string): Promise<Locator> {
  await page.getByRole('button', { name: new RegExp(`^${name}\\b(?! \\d+ →)`) }).click();
  return page.locator('.side-panel');
}

const question = (page: Page) => page.getByRole('dialog').last();

test('a resting fleet says so and shows no income, and a refused order is not left selected', async ({
  page,
}) => {
  await open(page, scenario().seasoned().built('yanwangHall', 3).built('naiheBridge').couriers(5).start());
  const wait = (hours: number) =>
    page.evaluate((ticks) => void window.underworld.game!.advance(ticks), hours * TICKS_PER_HOUR);
  const panel = await openPanel(page, 'Fleet');
  const purse = page.locator('[data-purse="coins"]');
  await wait(3);
  await expect(purse).toContainText('/min');
  await wait(SHIFT.hours);
  await expect(panel).toContainText('Resting: the shift is over');
  await expect(panel).not.toContainText('/min');
  await expect(purse).not.toContainText('/min');

  await panel.getByRole('tab', { name: 'Orders' }).click();
  await panel.getByRole('radio', { name: 'Ferry only' }).click();
  await expect(page.getByText(/It needs River of Forgetting/).first()).toBeVisible();
  await expect(panel.getByRole('radio', { name: 'Ferry only' })).not.toBeChecked();
  await expect(panel.getByRole('radio', { checked: true })).toHaveCount(1);
});

test('a question names the exact price, what a trade is for, and the skill that would be put down', async ({
  page,
}) => {
  const ruler = scenario()
    .seasoned()
    .coins(2_000_000)
    .built('yanwangHall', 6)
    .built('refinery')
    .holding('bead_epic');
  await open(
    page,
    ruler.wearing('yama_seal').knowing('wraith_bite').knowing('magic_shield').knowing('blink').start(),
  );
  const panel = await openPanel(page, 'Trade');
  await panel.getByRole('tab', { name: 'Auction' }).click();
  const lot = panel.getByTestId('house-lots').getByRole('listitem').first();
  await lot.getByRole('textbox').fill('1200000,50');
  await expect(lot.getByTestId('bid')).toContainText('Coins have no fractions');
  await lot.getByRole('textbox').fill('168599');
  await lot.getByTestId('bid').click();
  await expect(question(page)).toContainText('Coins 168,599');
  await button(question(page), 'Do it').click();

  await panel.getByRole('tab', { name: 'Souls' }).click();
  await panel.getByTestId('exchange-bead_epic').click();
  await expect(question(page)).toContainText('Trade 1 Epic Soul Bead for soul crystals ×1?');
  await button(question(page), 'Cancel').click();

  await openPanel(page, 'Bag');
  await panel.getByRole('button', { name: 'Epic Soul Bead ×1' }).click();
  await expect(panel.getByRole('button', { name: 'To the market' })).toBeVisible();
  await panel.getByRole('button', { name: /Seal of Yama/ }).click();
  await button(panel, 'Take off').click();
  await expect(question(page)).toContainText('put down Blink');
});

test('a fight says how one could flee, and a verdict offers no merit at its cap', async ({ page }) => {
  const ruler = scenario().level(20).ruler({ yinde: 5000 }).tiles();
  await open(page, ruler.facing('wisp', { health: 1 }).start());
  await expect(page.getByText('To flee, learn Ghost Step')).toBeVisible();
  await page.evaluate(() => {
    const game = window.underworld.game!;
    while (game.view().phase !== 'judge') game.dispatch(game.actions()[0]);
  });
  await expect(page.getByRole('button', { name: /Rule it good/ })).toContainText('Merit is full');
});

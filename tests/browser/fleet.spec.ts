import type { Page } from '@playwright/test';
import { wraithCount } from '../../src/game/fleet/views';
import { realm, TURN } from '../fleet/support';
import { expect, openGame, test } from './support';

type Started = ReturnType<ReturnType<typeof realm>['start']>;

async function open(page: Page, game: Started): Promise<void> {
  game.dispatch({ type: 'skipTutorial' });
  for (const scene of [...game.world.story.scenes]) game.play({ type: 'closeScene', scene });
  await openGame(page, { save: game.save() });
}

const savedOrders = (page: Page) =>
  page.evaluate(() => JSON.parse(window.underworld.game!.save()).fleet.orders);

test('couriers are hired, given orders and followed from the panel', async ({ page }) => {
  await open(page, realm({ couriers: 0, bridge: 6, river: 6 }).coins(50_000).start());
  await page.getByRole('button', { name: 'Fleet', exact: true }).click();
  await page.getByRole('button', { name: /^Hire 10\b/ }).click();
  await expect(page.getByRole('heading', { name: 'Couriers: 10' })).toBeVisible();
  await expect(page.getByTestId('fleet-strip')).toContainText('Flowing');

  await page.getByRole('tab', { name: 'Orders' }).click();
  await page.getByRole('slider', { name: 'Lost Forest' }).fill('40');
  await page.getByRole('radiogroup', { name: 'Lost Forest' }).getByRole('radio', { name: 'Blood' }).check();
  await page.getByRole('switch').nth(1).check();
  await expect(page.getByText('Bridge or river 9')).toBeVisible();
  expect(await savedOrders(page)).toMatchObject({
    shares: { yellowSprings: 60, lostForest: 40 },
    lanes: { lostForest: 'blood' },
    guards: ['lostForest'],
  });

  await page.getByRole('tab', { name: 'Couriers' }).click();
  await page.getByRole('button', { name: 'Follow one' }).click();
  await expect(page.getByTestId('followed-courier')).toContainText(/Rolled [1-6]/);
  await page.getByRole('button', { name: 'Stop following' }).click();
  await expect(page.getByTestId('followed-courier')).toBeHidden();
});

test('the strip names the jam, and leads to the fight with its wraith', async ({ page }) => {
  const game = realm({ couriers: 60, bridge: 1, river: 0 }).level(20).start();
  for (let turn = 0; turn < 200 && game.look(wraithCount) === 0; turn++) game.advance(TURN);
  await open(page, game);
  await expect(page.getByTestId('fleet-strip')).toContainText(/Bridge [\d.]+\/s · \d+ waiting.*wraith/);
  await page.getByTestId('fleet-strip').click();
  await page.getByRole('button', { name: 'Fight it' }).click();
  expect(await page.evaluate(() => window.underworld.game!.view().phase)).toBe('fight');
});

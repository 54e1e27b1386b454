import type { Locator, Page } from '@playwright/test';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { openSession } from '../../src/game';
import { levelOf } from '../../src/ecs/realm/buildings';
import { levelCost } from '../../src/rules/buildings';
import { scenario } from '../support/scenario';
import { established } from '../systems/realm/support';
import { expect, openGame, SAVE_KEY, test } from './support';
import { axeFaults, phoneFaults } from './support/checks';
import { losePicture, STILL } from './support/moments';

/** Opens the arranged game at a panel, with no scene or lesson in the way. */
async function openAt(
  page: Page,
  arranged: ReturnType<typeof scenario>,
  name: string,
  lang: 'zh' | 'en' = 'en',
): Promise<Locator> {
  const game = arranged.start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save(), storage: STILL, lang });
  await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  return page.locator('.side-panel');
}

function answer(page: Page, name: string): Promise<void> {
  return page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();
}

async function wait(page: Page, hours: number): Promise<void> {
  await page.evaluate((ticks) => void window.underworld.game!.advance(ticks), hours * TICKS_PER_HOUR);
}

/** The world as the autosave has it. */
async function saved(page: Page) {
  const text = await page.evaluate((key) => localStorage.getItem(key)!, SAVE_KEY);
  return openSession(text).look((world) => world);
}

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

/** Past the first chapter, whose scene would open with the hall. */
const settled = () => scenario().tally('chapters', 1).built('yanwangHall');

test('a building is put up, upgraded, hastened, supplied and specialised', async ({ page }) => {
  const panel = await openAt(
    page,
    settled().ruler({ coins: 900_000, crystals: 4, reputation: 500 }),
    'Realm',
  );
  await expect(panel.locator('[data-building]')).toHaveCount(12);
  await expect(panel.locator('[data-zone="core"] .checklist')).toContainText('Hall of Yama level1/3');
  await panel.getByTestId('build-ghostGate').click();
  await expect(panel.getByTestId('open-ghostGate')).toContainText('Level 1');

  await panel.getByTestId('open-yanwangHall').click();
  await expect(panel.locator('.realm-benefits')).toContainText('×1 → ×1.25');
  await panel.getByTestId('build-yanwangHall').click();
  await expect(panel.getByTestId('build-yanwangHall')).toBeDisabled();

  await panel.getByTestId('hasten').dblclick();
  await expect.poll(async () => (await saved(page)).ruler.crystals).toBe(3);
  await wait(page, 18);
  await expect(panel.getByTestId('cooldown')).toBeHidden();

  await panel.getByTestId('buy-ghost_iron').click();
  await panel.getByTestId('buy-spider_lily').click();
  await panel.getByTestId('build-yanwangHall').click();
  await expect(panel.getByTestId('building-level')).toHaveText('Level 3');

  await panel.getByTestId('specialise-temple').click();
  await answer(page, 'Do it');
  await expect(panel.locator('.realm-hero')).toContainText('Temple of Offerings');

  await panel.getByTestId('collect').click();
  await expect.poll(async () => (await saved(page)).ruler.tallies.collections).toBe(1);
  await panel.getByTestId('all-buildings').click();
  await expect(panel.locator('[data-zone="core"]')).not.toHaveClass(/misted/);
});

test('a costly upgrade asks first, and the forge makes gear to collect', async ({ page }) => {
  const arranged = established().tally('chapters', 1).built('forge').built('naiheBridge', 4);
  const panel = await openAt(
    page,
    arranged.edit((world) => (world.ruler.coins = levelCost('naiheBridge', 5).coins! + 1000)),
    'Realm',
  );
  await panel.getByTestId('build-naiheBridge').click();
  await answer(page, 'Cancel');
  await expect(panel.getByTestId('open-naiheBridge')).toContainText('Level 4');
  await panel.getByTestId('build-naiheBridge').click();
  await answer(page, 'Do it');
  await expect.poll(async () => levelOf(await saved(page), 'naiheBridge')).toBe(5);

  await panel.getByTestId('open-forge').click();
  await panel.getByTestId('craft-peach_sword').click();
  await panel.getByTestId('craft-hemp_robe').click();
  await panel.getByRole('button', { name: /^Cancel Hemp Robe/ }).click();
  await expect(panel.locator('.realm-job')).toHaveCount(1);
  expect(await axeFaults(page, '.side-panel')).toEqual([]);
  await wait(page, 1);
  await panel.getByTestId('all-buildings').click();
  await panel.getByTestId('collect-all').click();
  await expect.poll(async () => (await saved(page)).ruler.items.peach_sword).toBe(1);
});

test('goods are bought, sold, bid for and put up, and the ledger shows it', async ({ page }) => {
  const panel = await openAt(
    page,
    established().tally('chapters', 1).coins(500_000).built('refinery').holding('soul_chain'),
    'Trade',
  );
  const tab = (name: string) => panel.getByRole('tab', { name }).click();
  await panel.getByTestId('win-favour').click();
  await answer(page, 'Do it');
  await expect(panel.getByTestId('buy-nether_tea')).toContainText('76');
  await panel.getByTestId('buy-coin_string').click();
  await expect(panel.getByTestId('buy-coin_string')).toBeDisabled();

  await tab('Sell');
  await panel.getByTestId('sell-all-river_jade').click();
  await answer(page, 'Sell all');
  await expect(panel.locator('[data-item="river_jade"]')).toBeHidden();

  await tab('Souls');
  await panel.getByTestId('buy-bead_rare').click();
  await panel.getByTestId('sell-bead_rare').click();
  await expect(panel).toContainText('98 more beads today');

  await tab('Auction');
  const lot = panel.getByTestId('house-lots').getByRole('listitem').first();
  await lot.getByRole('textbox').fill('plenty');
  await expect(lot).toContainText('Write a whole number.');
  await lot.getByRole('textbox').fill('100,000');
  await lot.getByTestId('bid').click();
  await answer(page, 'Do it');
  await expect(lot).toContainText('Leading');
  await panel.getByLabel('What to put up').selectOption('soul_chain');
  await panel.getByTestId('consign').click();
  await answer(page, 'Put it up');
  expect(await axeFaults(page, '.side-panel')).toEqual([]);
  await wait(page, 24);
  await expect(panel.getByTestId('results')).toContainText(
    /bought your Soul-Hooking Chain.*You won the .* for 100,000/,
  );

  await tab('Ledger');
  await expect(panel.locator('.trade-chart canvas')).toHaveCount(2);
  await expect(panel.locator('[data-source="auction"]').last()).toContainText('100,000');
});

test('on a small phone, in Chinese, everything fits and can be pressed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const panel = await openAt(page, established().tally('chapters', 1).built('refinery', 3), '建设', 'zh');
  const expectFit = async () => {
    expect(await phoneFaults(page, '.side-panel')).toEqual([]);
    expect(await panel.locator('.sheet-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
      0,
    );
  };
  await panel.getByTestId('open-refinery').waitFor();
  await expectFit();
  await panel.getByTestId('open-refinery').click();
  await expectFit();
  await page.getByRole('button', { name: /^冥市/ }).click();
  for (const name of ['商铺', '出售', '魂市', '拍卖', '账簿']) {
    await panel.getByRole('tab', { name }).click();
    await panel.locator('.trade-counter').waitFor();
    await expectFit();
  }
});

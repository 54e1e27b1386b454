import type { Locator, Page } from '@playwright/test';
import { SKILLS } from '../../src/data/ruler/skills';
import { openSession } from '../../src/game';
import { amountOf } from '../../src/systems/ruler/purses';
import { scenario } from '../support/scenario';
import { expect, openGame, SAVE_KEY, test } from './support';
import { axeFaults } from './support/checks';
import { losePicture } from './support/moments';

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

/** Opens the arranged game with no scene or lesson in the way. */
async function openWith(page: Page, arranged: ReturnType<typeof scenario>): Promise<void> {
  const game = arranged.start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save() });
}

async function openPanel(page: Page, name: string, tab?: string): Promise<Locator> {
  await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  const panel = page.locator('.side-panel');
  if (tab) await panel.getByRole('tab', { name: tab }).click();
  return panel;
}

function answer(page: Page, name: string): Promise<void> {
  return page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();
}

/** The ruler as the autosave has them. */
async function saved(page: Page) {
  const text = await page.evaluate((key) => localStorage.getItem(key)!, SAVE_KEY);
  return openSession(text).look((world) => ({ ...world.ruler, stamina: amountOf(world, 'stamina') }));
}

test('a skill is learnt with coins, a free pick or a book, and each asks first', async ({ page }) => {
  await openWith(page, scenario().level(10).coins(5000).holding('book_blink'));
  const panel = await openPanel(page, 'Ruler', 'Skills');
  const skill = (name: string) =>
    panel.getByRole('group', { name: 'Skill tree' }).getByRole('button', { name });
  const press = (name: string) => panel.locator('.ruler-detail').getByRole('button', { name }).click();
  await expect(skill('')).toHaveCount(18);

  await skill('Wraith Bite').click();
  await expect(panel.locator('.checklist')).toContainText('Ghost Claw proficiency');
  await expect(panel.getByRole('button', { name: /^Learn/ })).toBeDisabled();

  await skill('Spirit Shield').click();
  await press('Learn');
  await answer(page, 'Cancel');
  await expect(skill('Spirit Shield')).toContainText('Ready');
  await press('Learn');
  await answer(page, 'Learn');
  await expect(skill('Spirit Shield')).toContainText('carried');
  await press('Put down');

  await skill('Stewardship').click();
  await press('Use a free pick');
  await answer(page, 'Learn');

  await skill('Blink').click();
  await press('Read its book');
  await answer(page, 'Read');

  await expect
    .poll(() => saved(page))
    .toMatchObject({
      coins: 5000 - SKILLS.magic_shield.cost.coins!,
      skills: { magic_shield: 0, stewardship: 0, blink: 0 },
      carried: ['ghost_claw', 'blink'],
    });
});

test('gear is compared and put on, and the sheet names it among the sources of attack', async ({ page }) => {
  await openWith(page, scenario().wearing('peach_sword').holding('ghost_claws'));
  const panel = await openPanel(page, 'Bag');
  await panel.getByRole('button', { name: 'Ghost Claws' }).click();
  await expect(panel.getByRole('row', { name: 'Attack' }).getByRole('cell')).toHaveText(['16', '25']);
  await panel.getByRole('button', { name: 'Put on' }).click();
  await expect(
    panel.getByRole('group', { name: 'Items' }).getByRole('button', { name: 'Peachwood Sword' }),
  ).toBeVisible();

  await openPanel(page, 'Ruler');
  await panel.locator('summary', { hasText: 'Attack' }).click();
  await expect(panel.getByRole('row')).toHaveText(['Base10', 'Ghost Claws+15', 'In all25']);
});

test('a full bag pages, filters and sorts, and using an item lets a held reward in', async ({ page }) => {
  const items = { nether_tea: 1, hemp_robe: 98, fate_stone: 3 };
  await openWith(page, scenario().ruler({ items, held: { soul_bell: 1 }, stamina: 20 }));
  const panel = await openPanel(page, 'Bag');
  const cells = panel.getByRole('group', { name: 'Items' }).getByRole('button');
  await expect(panel).toContainText('100/100 slots');
  await expect(panel.locator('.ruler-held')).toContainText('Guiding Bell');

  await panel.getByRole('button', { name: 'Page 5' }).click();
  await expect(cells.first()).toHaveAccessibleName('Hemp Robe ×1');
  await panel.getByLabel('Sort').selectOption('By grade');
  await expect(cells.first()).toHaveAccessibleName('Three-Lives Stone ×3');
  await panel.getByLabel('Show').selectOption('Supplies');
  await expect(cells).toHaveCount(1);

  await cells.click();
  await panel.getByRole('button', { name: 'Use' }).click();
  await expect(panel.locator('.ruler-held')).toBeHidden();
  await expect.poll(() => saved(page)).toMatchObject({ stamina: 50, items: { soul_bell: 1 } });
});

test('reaching level 5 is announced, and offers a seal that is asked about before it is pressed', async ({
  page,
}) => {
  await openWith(page, scenario().level(4).ruler({ exp: 3999 }).tally('deliveries', 10));
  await openPanel(page, 'Bag');
  await page.evaluate('underworld.game.dispatch({ type: "claimRewards" })');
  await expect(page.locator('[role="log"]', { hasText: 'Level 5. Attack +5' })).toBeAttached();
  await page.getByRole('button', { name: 'Take a Jade seal' }).click();
  await expect(page.getByRole('dialog').last()).toContainText('cannot be changed');
  await answer(page, 'Press it');
  await expect(page.getByRole('dialog', { name: 'A new seal' })).toBeHidden();
  await expect.poll(() => saved(page)).toMatchObject({ seals: { red: 0, teal: 1, gold: 0 } });
});

test('axe finds nothing serious on the ruler’s pages or in the bag', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, scenario().level(20).wearing('peach_sword').holding('ghost_claws').tally('rolls', 9));
  const panel = await openPanel(page, 'Ruler');
  for (const tab of ['Sheet', 'Skills', 'Seals', 'Figures', 'Record']) {
    await panel.getByRole('tab', { name: tab }).click();
    expect(await axeFaults(page, '.side-panel'), tab).toEqual([]);
  }
  await openPanel(page, 'Bag');
  await panel.getByRole('button', { name: 'Ghost Claws' }).click();
  expect(await axeFaults(page, '.side-panel')).toEqual([]);
});

import type { Page } from '@playwright/test';
import { playUntil, seat } from '../../src/bots';
import { HASTY } from '../../src/bots/style';
import { CHAPTERS } from '../../src/data/story/chapters';
import { ENDINGS } from '../../src/data/story/endings';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { openSession } from '../../src/game';
import { goalView } from '../../src/game/story/views';
import { scenario } from '../support/scenario';
import { expect, openGame, primary, test } from './support';
import { axeFaults, phoneFaults } from './support/checks';
import { STILL } from './support/moments';
import { withoutPicture } from './support/saves';

const view = (page: Page) => page.evaluate(() => window.underworld.game!.view());
const advance = (page: Page, ticks: number) =>
  page.evaluate((count) => void window.underworld.game!.advance(count), ticks);

/** Presses the primary button, and nothing else, until something shows. Returns the lessons given on the way. */
async function pressUntil(page: Page, selector: string): Promise<string[]> {
  await primary(page).waitFor();
  // Inside the page, because a round trip for each press would wait for a frame that is drawn in software.
  return page.evaluate(async (wanted) => {
    const lessons = new Set<string>();
    for (let presses = 0; !document.querySelector(wanted); presses++) {
      if (presses === 600) throw new Error(`${wanted} never showed`);
      lessons.add(document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson ?? '');
      const button = document.querySelector<HTMLElement>('[data-primary]');
      button?.click();
      await new Promise((resume) => setTimeout(resume, button ? 10 : 100));
    }
    return [...lessons];
  }, selector);
}

async function begin(page: Page): Promise<void> {
  await withoutPicture(page);
  await openGame(page, { storage: STILL });
  await page.getByTestId('player-name').fill('<b>阿青</b>');
  await primary(page).click();
  await expect(page.getByTestId('scene')).toContainText('Congratulations, <b>阿青</b>');
}

test('the primary button alone takes a newcomer through the first run, the hall and the end of chapter 1', async ({
  page,
}) => {
  await begin(page);
  for (let press = 0; press < 4; press++) await primary(page).click();
  await expect(primary(page)).toContainText('Roll');
  expect(await pressUntil(page, '[data-lesson="build"]')).toEqual(
    expect.arrayContaining(['roll', 'nudge', 'fork', 'judge']),
  );
  await primary(page).click();
  await expect(primary(page)).toHaveText('Build');
  await primary(page).click();
  await expect(page.getByTestId('scene')).toContainText('Karma +5');
  expect(await axeFaults(page)).toEqual([]);

  const { coins } = await view(page);
  await page.reload();
  await expect(page.locator('[data-scene="closing:1"]')).toBeVisible();
  expect((await view(page)).coins).toBe(coins);

  await pressUntil(page, '[data-lesson="collect"]');
  await advance(page, 2400);
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.getByTestId('collect').click();
  await expect(page.locator('[data-lesson="collect"]')).toHaveCount(0);

  await page.keyboard.press('q');
  await page.getByRole('tab', { name: 'Daily' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Collect from buildings three times1/3');
  expect(await axeFaults(page)).toEqual([]);
  await page.keyboard.press('h');
  await page.getByRole('tab', { name: 'Lives' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Pages written: 2 of');
});

test('on a phone, a scene and the tutorial can be skipped for good, and the goal still leads the way', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await begin(page);
  expect(await phoneFaults(page, '.theatre')).toEqual([]);
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  expect(await phoneFaults(page, '.goal, .lesson')).toEqual([]);
  await page.getByRole('button', { name: 'Skip tutorial' }).click();
  await page.reload();
  await page
    .getByTestId('goal')
    .getByRole('button', { name: /Build the Hall of Yama/ })
    .click();
  await expect(page.getByTestId('lesson')).toHaveCount(0);
  await page.getByTestId('build-yanwangHall').click();
  await pressUntil(page, '[data-scene="opening:2"]');
});

/** A bot's saves as 中元夜 begins and a few steps before it ends. Between the two it only hires, builds and waits. */
function lastChapter(): { dusk: string; dawn: string } {
  const sitting = seat({ bot: 'planner', seed: 1, habits: HASTY });
  const { session } = sitting;
  playUntil(sitting, { chapter: CHAPTERS.length });
  const dusk = session.save();
  let [dawn, steps] = [dusk, 0];
  playUntil(sitting, 'ending', () => {
    if (++steps % 10 === 0 && session.look(goalView).chapter !== null) dawn = session.save();
  });
  return { dusk: watched(dusk, 1), dawn: watched(dawn, 0) };
}

/** A bot leaves its scenes unwatched. This keeps only the latest few. */
function watched(save: string, kept: number): string {
  const game = openSession(save);
  game.dispatch({ type: 'skipTutorial' });
  for (const scene of game.look(({ story }) => story.scenes.toReversed().slice(kept)))
    game.dispatch({ type: 'closeScene', scene });
  return game.save();
}

test('from a bot’s save, the last chapter leads to the wheel, the credits and a new life', async ({
  page,
}) => {
  const { dusk, dawn } = lastChapter();
  await openGame(page, { save: dusk, storage: STILL });
  await pressUntil(page, '[data-scene="opening:20"]');
  await page.keyboard.press('Escape');

  await pressUntil(page, '[data-testid="goal"] li.met');
  await expect(page.getByTestId('goal').locator('li.met')).toContainText('First Wave');

  await page.evaluate((save) => window.underworld.importSave(save), dawn);
  await advance(page, TICKS_PER_HOUR);
  await pressUntil(page, '[data-scene="closing:20"]');
  await page.keyboard.press('Escape');
  await page.getByTestId('offer').locator('[data-primary]').click();
  await page
    .getByTestId('goal')
    .getByRole('button', { name: /Build the Wheel/ })
    .click();
  await page.getByTestId('build-rebirthWheel').waitFor();
  for (const blueprint of await page.getByTestId('buy-blueprint').all()) await blueprint.click();
  await pressUntil(page, '[data-testid="register"]');
  const titles = Object.values(ENDINGS).map(({ title }) => title.en);
  await expect(page.getByTestId('register')).toContainText(new RegExp(titles.join('|')));
  await primary(page).click();
  expect(await axeFaults(page)).toEqual([]);

  await page.getByTestId('credits').getByRole('button', { name: 'Be reborn' }).click();
  await page.getByRole('button', { name: 'Take this' }).first().click();
  await page
    .getByRole('dialog', { name: 'Drink the other half bowl?' })
    .getByRole('button', { name: 'Be reborn' })
    .click();
  await expect(page.locator('[data-scene="opening:1"]')).toBeVisible();
  expect(await view(page)).toMatchObject({ level: 1, chapter: 3, hall: 10 });
  await pressUntil(page, '[data-guide="roll"]');
});

test('a first fight that comes after the first run does not put the tutorial back a step', async ({
  page,
}) => {
  const game = scenario().seasoned().at(6).facing('hungryGhost').start();
  game.world.story.scenes = [];
  await withoutPicture(page);
  await openGame(page, { save: game.save(), storage: STILL });
  await expect(page.locator('[data-lesson="fight"] .muted')).toHaveText('Black Wuchang');
});

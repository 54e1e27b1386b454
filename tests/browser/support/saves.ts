import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { busyRealm } from '../../support/games';

/** A game with no scene or lesson waiting to cover the page. */
export function quietSave(name = '孟婆', couriers = 0): string {
  const game = busyRealm(name, couriers).start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  return game.save();
}

/** Saving has nothing to do with the picture, which is most of what a page costs without a GPU. */
export async function withoutPicture(page: Page): Promise<void> {
  await page.context().route(/\/assets\/scene-[^/]*\.js$/, () => undefined);
}

export async function gameLoaded(page: Page): Promise<void> {
  await page.waitForFunction(() => window.underworld?.game);
}

export async function untilSaved(page: Page): Promise<void> {
  await expect(page.locator('[data-save]')).toHaveAttribute('data-save', 'saved');
}

/** Takes the primary step from a script. */
export function step(page: Page, times = 1): Promise<void> {
  return page.evaluate((count) => {
    const game = window.underworld.game!;
    for (let done = 0; done < count; done++) game.dispatch(game.actions()[0]);
  }, times);
}

/** The part of a game that commands change and time does not. */
export function standing(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    const { playerInfo, road, clock, commands } = JSON.parse(window.underworld.game!.save());
    return { name: playerInfo.name, run: road.run, dice: clock.streams.dice, commands };
  });
}

export function nameOf(page: Page): Promise<string | undefined> {
  return page.evaluate(() => window.underworld.game?.view().name);
}

export async function openSaves(page: Page, tab: string): Promise<void> {
  const wanted = page.getByRole('tab', { name: tab });
  if (!(await wanted.isVisible())) await page.locator('[data-save]').click();
  await wanted.click();
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export async function downloadedBy(control: Locator): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

import { test, type Page } from '@playwright/test';
import { takeShot, type Shot, type Snap } from '../../../../scripts/screenshots/shots';
import { run } from '../../../../src/cli/program';
import { STILL } from '../moments';
import { openGame, primary } from '../page';
import { withoutPicture } from '../saves';
import { addLegibility } from '.';

/** Stops the game's clock, and keeps every notice up, so that a slow machine sees what a quick one does. */
async function stopTime(page: Page): Promise<void> {
  await page.addInitScript(`{
    const later = setTimeout;
    Date.now = () => Date.UTC(2026, 0, 1, 12);
    performance.now = () => 0;
    window.setTimeout = (run, ms, ...rest) => (ms >= 3000 ? 0 : later(run, ms, ...rest));
  }`);
}

export async function prepareWalk(page: Page): Promise<void> {
  await Promise.all([addLegibility(page), stopTime(page), withoutPicture(page)]);
}

/** Makes the pack with the command and loads it in Settings, as a translator would. */
export async function loadPseudo(page: Page): Promise<void> {
  const pack = test.info().outputPath('pseudo.json');
  await run(['translate', 'pseudo', '--out', pack]);
  await openGame(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.locator('dialog input[type=file]').setInputFiles(pack);
  await page.locator('html[lang=en-XA]').waitFor();
}

/** Whether another save would leave nothing of the last shot on the page. */
function canSwapSave(page: Page): Promise<boolean> {
  return page.evaluate(
    () =>
      Boolean(window.underworld?.game) &&
      !location.hash &&
      !document.querySelector('.toast, dialog, .docked'),
  );
}

/** Goes through a shot on the page of the last one, which is loaded again only if it must be. */
export async function walk(
  page: Page,
  shot: Shot,
  save: string | undefined,
  snap: Snap,
  lang?: string,
): Promise<void> {
  if (!save || !(await canSwapSave(page))) {
    await openGame(page, { hash: shot.hash, lang, storage: STILL });
    // What is not painted is laid out all the same, and far sooner.
    await page.evaluate(() => (document.documentElement.style.opacity = '0'));
  }
  if (save) {
    await primary(page).waitFor();
    const { error } = await page.evaluate((text) => window.underworld.importSave(text), save);
    if (error) throw new Error(error);
  }
  await takeShot(page, shot, snap);
}

import type { Page } from 'playwright-core';
import { withoutPicture } from '../../tests/browser/support/saves';

interface Opening {
  /** Imported once the page is up. Without it, the page must find a game of its own. */
  save?: string;
  hasPicture: boolean;
}

/** Opens the page into a saved game, and returns how many milliseconds the import took. */
export async function openInto(page: Page, url: string, { save, hasPicture }: Opening): Promise<number> {
  // tsx names nested functions with a helper of its own, which the page lacks.
  await page.addInitScript('window.__name = (value) => value');
  if (!hasPicture) await withoutPicture(page);
  await page.goto(`${url}?lang=en`);
  const importMs = save === undefined ? 0 : await timeImport(page, save);
  await page.waitForSelector('[data-save=saved]');
  if (hasPicture) await page.waitForFunction(() => window.underworld.sceneStats());
  return importMs;
}

async function timeImport(page: Page, save: string): Promise<number> {
  await page.waitForSelector('[data-testid=player-name]');
  return page.evaluate(async (text) => {
    // Refused at once, but only after the game's code has arrived.
    await window.underworld.importSave('');
    const began = performance.now();
    const { error } = await window.underworld.importSave(text);
    if (error) throw new Error(error);
    return performance.now() - began;
  }, save);
}

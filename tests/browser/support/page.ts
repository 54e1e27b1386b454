import type { Locator, Page } from '@playwright/test';

export const SAVE_KEY = 'underworld_game_save';

/** Unless a test brings preferences of its own, a save opens with a die that waits to be rolled. */
const BY_HAND = { underworld_preferences: JSON.stringify({ autoRoll: false }) };

interface Opening {
  /** The text of a save to open into. Without one, the page shows the title screen. */
  save?: string;
  lang?: string;
  /** Such as `#/lab?transports=100`. */
  hash?: string;
  /** More of the address's query, such as `{ detail: 'full' }`. */
  query?: Record<string, string>;
  /** More entries for localStorage. */
  storage?: Record<string, string>;
}

/** Opens the game. Storage is filled once, before the first load, so a reload finds what the game itself wrote. */
export async function openGame(page: Page, opening: Opening = {}): Promise<void> {
  const { save, lang = 'en', hash = '', query, storage } = opening;
  const entries = Object.entries(
    save === undefined ? { ...storage } : { ...BY_HAND, ...storage, [SAVE_KEY]: save },
  );
  if (entries.length > 0) {
    const blank = (url: URL): boolean => url.pathname.endsWith('/blank');
    await page.route(blank, (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto('./blank');
    await page.evaluate(
      (pairs) => pairs.forEach(([key, value]) => localStorage.setItem(key, value)),
      entries,
    );
    await page.unroute(blank);
  }
  await page.goto(`./?${new URLSearchParams({ lang, ...query })}${hash}`);
  await page.waitForFunction((withSave) => {
    const { underworld } = window as { underworld?: { game: unknown } };
    return withSave ? underworld?.game : underworld;
  }, save !== undefined);
}

/** The one button that takes the sensible next step. */
export function primary(page: Page): Locator {
  return page.locator('[data-primary]:visible');
}

export async function pressPrimary(page: Page): Promise<void> {
  await primary(page).click();
}

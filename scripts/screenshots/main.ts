// Captures every screen and moment into screenshots/, with contact sheets.
// Usage: npm run screenshots [-- PATTERN…]   (each pattern must match DEVICE-LANGUAGE/NAME, such as `phone-zh fight`)
// The bot's saves are kept in screenshots/saves: delete them to have it play again.
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../src/cli/browser';
import { startServer } from '../../src/cli/serve/server';
import { openGame } from '../../tests/browser/support/page';
import { savesOf } from './moments';
import { contactSheets } from './sheets';
import { SHOTS, takeShot, type Shot } from './shots';

const FOLDER = 'screenshots';
/** For the camera to arrive and a sheet to unfold. */
const SETTLE_MS = 1200;
/** So that a slow machine has drawn something in that time. */
const SETTLE_FRAMES = 3;
const PATIENCE_MS = 120_000;

const DEVICES = {
  desktop: { screen: { viewport: { width: 1280, height: 720 } }, sheet: { columns: 3, rows: 3 } },
  phone: {
    screen: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    sheet: { columns: 6, rows: 2 },
  },
};

const patterns = process.argv.slice(2).map((pattern) => new RegExp(pattern));
const sets = Object.entries(DEVICES)
  .flatMap(([device, settings]) =>
    (['zh', 'en'] as const).map((lang) => ({ ...settings, lang, name: `${device}-${lang}` })),
  )
  .map((set) => ({
    ...set,
    shots: SHOTS.filter((shot) => patterns.every((pattern) => pattern.test(`${set.name}/${shot.name}`))),
  }))
  .filter((set) => set.shots.length > 0);
type Set = (typeof sets)[number];

if (sets.length === 0) {
  console.error(`Nothing matches. The shots are: ${SHOTS.map((shot) => shot.name).join(', ')}.`);
  process.exit(1);
}

async function settle(page: Page): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(SETTLE_MS);
  for (let frame = 0; frame < SETTLE_FRAMES; frame++)
    await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => document.fonts.ready);
}

async function capture(
  browser: Browser,
  baseURL: string,
  set: Set,
  shot: Shot,
  save?: string,
): Promise<string[]> {
  const page = await browser.newPage({ ...set.screen, baseURL, serviceWorkers: 'block' });
  const pictures: string[] = [];
  const snap = async (suffix = ''): Promise<void> => {
    pictures.push(join(FOLDER, set.name, `${shot.name}${suffix}.png`));
    await settle(page);
    await page.screenshot({ path: pictures.at(-1) });
  };
  try {
    page.setDefaultTimeout(PATIENCE_MS);
    await openGame(page, { save, lang: set.lang, hash: shot.hash, query: { detail: 'full' } });
    await page.locator('.scene-canvas').waitFor();
    await takeShot(page, shot, snap);
    return pictures;
  } finally {
    await page.close();
  }
}

const moments = sets.flatMap((set) => set.shots.flatMap((shot) => shot.moment ?? []));
if (moments.length > 0) console.error('Playing a game to take the pictures from…');
const saves = savesOf(moments, join(FOLDER, 'saves'));

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  for (const set of sets) {
    const pictures: string[] = [];
    for (const shot of set.shots) {
      const save = saves.get(shot.moment ?? '');
      if (shot.moment && !save) console.error(`The bot never met ${shot.moment}.`);
      else pictures.push(...(await capture(browser, server.url, set, shot, save)));
      console.error(`${set.name}/${shot.name}`);
    }
    console.log((await contactSheets(browser, pictures, join(FOLDER, set.name), set.sheet)).join('\n'));
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}

// Takes the README's two pictures in the built game: a film of a carved die rolled on a built road, and a floor of hell.
// Usage: npm run pictures
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../src/cli/browser';
import { startServer } from '../../src/cli/serve/server';
import type { Language } from '../../src/data/text';
import type { Command } from '../../src/game';
import { openGame } from '../../tests/browser/support/page';
import { fullFleet } from '../../tests/support/fullFleet';
import { only } from '../../tests/support/outcomes';
import { animatedWebp } from './webp';

const FOLDER = 'docs/images';
const SCREEN = { width: 1440, height: 810 };
/** The two together must stay under 1.5 MB. */
const FILM = { width: 768, height: 432, quality: 35 };
const FRAME_MS = 110;
const FRAMES = { rolling: 10, walking: 22 };
/** The land is painted a little in each frame. */
const WARM_UP_FRAMES = 60;
const COURIERS = 3000;

const BUILD = {
  faces: { 1: 'tortoise', 2: 'cloud', 3: 'coin', 4: 'tiger', 5: 'crane', 6: 'flame' },
  belt: ['abacus', 'roadPass', 'kite', 'coinSword'],
  works: { 4: 'lanternPost', 5: 'teaStall', 7: 'tollhouse', 9: 'pawnshop' },
};

function lateGame(arrange: Parameters<typeof fullFleet>[0]): string {
  const game = fullFleet((realm) => {
    realm
      .ruler({ coins: 6_000_000, soulPower: 400 })
      .tally('chapters', 16)
      .tally('deliveries', 60)
      .pieces(BUILD);
    arrange!(realm.edit(({ pieces }) => (pieces.answered = 100)));
  }, COURIERS);
  // From the start of a clear spell, so that no fog hides the lanterns.
  while (!only(game.advance(1), 'weatherChanged').some(({ weather }) => weather === 'clear'));
  game.dispatch({ type: 'claimRewards' });
  return game.save();
}

/** The browser's own animations, such as the die's, do not go by the page's clock. */
async function nextFrame(page: Page): Promise<void> {
  await page.clock.fastForward(FRAME_MS);
  await page.evaluate((ms) => {
    for (const animation of document.getAnimations()) {
      const time = ms + (animation.playState === 'paused' ? Number(animation.currentTime) : 0);
      animation.pause();
      if (time >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish();
      else animation.currentTime = time;
    }
  }, FRAME_MS);
}

/** The page's clock stands still between frames, so a film is smooth however slowly this machine draws. */
async function openStill(browser: Browser, baseURL: string, save: string, lang: Language): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: SCREEN, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.clock.install();
  const storage = { underworld_preferences: JSON.stringify({ notifications: false, autoRoll: false }) };
  await openGame(page, { save, lang, query: { detail: 'full' }, storage });
  await page.locator('.scene-canvas').waitFor();
  await page.waitForLoadState('networkidle');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) await nextFrame(page);
  return page;
}

/** Sends a command, and takes so many frames of what follows. */
async function film(
  page: Page,
  command: Command,
  frames: number,
  { width, quality } = FILM,
): Promise<Buffer[]> {
  const outcome = await page.evaluate((asked) => window.underworld.game!.dispatch(asked), command);
  if (!outcome.ok) throw new Error(outcome.error.text.en);
  const tools = await page.context().newCDPSession(page);
  const stills: Buffer[] = [];
  while (stills.length < frames) {
    await nextFrame(page);
    const clip = { x: 0, y: 0, ...SCREEN, scale: width / SCREEN.width };
    const { data } = await tools.send('Page.captureScreenshot', { format: 'webp', quality, clip });
    stills.push(Buffer.from(data, 'base64'));
  }
  return stills;
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  mkdirSync(FOLDER, { recursive: true });
  const road = await openStill(
    browser,
    server.url,
    lateGame((realm) => realm.at(2).rolling(3)),
    'zh',
  );
  const stills = [
    ...(await film(road, { type: 'roll' }, FRAMES.rolling)),
    ...(await film(road, { type: 'land' }, FRAMES.walking)),
  ];
  writeFileSync(`${FOLDER}/play.webp`, animatedWebp(stills, FILM, FRAME_MS));
  await road.close();

  const hell = await openStill(
    browser,
    server.url,
    lateGame((realm) => realm.below('oil').at(13).rolling(5)),
    'en',
  );
  const rolled = await film(hell, { type: 'roll' }, FRAMES.rolling, { ...SCREEN, quality: 75 });
  writeFileSync(`${FOLDER}/hell.webp`, rolled.at(-1)!);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

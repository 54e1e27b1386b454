// Films the README's picture and animation in the built game: the fleet queues at the bridge, and an upgrade frees it.
// Usage: npm run pictures
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../../src/cli/browser';
import { startServer } from '../../src/cli/serve/server';
import { MATERIAL_IDS } from '../../src/data/ids';
import { ROUTES } from '../../src/data/road/routes';
import { TICKS_PER_HOUR } from '../../src/data/time';
import type { Command } from '../../src/game';
import { openGame } from '../../tests/browser/support/page';
import { fullFleet } from '../../tests/support/fullFleet';
import { only } from '../../tests/support/outcomes';
import { animatedWebp } from './webp';

const FOLDER = 'docs/images';
const SCREEN = { width: 1440, height: 810 };
const FILM = { width: 800, height: 450, quality: 45 };
const FRAME_MS = 80;
/** The land is painted a little in each frame. */
const WARM_UP_FRAMES = 60;
/** Too many for the crossings as they stand, and few enough once they are widened. */
const COURIERS = 7000;
const JAMMED_LEVEL = 8;

function saveNearTheBridge(): string {
  const game = fullFleet((realm) => {
    for (const material of MATERIAL_IDS) realm.holding(material, 50);
    realm
      .built('naiheBridge', JAMMED_LEVEL)
      .ruler({ coins: 6_000_000, reputation: 1000, yinde: 860, soulPower: 400 });
    realm.tally('chapters', 16).tally('courierDeliveries', 1_000_000);
    realm
      .at(ROUTES.yellowSprings.length - 5, 'wild')
      .tiles({ 24: 'trap', 26: 'event', 27: 'fight', 29: 'chest' })
      .rolling(4);
    realm.pastTheTurnOff();
  }, COURIERS);
  // From the start of a clear spell, so that no fog hides the lanterns.
  while (!only(game.advance(1), 'weatherChanged').some(({ weather }) => weather === 'clear'));
  game.dispatch({ type: 'claimRewards' });
  return game.save();
}

/** In the page: the film's one cut. */
function skipToTheJamBreaking(mostTicks: number): void {
  for (let tick = 0; tick < mostTicks; tick++) {
    const events = window.underworld.game!.advance(1);
    if (events.some((event) => event.type === 'jamCleared' && event.station === 'bridge')) return;
  }
  throw new Error('The jam never broke.');
}

/** The page's clock stands still between frames, so the film is smooth however slowly this machine draws. */
async function film(page: Page): Promise<{ stills: Buffer[]; picture: Buffer }> {
  const tools = await page.context().newCDPSession(page);
  const stills: Buffer[] = [];
  const capture = async (scale: number, quality: number): Promise<Buffer> => {
    const { data } = await tools.send('Page.captureScreenshot', {
      format: 'webp',
      quality,
      clip: { x: 0, y: 0, ...SCREEN, scale },
    });
    return Buffer.from(data, 'base64');
  };
  const roll = async (frames: number): Promise<void> => {
    for (let frame = 0; frame < frames; frame++) {
      await page.clock.fastForward(FRAME_MS);
      stills.push(await capture(FILM.width / SCREEN.width, FILM.quality));
    }
  };
  const send = async (command: Command): Promise<void> => {
    const outcome = await page.evaluate((asked) => window.underworld.game!.dispatch(asked), command);
    if (!outcome.ok) throw new Error(outcome.error.text.en);
  };

  await send({ type: 'roll' });
  await roll(12);
  await send({ type: 'land' });
  await roll(16);
  for (const specialisation of ['wideBridge', 'nightFerry'] as const)
    await send({ type: 'specialise', specialisation });
  await send({ type: 'build', building: 'naiheBridge', level: JAMMED_LEVEL + 1 });
  await roll(16);
  await page.evaluate(skipToTheJamBreaking, 24 * TICKS_PER_HOUR);
  await roll(14);
  const picture = await capture(1, 85);
  await roll(12);
  return { stills, picture };
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const page = await browser.newPage({ baseURL: server.url, viewport: SCREEN, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.clock.install();
  const storage = { underworld_preferences: JSON.stringify({ notifications: false, autoRoll: false }) };
  await openGame(page, { save: saveNearTheBridge(), lang: 'zh', query: { detail: 'full' }, storage });
  await page.locator('.scene-canvas').waitFor();
  await page.waitForLoadState('networkidle');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) await page.clock.fastForward(FRAME_MS);

  const { stills, picture } = await film(page);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/bridge.webp`, picture);
  writeFileSync(`${FOLDER}/play.webp`, animatedWebp(stills, FILM, FRAME_MS));
} finally {
  await Promise.all([browser.close(), server.close()]);
}

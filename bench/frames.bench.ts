// Frame rates in a real browser, in the built game, with the picture's detail left to adapt.
import type { Page } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser';
import { measureLab } from '../src/cli/profile/measure';
import { startServer } from '../src/cli/serve/server';
import { openGame } from '../tests/browser/support/page';
import { fullFleet } from '../tests/support/fullFleet';
import { watchMemory } from './pageMemory';
import { report, type Figure } from './report';

const SECONDS = 15;
const WARM_UP_SECONDS = 8;
/** A brisk player. */
const PRESS_MS = 1500;
/** Ticks are counted whole, so a clock that keeps up can read a little under. */
const KEEPING_UP = 98;

/** In the page. It counts frames itself, so the game runs as a player has it, with the profiler shut. */
async function countFrames(seconds: number): Promise<number> {
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < seconds * 1000; frames++) now = await new Promise(requestAnimationFrame);
  return (1000 * frames) / (now - start);
}

async function baseline(page: Page): Promise<Figure[]> {
  return [{ what: 'An empty page', value: await page.evaluate(countFrames, 2), unit: 'fps' }];
}

async function play(page: Page): Promise<Figure[]> {
  const memory = await watchMemory(page);
  const fps = async (): Promise<number> => {
    await page.evaluate(countFrames, WARM_UP_SECONDS);
    return page.evaluate(countFrames, SECONDS);
  };
  await openGame(page, { save: fullFleet().save() });
  await page.locator('.scene-canvas').waitFor();

  const presses = await page.evaluate(
    (ms) => window.setInterval(() => document.querySelector<HTMLElement>('[data-primary]')?.click(), ms),
    PRESS_MS,
  );
  const escorting = await fps();
  await page.evaluate((timer) => clearInterval(timer), presses);
  await page.mouse.move(640, 300);
  for (let notch = 0; notch < 20; notch++) await page.mouse.wheel(0, 200);
  const zoomedOut = await fps();

  const { scriptMB, texturesMB } = await memory();
  return [
    {
      what: 'Play with 10,000 couriers, escorting',
      value: escorting,
      unit: 'fps',
      atLeast: 30,
      note: 'aim: 50',
    },
    { what: '  zoomed out to the whole fleet', value: zoomedOut, unit: 'fps', atLeast: 30 },
    {
      what: '  memory',
      value: scriptMB + texturesMB,
      unit: 'MB',
      atMost: 200,
      note: `${texturesMB.toFixed(0)} of it pictures`,
    },
  ];
}

async function lab(page: Page, url: string): Promise<Figure[]> {
  const run = await measureLab(page, url, {
    transports: 1_000_000,
    seconds: SECONDS,
    seed: 1,
    preset: 'flow',
    draw: 'auto',
  });
  return [
    {
      what: 'The Lab at 1,000,000',
      value: run.fps,
      unit: 'fps',
      atLeast: 30,
      note: `${run.drawn} drawn, ${run.detail} detail`,
    },
    { what: '  real time kept', value: 100 * (run.pace ?? 0), unit: '%', atLeast: KEEPING_UP },
    {
      what: '  script, p99',
      value: run.scriptMs.p99,
      unit: 'ms',
      atMost: 12,
      note: `p50 ${run.scriptMs.p50}`,
    },
    { what: '  measuring it', value: run.overheadMs, unit: 'ms' },
  ];
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const figures: Figure[] = [];
  for (const measure of [baseline, play, lab]) {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
    });
    figures.push(...(await measure(page, server.url)));
    await page.close();
  }
  report(figures);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

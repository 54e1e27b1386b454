// The Lab, with carvings and works in play, beside bench/splat.html: the least that drawing a million dots can cost.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser';
import { measureLab } from '../src/cli/profile/measure';
import { startServer } from '../src/cli/serve/server';
import type { Report } from '../src/lab/profiler';
import { report } from './report';
import { builtFleet } from './support/builtFleet';
import { newPage } from './support/frames';

const SECONDS = 6;
const MILLION = 1_000_000;
/** Ticks are counted whole, so a clock that keeps up can read a little under. */
const KEEPING_UP = 98;

const save = builtFleet().save();
const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

async function inNewPage<Result>(measure: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await newPage(browser);
  return measure(page).finally(() => page.close());
}

async function splat(page: Page): Promise<{ fps: number; scriptMs: number }> {
  await page.goto(pathToFileURL(resolve('bench/splat.html')).href);
  await page.waitForFunction(() => 'result' in window, null, { polling: 500 });
  return JSON.parse(await page.title()) as { fps: number; scriptMs: number };
}

/** Runs in the page. It notes how long after the address was opened the Lab had all its couriers. */
const NOTE_READY = `const watch = setInterval(() => {
  if (!window.underworld?.lab?.isReady()) return;
  performance.mark('ready');
  clearInterval(watch);
}, 20);`;

function lab(transports: number, draw: string): Promise<Report & { readySeconds: number }> {
  return inNewPage(async (page) => {
    await page.addInitScript(NOTE_READY);
    const run = await measureLab(page, server.url, {
      transports,
      seconds: SECONDS,
      seed: 1,
      preset: 'flow',
      draw,
      save,
    });
    const readyMs = await page.evaluate(() => performance.getEntriesByName('ready')[0].startTime);
    return { ...run, readySeconds: readyMs / 1000 };
  });
}

try {
  const yardstick = await inNewPage(splat);
  const all = await lab(MILLION, 'all');
  const auto = await lab(MILLION, 'auto');
  const quarter = await lab(MILLION / 4, 'auto');
  const note = ({ scriptMs, detail }: Report): string => `script ${scriptMs.p50} ms, ${detail} detail`;
  report([
    {
      what: 'splat.html, 1,000,000 dots',
      value: yardstick.fps,
      unit: 'fps',
      note: `script ${yardstick.scriptMs} ms`,
    },
    {
      what: 'The Lab at 1,000,000, draw=all',
      value: all.fps,
      unit: 'fps',
      atLeast: yardstick.fps / 2,
      note: note(all),
    },
    { what: '  drawn', value: all.drawn, unit: '', atLeast: MILLION },
    { what: '  real time kept', value: 100 * (all.pace ?? 0), unit: '%', atLeast: KEEPING_UP },
    { what: '  ready after', value: all.readySeconds, unit: 's', atMost: 4 },
    { what: 'The Lab at 1,000,000, draw=auto', value: auto.fps, unit: 'fps', atLeast: 30, note: note(auto) },
    { what: '  drawn', value: auto.drawn, unit: '', atLeast: MILLION / 4 },
    { what: '  script, p99', value: auto.scriptMs.p99, unit: 'ms', atMost: 12 },
    { what: '  ready after', value: auto.readySeconds, unit: 's', atMost: 4 },
    {
      what: 'The Lab at 250,000, draw=auto',
      value: quarter.fps,
      unit: 'fps',
      atLeast: 50,
      note: note(quarter),
    },
    { what: '  drawn', value: quarter.drawn, unit: '', atLeast: MILLION / 4 },
  ]);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

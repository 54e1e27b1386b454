// How soon a first visit is usable, and what it has downloaded by then.
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser';
import { startServer } from '../src/cli/serve/server';
import { report } from './report';
import { median } from './support/median';

const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 5;
/** For whatever the first screen goes on to fetch by itself. */
const SETTLE_MS = 2000;

interface Visit {
  usableMs: number;
  usableKB: number;
  settledKB: number;
}

/** In the page: the moment when the name field and the primary button are drawn, in the game's own fonts. */
async function whenUsable(): Promise<number> {
  while (
    !document.querySelector('[data-testid="player-name"]') ||
    !document.querySelector('[data-primary]')
  ) {
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  return performance.now();
}

async function visit(browser: Browser, url: string): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', NETWORK);
  await page.goto(url, { waitUntil: 'commit' });
  const usableMs = await page.evaluate(whenUsable);
  await page.locator('.scene-canvas').waitFor();
  await page.waitForTimeout(SETTLE_MS);
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map(
      (entry) => entry.toJSON() as PerformanceResourceTiming,
    ),
  );
  await page.close();
  const kilobytesBy = (ms: number): number =>
    files.reduce((sum, file) => sum + (file.responseEnd <= ms ? file.transferSize : 0), 0) / 1000;
  return { usableMs, usableKB: kilobytesBy(usableMs), settledKB: kilobytesBy(Infinity) };
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  for (const language of ['zh', 'en']) {
    const visits: Visit[] = [];
    while (visits.length < VISITS) visits.push(await visit(browser, `${server.url}?lang=${language}`));
    const medianOf = (key: keyof Visit): number => median(visits.map((each) => each[key]));
    report([
      {
        what: `First screen (${language}), usable after`,
        value: medianOf('usableMs') / 1000,
        unit: 's',
        atMost: 3,
        note: '10 Mbit/s, 40 ms',
      },
      { what: '  downloaded by then', value: medianOf('usableKB'), unit: 'KB', atMost: 700 },
      { what: '  once its picture and the rules have loaded too', value: medianOf('settledKB'), unit: 'KB' },
    ]);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}

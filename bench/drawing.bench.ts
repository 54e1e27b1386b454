// The Lab drawing every courier, beside a bare ParticleContainer that moves as many dots of that size.
import type { Page } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser';
import { measureLab } from '../src/cli/profile/measure';
import { startServer } from '../src/cli/serve/server';
import { injectModule } from '../tests/browser/support/bundle';
import { report } from './report';
import type * as BareDots from './support/bareDots';

declare const bareDots: typeof BareDots;

const COUNT = 100_000;
/** The size in pixels to which lanterns shrink in such a crowd. */
const DOT = 3;
const SECONDS = 6;

/** Zoomed right out, so that no lantern is spared by being out of view. */
async function lab(page: Page, url: string): Promise<number> {
  await measureLab(page, url, { transports: COUNT, seconds: 0.5, seed: 1, preset: 'flow', draw: 'all' });
  await page.locator('.scene').dispatchEvent('wheel', { deltaY: 5000, clientX: 640, clientY: 400 });
  await page.waitForTimeout(3000);
  await page.evaluate(() => window.underworld.lab!.restart(2000));
  await page.waitForTimeout(SECONDS * 1000);
  const { fps, drawn } = await page.evaluate(() => window.underworld.lab!.report());
  if (drawn !== COUNT) throw new Error(`The Lab drew ${drawn} of ${COUNT}.`);
  return fps;
}

async function bare(page: Page): Promise<number> {
  await injectModule(page, 'bench/support/bareDots.ts', 'bareDots');
  return page.evaluate(
    ([count, size, seconds]) => bareDots.framesASecond(count, size, seconds),
    [COUNT, DOT, SECONDS],
  );
}

const server = await startServer({ port: 0 });
const browser = await launchBrowser();

async function inNewPage(measure: (page: Page) => Promise<number>): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  return measure(page).finally(() => page.close());
}

try {
  const baseline = await inNewPage(bare);
  const ours = await inNewPage((page) => lab(page, server.url));
  report([
    { what: 'A bare ParticleContainer, 100,000 dots', value: baseline, unit: 'fps' },
    {
      what: 'The Lab, 100,000, draw=all',
      value: ours,
      unit: 'fps',
      atLeast: baseline,
      note: 'with rules, scenery and charts',
    },
  ]);
} finally {
  await browser.close();
  await server.close();
}

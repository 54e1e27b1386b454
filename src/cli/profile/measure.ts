import type { Page } from 'playwright-core';
import type { LabHandle, Report } from '../../lab/profiler';
import { startProgress } from '../progress';

export interface Trial {
  transports: number;
  seconds: number;
  seed: number;
  preset: string;
  draw: string;
  /** Left out, the picture adapts to the machine as it does in play. */
  detail?: string;
  /** A player's game, to be the scenario. */
  save?: string;
  packs?: readonly object[];
}

/** Time for the compiler to warm up and for the picture's detail to settle. */
const WARM_UP_SECONDS = 3;
const SPAWN_LIMIT_MS = 180_000;
const POLL_MS = 250;
/** Room in the recording for every frame of the fastest screens. */
const MOST_FPS = 250;

declare const underworld: { lab: LabHandle };

async function wait(page: Page, label: string, seconds: number): Promise<void> {
  const progress = startProgress(label, seconds * 1000);
  try {
    for (const start = Date.now(); Date.now() - start < seconds * 1000;) {
      await page.waitForTimeout(Math.min(POLL_MS, seconds * 1000));
      progress.update(Math.min(seconds * 1000, Date.now() - start));
    }
  } finally {
    progress.stop();
  }
}

/** Opens the Lab of the site at `url`, lets it settle, and reports on the frames of the next `seconds`. */
export async function measureLab(page: Page, url: string, trial: Trial, note = ''): Promise<Report> {
  const { transports, seconds, seed, preset, draw, detail, save, packs } = trial;
  const count = transports.toLocaleString('en');
  const lab = new URLSearchParams({ transports: String(transports), seed: String(seed), preset, draw });
  if (save !== undefined) {
    lab.set('from', 'game');
    await page.addInitScript((text) => localStorage.setItem('underworld_game_save', text), save);
  }
  if (packs) {
    lab.set('packs', 'on');
    await page.addInitScript(
      (text) => sessionStorage.setItem('underworld_lab_packs', text),
      JSON.stringify(packs),
    );
  }
  const spawning = startProgress(`Spawning ${count} transports${note}`, 1);
  try {
    await page.goto(`${url}?lang=en${detail ? `&detail=${detail}` : ''}#/lab?${lab}`);
    await page.waitForFunction(() => 'underworld' in window && underworld.lab?.isReady(), null, {
      timeout: SPAWN_LIMIT_MS,
      polling: POLL_MS,
    });
  } finally {
    spawning.stop();
  }
  await wait(page, 'Warming up', WARM_UP_SECONDS);
  await page.evaluate((frames) => underworld.lab.restart(frames), Math.ceil(seconds * MOST_FPS));
  await wait(page, `Measuring ${count}`, seconds);
  await page.waitForFunction(() => underworld.lab.report().frames > 0, null, { polling: POLL_MS });
  return page.evaluate(() => underworld.lab.report());
}

export function traceOf(page: Page): Promise<string> {
  return page.evaluate(() => underworld.lab.trace());
}

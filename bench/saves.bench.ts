// Saving, loading and catching up with 10,000 couriers, and carvings and works in play.
import type { Page } from 'playwright-core';
import { loadGame } from '../src';
import { launchBrowser } from '../src/cli/browser';
import { startServer } from '../src/cli/serve/server';
import { TICK_MS } from '../src/data/time';
import { busyTicks } from '../src/game/saves/views';
import { codeOf } from '../src/save/text/code';
import { byteLength } from '../src/save/text/limits';
import { report } from './report';
import { openInto } from './soak/page';
import { builtFleet } from './support/builtFleet';
import { median } from './support/median';

const REPEATS = 21;
const AUTOSAVES = 100;
const DAY_MS = 86_400_000;

function timed(action: () => unknown): number {
  const began = performance.now();
  action();
  return performance.now() - began;
}

/** For each autosave: how long until both stores had verified it, and the longest that the page went unanswered. */
function timeAutosaves(page: Page): Promise<{ wholeMs: number; heldMs: number }[]> {
  return page.evaluate(async (count) => {
    const mark = document.querySelector<HTMLElement>('[data-save]')!;
    const { port1, port2 } = new MessageChannel();
    const saves = [];
    while (saves.length < count) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const began = performance.now();
      let [heldMs, last] = [0, began];
      // Changes nothing, so all the time is the save's.
      window.underworld.game!.advance(0);
      do {
        await new Promise((resolve) => port2.postMessage(void (port1.onmessage = resolve)));
        heldMs = Math.max(heldMs, performance.now() - last);
        last = performance.now();
      } while (mark.dataset.save !== 'saved');
      saves.push({ wholeMs: last - began, heldMs });
    }
    return saves;
  }, AUTOSAVES);
}

/** Moves the wall clock on, and waits for the game to get there. */
function timeCatchUp(page: Page, awayMs: number): Promise<{ seconds: number; save: string }> {
  return page.evaluate(
    async ([ms, ticks]) => {
      const game = window.underworld.game!;
      const [target, began, now] = [game.view().tick + ticks, performance.now(), Date.now];
      Date.now = () => now() + ms;
      while (game.view().tick < target) await new Promise((resolve) => setTimeout(resolve, 10));
      return { seconds: (performance.now() - began) / 1000, save: game.save() };
    },
    [awayMs, awayMs / TICK_MS.standard],
  );
}

const game = builtFleet();
const save = game.save();
const shiftMs = game.look(busyTicks) * TICK_MS.standard;
const repeated = (action: () => unknown): number =>
  median(Array.from({ length: REPEATS }, () => timed(action)));
report([
  { what: 'In Node: save()', value: repeated(game.save), unit: 'ms', atMost: 100 },
  { what: 'In Node: loadGame()', value: repeated(() => loadGame(save)), unit: 'ms', atMost: 100 },
]);

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
async function inPage<Result>(
  hasPicture: boolean,
  measure: (page: Page, loadMs: number) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  try {
    return await measure(page, await openInto(page, server.url, { save, hasPicture }));
  } finally {
    await page.close();
  }
}

try {
  const [saves, importMs] = await inPage(
    false,
    async (page, loadMs) => [await timeAutosaves(page), loadMs] as const,
  );
  const held = saves.map(({ heldMs }) => heldMs);
  const shift = await inPage(true, (page) => timeCatchUp(page, shiftMs));
  const year = await inPage(true, (page) => timeCatchUp(page, 365 * DAY_MS));
  report([
    {
      what: 'Autosave, verified in both stores',
      value: median(saves.map(({ wholeMs }) => wholeMs)),
      unit: 'ms',
      atMost: 100,
    },
    { what: '  holds the page, median', value: median(held), unit: 'ms' },
    { what: `  holds the page, worst of ${AUTOSAVES}`, value: Math.max(...held), unit: 'ms', atMost: 16 },
    {
      what: 'First import in a new page',
      value: importMs,
      unit: 'ms',
      note: 'load, draw the interface and save',
    },
    {
      what: 'Longest shift caught up',
      value: shift.seconds,
      unit: 's',
      atMost: 2.5,
      note: `${shiftMs / 3_600_000} h away`,
    },
    { what: 'A year caught up', value: year.seconds, unit: 's', atMost: shift.seconds * 1.25 },
    { what: 'Save after that year', value: byteLength(year.save) / 1000, unit: 'KB', atMost: 500 },
    { what: '  as a code', value: codeOf(year.save).length / 1000, unit: 'KB' },
  ]);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

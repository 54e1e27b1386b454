// Play with 10,000 couriers in a real browser: its frame rate, its memory, and how long its tasks hold the page.
import type { Page } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser';
import { startServer } from '../src/cli/serve/server';
import type { Command } from '../src/game';
import { openGame } from '../tests/browser/support/page';
import { watchMemory } from './pageMemory';
import { report, type Figure } from './report';
import { builtFleet } from './support/builtFleet';
import { framesASecond, newPage } from './support/frames';
import { median, percentile } from './support/median';
import { MARK, tasksDuring, type Task } from './support/tasks';

const [WARM_UP_SECONDS, SECONDS] = [4, 8];
/** A brisk player. */
const PRESS_MS = 1500;
/** The presses of five minutes of that, made sooner. `UNDERWORLD_PRESS_MS=1500` takes the full five minutes. */
const PRESSES = (5 * 60_000) / PRESS_MS;
const HURRIED_MS = Number(process.env.UNDERWORLD_PRESS_MS ?? 300);

/** In the page. It presses the primary button, but goes down into a hell when it first can after a third of its presses. */
async function press({ count, ms, mark }: { count: number; ms: number; mark: string }): Promise<void> {
  const game = window.underworld.game!;
  let hasDescended = false;
  for (let done = 0; done < count; done++) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    const descent: Command | false | undefined =
      mark !== '' &&
      !hasDescended &&
      done > count / 3 &&
      game.actions().find(({ type }) => type === 'descend');
    if (mark) performance.mark(`${mark}${descent ? 'hell' : 'press'}`);
    if (descent) hasDescended = game.dispatch(descent).ok;
    else document.querySelector<HTMLElement>('[data-primary]')?.click();
  }
}

async function frames(page: Page): Promise<Figure[]> {
  const pressing = page.evaluate(press, {
    count: ((WARM_UP_SECONDS + SECONDS) * 1000) / PRESS_MS,
    ms: PRESS_MS,
    mark: '',
  });
  const escorting = await framesASecond(page, SECONDS, WARM_UP_SECONDS);
  await pressing;
  await page.locator('.scene').dispatchEvent('wheel', { deltaY: 4000, clientX: 640, clientY: 300 });
  const zoomedOut = await framesASecond(page, SECONDS / 2, WARM_UP_SECONDS / 2);
  const { drawn, detail } = (await page.evaluate(() => window.underworld.sceneStats()))!;
  return [
    {
      what: 'Play with 10,000 couriers, escorting',
      value: escorting,
      unit: 'fps',
      atLeast: 55,
      note: `${detail} detail`,
    },
    { what: '  zoomed out to the whole fleet', value: zoomedOut, unit: 'fps', atLeast: 55 },
    { what: '  drawn', value: drawn, unit: '', atLeast: 10_000 },
  ];
}

function holds(tasks: Task[]): Figure[] {
  const marked = (name: string): number => tasks.findIndex(({ marks }) => marks.includes(name));
  if (marked('hell') < 0) throw new Error('No hell was entered.');
  const times = (some: Task[]): number[] => some.map(({ ms }) => ms);
  const presses = tasks.filter(({ marks }) => marks.length > 0);
  const untilPress = tasks.slice(marked('hell')).findIndex(({ marks }) => marks.includes('press'));
  const entering = tasks.slice(marked('hell'), marked('hell') + untilPress);
  // Most tasks are the browser's errands of a few microseconds, which would flatter a percentile.
  const real = tasks.filter(({ ms }) => ms >= 1);
  const longest = real.reduce((a, b) => (b.ms > a.ms ? b : a));
  return [
    {
      what: `Tasks of 1 ms or more over ${PRESSES} presses, median`,
      value: median(times(real)),
      unit: 'ms',
      note: `${real.length} of them`,
    },
    { what: '  99th percentile', value: percentile(times(real), 99), unit: 'ms', atMost: 16 },
    {
      what: '  longest',
      value: longest.ms,
      unit: 'ms',
      atMost: 50,
      note: `${longest.cpuMs.toFixed(0)} ms of it running`,
    },
    { what: '  a press with its autosave, median', value: median(times(presses)), unit: 'ms' },
    { what: '  a press, 99th percentile', value: percentile(times(presses), 99), unit: 'ms' },
    { what: '  entering a hell, longest', value: Math.max(...times(entering)), unit: 'ms', atMost: 50 },
  ];
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const page = await newPage(browser, server.url);
  const empty = await framesASecond(page, 1, 0);
  const memory = await watchMemory(page);
  await openGame(page, { save: builtFleet().save() });
  await page.locator('.scene-canvas').waitFor();
  report([{ what: 'An empty page', value: empty, unit: 'fps' }, ...(await frames(page))]);
  const tasks = await tasksDuring(browser, page, () =>
    page.evaluate(press, { count: PRESSES, ms: HURRIED_MS, mark: MARK }),
  );
  const { scriptMB, texturesMB } = await memory();
  report([
    ...holds(tasks),
    {
      what: 'Memory after them',
      value: scriptMB + texturesMB,
      unit: 'MB',
      atMost: 200,
      note: `${texturesMB.toFixed(0)} of it pictures`,
    },
  ]);
} finally {
  await Promise.all([browser.close(), server.close()]);
}

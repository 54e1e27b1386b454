import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: when it began, how long it took, and how much of that its thread was running. */
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface Task {
  ms: number;
  cpuMs: number;
  /** The names of the marks that the page made during it. */
  marks: string[];
}

/** Begins the name of each mark that is to be reported. */
export const MARK = 'bench:';

/** Every task of the page's main thread while `run` runs, from Chromium's own trace. `run` must make at least one mark. */
export async function tasksDuring(
  browser: Browser,
  page: Page,
  run: () => Promise<unknown>,
): Promise<Task[]> {
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await run();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const marks = traceEvents.filter(({ name }) => name.startsWith(MARK));
  const [{ pid, tid }] = marks;
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .map(({ ts, dur = 0, tdur = 0 }) => ({
      ms: dur / 1000,
      cpuMs: tdur / 1000,
      marks: marks
        .filter((mark) => mark.ts >= ts && mark.ts <= ts + dur)
        .map(({ name }) => name.slice(MARK.length)),
    }));
}

import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** Cheap enough to call in a loop. `note` is shown after the bar. */
  update(done: number, note?: string): void;
  stop(): void;
}

const REDRAW_MS = 100;
const LOG_LINE_MS = 2000;

/** A bar on standard error. In a pipeline's log it is a plain line every two seconds. */
export function startProgress(label: string, total: number): Progress {
  const stream = process.stderr;
  const format = `${label} {bar} {percentage}% {note}`;
  const bar = new SingleBar({ stream, format, barsize: 24, clearOnComplete: true }, Presets.shades_classic);
  const interval = stream.isTTY ? REDRAW_MS : LOG_LINE_MS;
  let shownAt = performance.now();
  if (stream.isTTY) bar.start(total, 0, { note: '' });
  else stream.write(`${label}\n`);
  return {
    update(done: number, note: string = ''): void {
      const now = performance.now();
      if (now - shownAt < interval) return;
      shownAt = now;
      if (stream.isTTY) bar.update(done, { note });
      else stream.write(`${`${label} ${Math.floor((100 * done) / total)}% ${note}`.trimEnd()}\n`);
    },
    stop: (): void => bar.stop(),
  };
}

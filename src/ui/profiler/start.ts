import { options } from 'preact';
import { Profiler, type Gauges } from '../../lab/profiler';
import { timed } from '../../timing';
import { nameLongScripts, watchForStalls } from './otherScript';
import { userTiming } from './userTiming';

const MEGABYTE = 1024 * 1024;
/** About when Preact itself would run them: after the next paint. */
const EFFECTS_AFTER_MS = 16;
const CALIBRATION = { batches: 8, spans: 2000 };

const clock = (): number => performance.now();

/** Only Chromium tells. */
export function heapMB(): number | undefined {
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return memory && Math.round((10 * memory.usedJSHeapSize) / MEGABYTE) / 10;
}

/** The quickest batch: the first run before they are compiled, and any may be interrupted. */
function measureSpanCost(gauges: () => Gauges): number {
  const trial = new Profiler({ clock, gauges });
  trial.restart(1);
  const batches = Array.from({ length: CALIBRATION.batches }, () => {
    trial.frame();
    const start = clock();
    for (let span = 0; span < CALIBRATION.spans; span++) {
      trial.begin('scene');
      trial.end();
    }
    return clock() - start;
  });
  return Math.min(...batches) / CALIBRATION.spans;
}

/**
 * Starts a profiler on the page's clock. Until `signal` aborts, it also times Preact's renders and effects, which run
 * after the animation frame has returned, looks out for other script, and ignores the long frame that a hidden tab leaves.
 */
export function startProfiler(gauges: () => Gauges, signal: AbortSignal): Profiler {
  const profiler = new Profiler({
    clock,
    gauges: (): Gauges => ({ heapMB: heapMB(), ...gauges() }),
    spanCostMs: measureSpanCost(gauges),
    heapMB,
    onFrame: userTiming(signal),
  });
  const timeRenders = (render: () => void): void => queueMicrotask(() => timed('ui', render));
  options.debounceRendering = timeRenders;
  options.requestAnimationFrame = (effects): void =>
    void setTimeout(() => timed('ui', effects), EFFECTS_AFTER_MS);
  signal.addEventListener('abort', () => {
    if (options.debounceRendering === timeRenders)
      options.debounceRendering = options.requestAnimationFrame = undefined;
  });
  document.addEventListener('visibilitychange', () => profiler.discardFrame(), { signal });
  watchForStalls(profiler, signal);
  nameLongScripts(profiler, signal);
  return profiler;
}

import { options } from 'preact';
import { Profiler, type Gauges } from '../../lab/profiler';

const MEGABYTE = 1024 * 1024;
const CALIBRATION_SPANS = 5000;

const clock = (): number => performance.now();

/** Only Chromium tells. */
export function heapMB(): number | undefined {
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return memory && Math.round((10 * memory.usedJSHeapSize) / MEGABYTE) / 10;
}

function measureSpanCost(gauges: () => Gauges): number {
  const trial = new Profiler({ clock, gauges });
  trial.frame();
  const start = clock();
  for (let span = 0; span < CALIBRATION_SPANS; span++) {
    trial.begin('trial');
    trial.end();
  }
  return (clock() - start) / CALIBRATION_SPANS;
}

/**
 * Starts a profiler on the page's clock. Until `signal` aborts, it also times Preact's renders, which run
 * after the animation frame has returned, and ignores the long frame that a hidden tab leaves.
 */
export function startProfiler(gauges: () => Gauges, signal: AbortSignal): Profiler {
  const profiler = new Profiler({
    clock,
    gauges: (): Gauges => ({ heapMB: heapMB(), ...gauges() }),
    spanCostMs: measureSpanCost(gauges),
  });
  const timeRenders = (render: () => void): void =>
    queueMicrotask(() => {
      profiler.begin('ui');
      render();
      profiler.end();
    });
  options.debounceRendering = timeRenders;
  signal.addEventListener('abort', () => {
    if (options.debounceRendering === timeRenders) options.debounceRendering = undefined;
  });
  document.addEventListener('visibilitychange', () => profiler.discardFrame(), { signal });
  return profiler;
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { prefer, probe } from '../kit';
import { stageGauges } from './gauges';
import { ProfilerOverlay } from './Overlay';
import { startProfiler } from './start';

/** Measures the page, and shows the overlay, only while it is mounted. The Lab measures all the time instead. */
export function Profiling(): JSX.Element | null {
  useEffect(() => {
    const shut = new AbortController();
    const profiler = (probe.value = startProfiler(stageGauges, shut.signal));
    return (): void => {
      shut.abort();
      if (probe.peek() === profiler) probe.value = null;
    };
  }, []);
  return (
    probe.value && <ProfilerOverlay profiler={probe.value} onClose={() => prefer({ profiler: false })} />
  );
}

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { PaceMeter } from '../../lab/pace';
import { labHandle, type LabHandle, type Profiler } from '../../lab/profiler';
import type { Trial } from '../../lab/trial';
import { onFrame, probe, rate, scene } from '../kit';
import { stageGauges } from '../profiler/gauges';
import { startProfiler } from '../profiler/start';

/** The Lab times every frame, overlay or no, and offers the result as `window.underworld.lab`. */
export function useLabProfiler(trial: Trial): Profiler {
  const latest = useRef(trial);
  latest.current = trial;
  const closing = useMemo(() => new AbortController(), []);
  const meter = useMemo(() => new PaceMeter(() => latest.current.tick), []);
  const profiler = useMemo(
    () => startProfiler(() => ({ ...stageGauges(), pace: meter.pace }), closing.signal),
    [],
  );

  function restart(frames?: number): void {
    profiler.restart(frames);
    meter.restart();
  }

  useLayoutEffect(() => {
    const { underworld } = window as unknown as { underworld: { lab?: LabHandle } };
    const leave = onFrame((dtMs) => meter.frame(dtMs, rate.peek()));
    probe.value = profiler;
    underworld.lab = {
      ...labHandle(profiler, () => latest.current.isReady && scene.peek() !== null),
      restart,
    };
    return (): void => {
      leave();
      closing.abort();
      if (probe.peek() === profiler) probe.value = null;
      delete underworld.lab;
    };
  }, []);

  // The frames of an earlier count, or of spawning, say nothing about this one, nor one speed about the next.
  useLayoutEffect(() => restart(), [trial, trial.isReady]);
  useLayoutEffect(() => meter.restart(), [rate.value]);
  return profiler;
}

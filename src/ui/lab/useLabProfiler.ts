import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { PaceMeter } from '../../lab/pace';
import { labHandle, type LabHandle, type Profiler, type Setup } from '../../lab/profiler';
import type { Trial } from '../../lab/trial';
import { onFrame, probe, rate, scene } from '../kit';
import { stageGauges } from '../profiler/gauges';
import { startProfiler } from '../profiler/start';

interface Measuring {
  profiler: Profiler;
  lab: LabHandle;
}

/** The Lab times every frame, overlay or no, and offers the result as `window.underworld.lab`. */
export function useLabProfiler(trial: Trial, setup: Setup): Measuring {
  const latest = useRef({ trial, setup });
  latest.current = { trial, setup };
  const closing = useMemo(() => new AbortController(), []);
  const meter = useMemo(() => new PaceMeter(() => latest.current.trial.tick), []);
  const measuring = useMemo((): Measuring => {
    const profiler = startProfiler(
      () => ({ ...stageGauges(), ...latest.current.setup, pace: meter.pace }),
      closing.signal,
    );
    const handle = labHandle(profiler, {
      isReady: () => latest.current.trial.isReady && scene.peek() !== null,
      tick: () => latest.current.trial.tick,
      hash: () => latest.current.trial.session.hash(),
    });
    function restart(frames?: number): void {
      handle.restart(frames);
      meter.restart();
    }
    return { profiler, lab: { ...handle, restart } };
  }, []);
  const { profiler, lab } = measuring;

  useLayoutEffect(() => {
    const { underworld } = window as unknown as { underworld: { lab?: LabHandle } };
    const leave = onFrame((dtMs) => meter.frame(dtMs, rate.peek()));
    probe.value = profiler;
    underworld.lab = lab;
    return (): void => {
      leave();
      closing.abort();
      if (probe.peek() === profiler) probe.value = null;
      delete underworld.lab;
    };
  }, []);

  // The frames of an earlier count or drawing, or of spawning, say nothing about this one, nor one speed about the next.
  useLayoutEffect(() => lab.restart(), [trial, trial.isReady, setup.draw]);
  useLayoutEffect(() => meter.restart(), [rate.value]);
  return measuring;
}

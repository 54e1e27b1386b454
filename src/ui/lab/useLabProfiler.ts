import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { labHandle, type LabHandle, type Profiler } from '../../lab/profiler';
import type { Trial } from '../../lab/trial';
import { probe, scene } from '../kit';
import { stageGauges } from '../profiler/gauges';
import { startProfiler } from '../profiler/start';

interface Subject {
  trial: Trial;
  pace(): number | undefined;
}

/** The Lab times every frame, overlay or no, and offers the result as `window.underworld.lab`. */
export function useLabProfiler(subject: Subject): Profiler {
  const latest = useRef(subject);
  latest.current = subject;
  const { profiler, closing } = useMemo(() => {
    const closing = new AbortController();
    return {
      closing,
      profiler: startProfiler(() => ({ ...stageGauges(), pace: latest.current.pace() }), closing.signal),
    };
  }, []);

  useLayoutEffect(() => {
    const { underworld } = window as unknown as { underworld: { lab?: LabHandle } };
    probe.value = profiler;
    underworld.lab = labHandle(profiler, () => latest.current.trial.isReady && scene.peek() !== null);
    return (): void => {
      closing.abort();
      if (probe.peek() === profiler) probe.value = null;
      delete underworld.lab;
    };
  }, []);

  // The frames of an earlier count, or of spawning, say nothing about this one.
  useLayoutEffect(() => profiler.restart(), [subject.trial, subject.trial.isReady]);
  return profiler;
}

import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Trial, type TrialSettings } from '../../lab/trial';
import { useStage } from '../kit';

/** Spawning gives the page back so that it draws and hears clicks. The longer it is kept waiting, the longer its next slice. */
const SLICE = { leastMs: 25, mostMs: 90, timesTheWait: 4 };
const PROGRESS_STEPS = 50;

/** Makes a world for these settings, fills it between frames and puts it on the stage. */
export function useTrial(settings: TrialSettings): { trial: Trial; progress: number | null } {
  const kept = useRef<Trial>(null);
  const trial = (kept.current = kept.current?.suits(settings) ? kept.current : new Trial(settings));
  const progress = useSignal<number | null>(0);
  useStage(trial.session);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let deadline = performance.now();
    function spawn(): void {
      const now = performance.now();
      deadline = now + Math.min(SLICE.mostMs, SLICE.leastMs + SLICE.timesTheWait * (now - deadline));
      trial.spawnWhile(() => performance.now() < deadline);
      progress.value = trial.isReady
        ? null
        : Math.floor((PROGRESS_STEPS * trial.spawned) / trial.wanted) / PROGRESS_STEPS;
      if (!trial.isReady) timer = setTimeout(spawn);
    }
    spawn();
    return (): void => clearTimeout(timer);
  }, [trial]);
  return { trial, progress: trial.isReady ? null : (progress.value ?? 0) };
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Trial, type TrialSettings } from '../../lab/trial';
import { timed } from '../../timing';
import { useStage } from '../kit';

/** Spawning gives the page back so that it draws and hears clicks. The longer it is kept waiting, the longer its next slice. */
const SLICE = { leastMs: 25, mostMs: 90, timesTheWait: 4 };
const PROGRESS_STEPS = 50;

/** Makes a world for these settings, fills it between frames and puts it on the stage. A new `stop` that it has passed makes it anew. */
export function useTrial(settings: TrialSettings, stop: number | undefined): Trial {
  const kept = useRef<{ trial: Trial; stop?: number }>(null);
  const last = kept.current;
  const isTooLate = last && stop !== undefined && stop !== last.stop && last.trial.tick > stop;
  const trial = last?.trial.suits(settings) && !isTooLate ? last.trial : new Trial(settings);
  kept.current = { trial, stop };
  // The caller is drawn again as the trial fills, and once more when it is ready.
  const [, redraw] = useState({});
  useStage(trial.session);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let deadline = performance.now();
    let shown = -1;
    function spawn(): void {
      const now = performance.now();
      deadline = now + Math.min(SLICE.mostMs, SLICE.leastMs + SLICE.timesTheWait * (now - deadline));
      timed('simulation', () => trial.spawnWhile(() => performance.now() < deadline));
      const progress = Math.floor((PROGRESS_STEPS * trial.spawned) / trial.wanted);
      if (progress !== shown) redraw({});
      shown = progress;
      if (!trial.isReady) timer = setTimeout(spawn);
    }
    spawn();
    return (): void => clearTimeout(timer);
  }, [trial]);
  return trial;
}

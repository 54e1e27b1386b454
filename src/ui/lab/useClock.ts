import { useLayoutEffect, useState } from 'preact/hooks';
import type { Trial } from '../../lab/trial';
import { rate, refreshViews } from '../kit';

export interface Clock {
  speed: number;
  isPaused: boolean;
  /** The tick at which it stands. Null while it runs, or spawns. */
  pausedAt: number | null;
  run(speed?: number): void;
  pause(): void;
  step(ticks: number): void;
}

/** Runs a trial once it is spawned, and pauses it as it reaches the tick `stop`. */
export function useClock(trial: Trial, stop: number | undefined): Clock {
  const [{ speed, isPaused }, set] = useState({ speed: 1, isPaused: false });

  function pause(): void {
    // At once, since the frame in which this is called may have more ticks to pay.
    rate.value = 0;
    set((before) => ({ ...before, isPaused: true }));
    refreshViews();
  }

  useLayoutEffect(
    () => void (rate.value = isPaused || !trial.isReady ? 0 : speed),
    [speed, isPaused, trial.isReady],
  );
  useLayoutEffect(() => {
    const check = (): void => void (trial.tick === stop && pause());
    check();
    return trial.session.subscribe(check);
  }, [trial, stop]);

  return {
    speed,
    isPaused,
    pausedAt: isPaused && trial.isReady ? trial.tick : null,
    run: (next = speed) => set({ speed: next, isPaused: false }),
    pause,
    step(ticks): void {
      trial.session.advance(ticks);
      pause();
    },
  };
}

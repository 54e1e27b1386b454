import { useEffect } from 'preact/hooks';
import { TICK_MS } from '../../data/time';
import { drillCounts } from '../../game/fleet/drill';
import { advanceSearch, type Search } from '../../lab/limit';
import type { Trial } from '../../lab/trial';
import { onFrame } from '../kit';

/** Time for the compiler, the collector and the picture's detail to settle, and then to measure. */
const SETTLE_MS = 1500;
const MEASURE_MS = 2000;

/** Measures the count that a search is trying, once it is spawned, and hands on the search's next step. */
export function useSearch(search: Search | null, trial: Trial, onStep: (search: Search) => void): void {
  useEffect(() => {
    if (!search?.trying || !trial.isReady) return undefined;
    const tick = (): number => trial.session.look(drillCounts).tick;
    let settled = 0;
    let measured = { ms: 0, frames: 0, from: tick() };
    const leave = onFrame((dtMs) => {
      if (settled < SETTLE_MS) {
        settled += dtMs;
        measured = { ms: 0, frames: 0, from: tick() };
        return;
      }
      measured.ms += dtMs;
      measured.frames++;
      if (measured.ms < MEASURE_MS) return;
      leave();
      const { ms, frames, from } = measured;
      onStep(
        advanceSearch(search, { fps: (frames * 1000) / ms, pace: ((tick() - from) * TICK_MS.standard) / ms }),
      );
    });
    return leave;
  }, [search, trial, trial.isReady]);
}

import { useEffect } from 'preact/hooks';
import { advanceSearch, type Search } from '../../lab/limit';
import { PaceMeter } from '../../lab/pace';
import type { Trial } from '../../lab/trial';
import { onFrame } from '../kit';

/** Time for the compiler, the collector and the picture's detail to settle, and then to measure. */
const SETTLE_MS = 2000;
const MEASURE_MS = 2000;

/** Measures the count that a search is trying, once it is spawned, and hands on the search's next step. */
export function useSearch(search: Search | null, trial: Trial, onStep: (search: Search) => void): void {
  useEffect(() => {
    if (!search?.trying || !trial.isReady) return undefined;
    const meter = new PaceMeter(() => trial.tick);
    let settled = false;
    const leave = onFrame((dtMs) => {
      meter.frame(dtMs, 1);
      if (meter.ms < (settled ? MEASURE_MS : SETTLE_MS)) return;
      if (settled) {
        leave();
        onStep(advanceSearch(search, meter));
      }
      settled = true;
      meter.restart();
    });
    return leave;
  }, [search, trial, trial.isReady]);
}

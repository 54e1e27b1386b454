import { useEffect } from 'preact/hooks';
import { advanceSearch, type Search } from '../../lab/limit';
import type { LabHandle } from '../../lab/profiler';
import type { Trial } from '../../lab/trial';
import { onFrame } from '../kit';

/** Time for the compiler, the collector and the picture's detail to settle, and then to measure. */
const SETTLE_MS = 2000;
const MEASURE_MS = 2000;

/** Measures the count that a search is trying, once it is spawned, and hands on the search's next step. */
export function useSearch(
  search: Search | null,
  trial: Trial,
  lab: LabHandle,
  onStep: (search: Search) => void,
): void {
  useEffect(() => {
    if (!search?.trying || !trial.isReady) return undefined;
    // A count that is being tried again has settled already.
    let isSettled = search.samples.at(-1)?.transports === search.trying;
    let ms = 0;
    lab.restart();
    const leave = onFrame((dtMs) => {
      if ((ms += dtMs) < (isSettled ? MEASURE_MS : SETTLE_MS)) return;
      if (isSettled) {
        leave();
        onStep(advanceSearch(search, lab.report()));
      }
      [isSettled, ms] = [true, 0];
      lab.restart();
    });
    return leave;
  }, [search, trial, trial.isReady]);
}

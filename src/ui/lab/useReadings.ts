import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fleetCounts, tripSpread } from '../../game';
import { History, type Sample } from '../../lab/history';
import type { Trial } from '../../lab/trial';
import { onFrame, scene } from '../kit';
import { heapMB } from '../profiler/start';

const SAMPLE_MS = 1000;

export interface Readings {
  samples: readonly Sample[];
  trips: readonly number[];
  drawn: number;
  fps: number;
}

const NONE: Readings = { samples: [], trips: [], drawn: 0, fps: 0 };

/** Reads the trial once a second. */
export function useReadings(trial: Trial): ReadonlySignal<Readings> {
  const readings = useSignal(NONE);
  useEffect(() => {
    const { session } = trial;
    let since = performance.now();
    let frames = 0;
    const history = new History(session.look(fleetCounts), since);
    readings.value = NONE;
    return onFrame(() => {
      const now = performance.now();
      frames++;
      if (now - since < SAMPLE_MS) return;
      history.add(session.look(fleetCounts), now, heapMB() ?? null);
      const fps = (frames * 1000) / (now - since);
      readings.value = {
        samples: history.samples,
        trips: session.look(tripSpread),
        drawn: scene.peek()?.stats().drawn ?? 0,
        fps,
      };
      [since, frames] = [now, 0];
    });
  }, [trial]);
  return readings;
}

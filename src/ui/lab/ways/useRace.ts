import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { onFrame, rate, scene } from '../../kit';
import { HEIGHT, WIDTH } from './dots';
import { PAINTERS } from './painters';
import { race, type Lap, type Track, type WayId } from './race';

export interface Race {
  laps: Lap[];
  /** Null before the first lap and after the last. */
  running: { way: WayId; count: number } | null;
  state: 'running' | 'over' | 'failed';
}

const BEGUN: Race = { laps: [], running: null, state: 'running' };

/** The Lab's world and its picture stand still, so that they take nothing from what is measured. Returns the way to let them go. */
function holdTheLab(): () => void {
  const [picture, speed] = [scene.peek(), rate.peek()];
  [scene.value, rate.value] = [null, 0];
  return () => {
    scene.value ??= picture;
    if (rate.peek() === 0) rate.value = speed;
  };
}

/** Runs the race inside `host`, again whenever `round` changes. */
export function useRace(host: RefObject<HTMLElement | null>, round: number): Race {
  const [shown, setShown] = useState(BEGUN);
  useLayoutEffect(holdTheLab, []);
  useLayoutEffect(() => {
    let isOff = false;
    let wake = (): void => undefined;
    const update = (change: (before: Race) => Partial<Race>): void =>
      void (isOff || setShown((before) => ({ ...before, ...change(before) })));
    const track: Track = {
      async open(way) {
        const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
        host.current?.replaceChildren(canvas);
        return PAINTERS[way](canvas);
      },
      async nextFrame() {
        if (!isOff) await new Promise<void>((resolve) => (wake = resolve));
        if (isOff) throw new Error('The race was called off.');
      },
      now: () => performance.now(),
      onStart: (way, count) => update(() => ({ running: { way, count } })),
      onLap: (lap) => update(({ laps }) => ({ laps: [...laps, lap] })),
    };
    const stop = onFrame(() => wake());
    setShown(BEGUN);
    race(track).then(
      () => update(() => ({ running: null, state: 'over' })),
      () => update(() => ({ running: null, state: 'failed' })),
    );
    return (): void => {
      isOff = true;
      stop();
      wake();
    };
  }, [round]);
  return shown;
}

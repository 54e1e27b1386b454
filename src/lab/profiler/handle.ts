import { toTrace } from './formats';
import type { Profiler } from './recorder';
import { reportOf, type Report } from './report';

/** `window.underworld.lab`, through which `underworld profile` and other scripts measure the Lab. */
export interface LabHandle {
  /** False while transports are being spawned. */
  isReady(): boolean;
  /** Forgets the frames so far, and from now on keeps the latest `frames`. */
  restart(frames?: number): void;
  report(): Report;
  /** The same frames as the text of a Chrome trace. */
  trace(): string;
  /** Ticks since the world was made, and the hash that `underworld stress` gives after as many. */
  tick(): number;
  hash(): string;
}

export function labHandle(
  profiler: Profiler,
  world: Pick<LabHandle, 'isReady' | 'tick' | 'hash'>,
): LabHandle {
  return {
    ...world,
    restart: (frames) => profiler.restart(frames),
    report: () => reportOf(profiler.recording()),
    trace: () => toTrace(profiler.recording()),
  };
}

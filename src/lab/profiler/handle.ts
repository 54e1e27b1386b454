import { toTrace } from './formats';
import type { Profiler } from './recorder';
import { summarize, type Report } from './report';

/** `window.underworld.lab`, through which `underworld profile` and other scripts measure the Lab. */
export interface LabHandle {
  /** False while transports are being spawned. */
  isReady(): boolean;
  /** Forgets the frames so far, and from now on keeps the latest `frames`. */
  restart(frames?: number): void;
  report(): Report;
  /** The same frames as the text of a Chrome trace. */
  trace(): string;
}

export function labHandle(profiler: Profiler, isReady: () => boolean): LabHandle {
  return {
    isReady,
    restart: (frames) => profiler.restart(frames),
    report: () => summarize(profiler.recording()),
    trace: () => toTrace(profiler.recording()),
  };
}

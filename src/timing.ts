/** Told when each named piece of work starts and ends. The label says which one it was: a command's type, say. */
export interface Stopwatch {
  begin(name: string, label?: string): void;
  end(name: string): void;
}

let running: Stopwatch | null = null;

/** The page's profiler, while there is one. */
export function setStopwatch(stopwatch: Stopwatch | null): void {
  running = stopwatch;
}

/** Does some work under its own name in the profiler, inside a frame or between two. With none open, it reads no clock. */
export function timed<Result>(name: string, work: () => Result): Result {
  const stopwatch = running;
  stopwatch?.begin(name);
  try {
    return work();
  } finally {
    stopwatch?.end(name);
  }
}

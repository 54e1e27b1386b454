import { Profiler, summarize } from '../../../src/lab/profiler';

/** A profiler on a clock that only the test moves. */
export function bench(spanCostMs = 0) {
  let now = 1000;
  const heap = { MB: 0 };
  const gauges = () => ({ simulated: 100, drawn: 40, renderer: 'webgl' });
  const profiler = new Profiler({ clock: () => now, gauges, spanCostMs, heapMB: () => heap.MB });
  const pass = (ms: number) => void (now += ms);
  const section = (name: string, ms: number, inner = () => {}) => {
    profiler.begin(name);
    inner();
    pass(ms);
    profiler.end();
  };
  /** A frame with 1 ms of simulation around `movement`, 2 ms of drawing and 10 ms of idling. */
  const play = (movement?: number) => {
    section('simulation', 1, () => movement !== undefined && section('movement', movement));
    section('drawing', 2);
    pass(10);
    profiler.frame();
  };
  profiler.frame();
  return {
    profiler,
    heap,
    now: () => now,
    pass,
    section,
    play,
    report: () => summarize(profiler.recording()),
  };
}

import { spansOf, type Frame, type Section } from '../../lab/profiler';

/** Measuring a shorter span would cost about as much as the span did. */
const LEAST_MS = 0.1;
/** The browser keeps every measure until it is cleared. DevTools has its own copy by then. */
const MOST_KEPT = 2000;

/** Returns a function that writes a frame's spans as User Timing, which DevTools shows on a track of their own. */
export function userTiming(signal: AbortSignal): (frame: Frame, sections: readonly Section[]) => void {
  const names = new Set<string>();
  let kept = 0;
  function clear(): void {
    for (const name of names) performance.clearMeasures(name);
    kept = 0;
  }
  signal.addEventListener('abort', clear);
  return (frame, sections) => {
    if (kept > MOST_KEPT) clear();
    for (const { section, start, ms, label } of spansOf(frame, LEAST_MS)) {
      const { name } = sections[section];
      const detail = { devtools: { track: 'Underworld', tooltipText: label } };
      performance.measure(name, { start: frame.start + start, duration: ms, detail });
      names.add(name);
      kept++;
    }
  };
}

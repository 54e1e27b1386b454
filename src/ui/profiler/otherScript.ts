// Two ways of seeing script that runs in no span. A pulse finds any stall; Chromium names the script of long frames.
import { PULSE_MS, type Profiler } from '../../lab/profiler';
import { onFrame } from '../kit';

/** One of a long animation frame's `scripts`. */
interface ScriptTiming {
  startTime: number;
  duration: number;
  invoker: string;
  sourceURL: string;
  sourceFunctionName: string;
}

const LONG_FRAME = 'long-animation-frame';
const LONGEST_LABEL = 120;
/** A browser may hold timers back after one of these, until it has drawn the answer. */
const INPUTS = ['pointerdown', 'pointerup', 'pointermove', 'click', 'keydown', 'keyup', 'wheel', 'change'];

/** Built, all our files lie in this one's folder. */
const OUR_FOLDER = import.meta.url.replace(import.meta.env.DEV ? /src\/.*/ : /[^/]*$/, '');

function labelOf({ invoker, sourceURL, sourceFunctionName }: ScriptTiming): string {
  const parts = [sourceFunctionName, sourceURL.split('/').at(-1), invoker === sourceURL ? '' : invoker];
  return parts.filter(Boolean).join(' · ').slice(0, LONGEST_LABEL);
}

export function nameLongScripts(profiler: Profiler, signal: AbortSignal): void {
  if (!PerformanceObserver.supportedEntryTypes.includes(LONG_FRAME)) return;
  const observer = new PerformanceObserver((list) => {
    const frames = list.getEntries() as unknown as { scripts: ScriptTiming[] }[];
    for (const script of frames.flatMap(({ scripts }) => scripts)) {
      const isOurs = script.sourceURL.startsWith(OUR_FOLDER);
      profiler.attribute({ start: script.startTime, ms: script.duration, isOurs, label: labelOf(script) });
    }
  });
  observer.observe({ type: LONG_FRAME });
  signal.addEventListener('abort', () => observer.disconnect());
}

export function watchForStalls(profiler: Profiler, signal: AbortSignal): void {
  const pulse = (): void => profiler.pulse();
  const timer = setInterval(pulse, PULSE_MS);
  // An urgent task from a frame is the first to run once the browser has drawn it. A timer may come after a stall.
  const leave = onFrame(() => {
    if ('scheduler' in globalThis && 'postTask' in scheduler)
      void scheduler.postTask(pulse, { priority: 'user-blocking' });
    else setTimeout(pulse);
  });
  for (const type of INPUTS)
    addEventListener(type, () => profiler.lookAway(), { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    leave();
  });
}

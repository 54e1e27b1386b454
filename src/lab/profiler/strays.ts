import { addTime, PARTS, spansOf, type Frame, type Stray } from './frames';

/** A run of script, as a browser tells of it after a long frame. */
export interface Script {
  start: number;
  ms: number;
  isOurs: boolean;
  label: string;
}

const [HANDLERS, OUTSIDE] = [PARTS.indexOf('handlers'), PARTS.indexOf('outside')];
/** The page may be silent for this long without being stalled. */
export const STALL_MS = 16;
/** A script with less than this outside its spans has been accounted for. */
const LEAST_OWN_MS = 2;

type Interval = Pick<Stray, 'start' | 'ms'>;

function overlap(a: Interval, b: Interval): number {
  return Math.max(0, Math.min(a.start + a.ms, b.start + b.ms) - Math.max(a.start, b.start));
}

function add(frame: Frame, stray: Stray): void {
  frame.strays.push(stray);
  addTime(frame, stray.section, stray.ownMs);
  if (stray.section === HANDLERS) frame.scriptMs += stray.ownMs;
}

/** The page was held up by something that has no span, and as yet no name. */
export function addStall(frame: Frame, start: number, ms: number): void {
  add(frame, { section: OUTSIDE, start, ms, ownMs: ms });
}

/** Puts a named script in place of the stalls that it caused, or of its part of them. */
export function addScript(frame: Frame, script: Script): void {
  const run = { start: script.start - frame.start, ms: script.ms };
  const spans = spansOf(frame).filter(({ depth }) => depth === 0);
  const ownMs = spans.reduce((left, span) => left - overlap(span, run), run.ms);
  if (ownMs < LEAST_OWN_MS) return;
  const caused = frame.strays.filter((stray) => stray.label === undefined && overlap(stray, run) > 0);
  frame.strays = frame.strays.filter((stray) => !caused.includes(stray));
  for (const { start, ms } of caused) {
    addTime(frame, OUTSIDE, -ms);
    const end = run.start + run.ms;
    if (run.start - start > STALL_MS) addStall(frame, start, run.start - start);
    if (start + ms - end > STALL_MS) addStall(frame, end, start + ms - end);
  }
  add(frame, { ...run, section: script.isOurs ? HANDLERS : OUTSIDE, ownMs, label: script.label });
}

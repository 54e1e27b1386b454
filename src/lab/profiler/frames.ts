/** What a measurement was made with. Two that differ in any of these may not be alike. */
export interface Setup {
  seed?: number;
  preset?: string;
  draw?: string;
  /** The hash of the player's game that is the scenario. */
  from?: string;
  detail?: string;
  version?: string;
  machine?: string;
  window?: string;
}

/** What the picture and the world look like now. Read when a recording is taken, never within a frame. */
export interface Gauges extends Setup {
  /** Transports in the world. */
  simulated: number;
  /** Transports drawn one by one. */
  drawn: number;
  renderer: string;
  drawCalls?: number;
  entities?: number;
  heapMB?: number;
  gpuMs?: number;
  /** Game time passed over game time asked for: below 1, the simulation has been slowed. */
  pace?: number;
}

/**
 * The kinds of work. One that runs inside another, as a save does inside a command, is taken out of that one's time,
 * so that ours add up to the script's. `handlers` is whatever else of ours the browser names; `outside` is not ours.
 */
export const PARTS = [
  'command',
  'save',
  'ui',
  'scene',
  'tweens',
  'painting',
  'uploads',
  'drawing',
  'sound',
  'handlers',
  'outside',
  'profiler',
  'simulation',
] as const;

/** A row of the report: a part, or something within one, such as a system. */
export interface Section {
  readonly name: string;
  readonly within?: string;
}

/** One run of a section. Times are milliseconds, from the start of its frame. */
export interface Span {
  section: number;
  depth: number;
  start: number;
  ms: number;
  label?: string;
}

/** Script that ran in no span. It is only found afterwards, and may have had spans inside it. */
export interface Stray extends Omit<Span, 'depth'> {
  /** Without those spans. */
  ownMs: number;
}

/** From one call of `frame()` to the next, so it includes what the browser did between them. */
export interface Frame {
  start: number;
  ms: number;
  /** The part of it spent in our own code. */
  scriptMs: number;
  /** Milliseconds by section; -1 or missing where the section did not run. */
  totals: number[];
  /** Spans run. */
  spanCount: number;
  /** Spans kept. `packed` may hold stale ones beyond this count. */
  keptCount: number;
  /** Each kept span's section, depth, start and length. */
  packed: number[];
  /** By a span's place in `packed`. */
  labels: Map<number, string>;
  strays: Stray[];
  /** How far the heap fell during it, which only a garbage collection does. */
  collectedMB: number;
}

export interface Recording {
  readonly sections: readonly Section[];
  /** Oldest first. They are reused as recording goes on: clone a recording to keep it. */
  readonly frames: readonly Frame[];
  readonly gauges: Gauges;
  readonly spanCostMs: number;
}

const SPAN_NUMBERS = 4;
const NOT_RUN = -1;

/** An empty frame, made of an old one where there is one. */
export function freshFrame(start: number, old?: Frame): Frame {
  const frame = old ?? { totals: [] as number[], packed: [], labels: new Map<number, string>(), strays: [] };
  frame.totals.fill(NOT_RUN);
  frame.labels.clear();
  frame.strays.length = 0;
  return Object.assign(frame, { start, ms: 0, scriptMs: 0, spanCount: 0, keptCount: 0, collectedMB: 0 });
}

export function addTime({ totals }: Frame, section: number, ms: number): void {
  while (totals.length <= section) totals.push(NOT_RUN);
  totals[section] = Math.max(0, Math.max(0, totals[section]) + ms);
}

export function keepSpan(frame: Frame, { section, depth, start, ms, label }: Span): void {
  const at = SPAN_NUMBERS * frame.keptCount++;
  frame.packed[at] = section;
  frame.packed[at + 1] = depth;
  frame.packed[at + 2] = start;
  frame.packed[at + 3] = ms;
  if (label !== undefined) frame.labels.set(at, label);
}

/** A frame's own spans, outer before inner and early before late. */
export function spansOf({ packed, keptCount, labels }: Frame, leastMs = 0): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < SPAN_NUMBERS * keptCount; at += SPAN_NUMBERS) {
    const [start, ms] = [packed[at + 2], packed[at + 3]];
    if (ms >= leastMs)
      spans.push({ section: packed[at], depth: packed[at + 1], start, ms, label: labels.get(at) });
  }
  return spans.sort((a, b) => a.start - b.start || a.depth - b.depth);
}

/** Spans that were counted in the totals, but found no room to be kept one by one. */
export function droppedSpans(frame: Frame): number {
  return frame.spanCount - frame.keptCount;
}

/** What is left of a frame after all script: layout, compositing, waiting for pixels, or idling. */
export function browserMs(frame: Frame, { sections }: Recording): number {
  const outside = frame.totals[sections.findIndex(({ name }) => name === 'outside')] ?? 0;
  return Math.max(0, frame.ms - frame.scriptMs - Math.max(0, outside));
}

export function worstFrame({ frames }: Recording): Frame | undefined {
  return frames.reduce<Frame | undefined>(
    (worst, frame) => (!worst || frame.ms > worst.ms ? frame : worst),
    undefined,
  );
}

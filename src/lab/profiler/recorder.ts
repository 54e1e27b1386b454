/** What the picture and the world look like now. Read when a recording is taken, never within a frame. */
export interface Gauges {
  /** Transports in the world. */
  simulated: number;
  /** Transports drawn one by one. */
  drawn: number;
  renderer: string;
  drawCalls?: number;
  entities?: number;
  heapMB?: number;
  gpuMs?: number;
  detail?: string;
  /** Game time passed over game time asked for: below 1, the simulation has been slowed. */
  pace?: number;
}

/** A named part of a frame: a system, the tweens, drawing. */
export interface Section {
  readonly name: string;
  /** The section that was open when this one first ran. */
  readonly within?: string;
}

/** One run of a section. Times are milliseconds, from the start of its frame. */
export interface Span {
  section: number;
  depth: number;
  start: number;
  ms: number;
}

/** From one call of `frame()` to the next, so it includes what the browser did between them. */
export interface Frame {
  start: number;
  ms: number;
  /** The part of it spent in any section. */
  scriptMs: number;
  /** Milliseconds by section; -1 or missing where the section did not run. */
  totals: number[];
  /** Spans run. */
  spanCount: number;
  /** Spans kept, `MAX_SPANS` at most. `spans` may hold stale ones beyond this count. */
  keptCount: number;
  spans: Span[];
}

export interface Recording {
  readonly sections: readonly Section[];
  /** Oldest first. They are reused as recording goes on: clone a recording to keep it. */
  readonly frames: readonly Frame[];
  readonly gauges: Gauges;
  readonly spanCostMs: number;
}

interface ProfilerOptions {
  /** Milliseconds. */
  clock: () => number;
  gauges: () => Gauges;
  /** What one `begin` and `end` cost together, for the profiler's account of itself. */
  spanCostMs?: number;
}

/** Ten seconds at 60 frames a second. */
const DEFAULT_FRAMES = 600;
/** A frame that catches up a thousand ticks still counts them all, but does not keep each. */
export const MAX_SPANS = 256;
/** Of those, this many are saved for outermost sections, which end after all that is inside them. */
const OUTER_SPANS = 16;
const NOT_RUN = -1;

/** Times nested sections, frame by frame, in a ring that allocates nothing once it is full. */
export class Profiler {
  private readonly sections: Section[] = [];
  private readonly indexOf = new Map<string, number>();
  private readonly open: Span[] = [];
  private depth = 0;
  private ring: Frame[] = [];
  private capacity = DEFAULT_FRAMES;
  private finished = 0;
  private current: Frame | undefined;

  constructor(private readonly options: ProfilerOptions) {}

  /** Ends one frame and starts the next. Call it first in every animation frame. */
  frame(): void {
    const now = this.options.clock();
    if (this.current) {
      this.current.ms = now - this.current.start;
      this.finished++;
    }
    const frame = (this.ring[this.slot(this.finished)] ??= emptyFrame());
    frame.start = now;
    frame.scriptMs = frame.spanCount = frame.keptCount = 0;
    frame.totals.fill(NOT_RUN);
    this.current = frame;
    // A section that threw never ended.
    this.depth = 0;
  }

  begin(name: string): void {
    if (!this.current) return;
    const span = (this.open[this.depth] ??= emptySpan());
    span.section = this.indexOf.get(name) ?? this.addSection(name);
    span.depth = this.depth++;
    span.start = this.options.clock() - this.current.start;
  }

  end(): void {
    const frame = this.current;
    if (!frame || this.depth === 0) return;
    const span = this.open[--this.depth];
    span.ms = this.options.clock() - frame.start - span.start;
    while (frame.totals.length <= span.section) frame.totals.push(NOT_RUN);
    frame.totals[span.section] = Math.max(0, frame.totals[span.section]) + span.ms;
    if (span.depth === 0) frame.scriptMs += span.ms;
    const room = span.depth === 0 ? MAX_SPANS : MAX_SPANS - OUTER_SPANS;
    if (frame.keptCount < room) Object.assign((frame.spans[frame.keptCount++] ??= emptySpan()), span);
    frame.spanCount++;
  }

  /** Drops the frame in progress, as when a hidden tab has stretched it. */
  discardFrame(): void {
    this.current = undefined;
  }

  /** Forgets every frame, and from now on keeps the latest `frames`. */
  restart(frames: number = DEFAULT_FRAMES): void {
    this.capacity = frames;
    this.ring = [];
    this.finished = 0;
    this.discardFrame();
  }

  recording(): Recording {
    const count = Math.min(this.finished, this.capacity);
    const frames = Array.from(
      { length: count },
      (_, index) => this.ring[this.slot(this.finished - count + index)],
    );
    const { gauges, spanCostMs = 0 } = this.options;
    return { sections: this.sections, frames, gauges: gauges(), spanCostMs };
  }

  /** The ring has one slot more than it keeps, for the frame in progress. */
  private slot(frameNumber: number): number {
    return frameNumber % (this.capacity + 1);
  }

  private addSection(name: string): number {
    const within = this.depth > 0 ? this.sections[this.open[this.depth - 1].section].name : undefined;
    this.indexOf.set(name, this.sections.length);
    return this.sections.push({ name, within }) - 1;
  }
}

function emptyFrame(): Frame {
  return { start: 0, ms: 0, scriptMs: 0, totals: [], spanCount: 0, keptCount: 0, spans: [] };
}

function emptySpan(): Span {
  return { section: 0, depth: 0, start: 0, ms: 0 };
}

/** A frame's own spans, outer before inner and early before late. */
export function spansOf(frame: Frame): Span[] {
  return frame.spans.slice(0, frame.keptCount).sort((a, b) => a.start - b.start || a.depth - b.depth);
}

export function worstFrame({ frames }: Recording): Frame | undefined {
  return frames.reduce<Frame | undefined>(
    (worst, frame) => (!worst || frame.ms > worst.ms ? frame : worst),
    undefined,
  );
}

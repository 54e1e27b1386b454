import {
  addTime,
  freshFrame,
  keepSpan,
  PARTS,
  type Frame,
  type Gauges,
  type Recording,
  type Section,
  type Span,
} from './frames';
import { addScript, addStall, STALL_MS, type Script } from './strays';

interface ProfilerOptions {
  /** Milliseconds. */
  clock: () => number;
  gauges: () => Gauges;
  /** What one `begin` and `end` cost together, for the profiler's account of itself. */
  spanCostMs?: number;
  heapMB?: () => number | undefined;
  /** Hears of each frame as the next begins, and is timed as the profiler's own work. */
  onFrame?: (finished: Frame, sections: readonly Section[]) => void;
}

interface OpenSpan extends Span {
  name: string;
  /** The time of the parts that have run inside it. */
  lentMs: number;
}

/** Ten seconds at 60 frames a second. */
const DEFAULT_FRAMES = 600;
/** A frame that catches up a thousand ticks still counts them all, but keeps only so many. Parts have twice the room. */
export const MAX_SPANS = 4096;
/** How often `pulse` is to be called. */
export const PULSE_MS = 4;
/** The heap's figure wavers by less than this without a collection. */
const LEAST_COLLECTED_MB = 0.5;

/** Times nested sections, frame by frame, in a ring of frames that are used again and again. */
export class Profiler {
  private readonly sections: Section[] = PARTS.map((name) => ({ name }));
  private readonly parts = new Map<string, number>(PARTS.map((name, index) => [name, index]));
  /** For each section, those within it. */
  private readonly children: Map<string, number>[] = [];
  private readonly open: OpenSpan[] = [];
  private depth = 0;
  private ring: Frame[] = [];
  private capacity = DEFAULT_FRAMES;
  private finished = 0;
  private current: Frame | undefined;
  private heapMB = 0;
  /** When the page was last known to be free. Infinity while the browser may be busy with its own work. */
  private freeAt = Infinity;

  constructor(private readonly options: ProfilerOptions) {}

  /** Ends one frame and starts the next. Call it first in every animation frame. */
  frame(): void {
    const { clock, heapMB, onFrame } = this.options;
    const [now, last] = [clock(), this.current];
    this.noticeStall(now);
    this.lookAway();
    if (last) {
      last.ms = now - last.start;
      this.finished++;
    }
    const slot = this.slot(this.finished);
    this.current = this.ring[slot] = freshFrame(now, this.ring[slot]);
    // A section that threw never ended.
    this.depth = 0;
    if (!onFrame && !heapMB) return;
    this.begin('profiler');
    const before = this.heapMB;
    this.heapMB = heapMB?.() ?? 0;
    if (last && before - this.heapMB >= LEAST_COLLECTED_MB) last.collectedMB = before - this.heapMB;
    if (last) onFrame?.(last, this.sections);
    this.end();
  }

  begin(name: string, label?: string): void {
    if (!this.current) return;
    const now = this.options.clock();
    if (this.depth === 0) this.noticeStall(now);
    const span = (this.open[this.depth] ??= { name, section: 0, depth: 0, start: 0, ms: 0, lentMs: 0 });
    span.name = name;
    span.label = label;
    span.section = this.sectionOf(name);
    span.depth = this.depth++;
    span.start = now - this.current.start;
    span.lentMs = 0;
  }

  /** Ends the innermost section, or the one named and any that threw inside it. */
  end(name?: string): void {
    let depth = this.depth - 1;
    while (depth >= 0 && name !== undefined && this.open[depth].name !== name) depth--;
    if (!this.current || depth < 0) return;
    const now = this.options.clock();
    while (this.depth > depth) this.close(this.open[--this.depth], this.current, now);
    if (depth === 0 && this.freeAt < Infinity) this.freeAt = now;
  }

  /** Says that the page is free. A long silence between two pulses, in no span, was a stall. */
  pulse(): void {
    const now = this.options.clock();
    this.noticeStall(now);
    this.freeAt = now;
  }

  /** Until the next pulse, a silence means nothing. */
  lookAway(): void {
    this.freeAt = Infinity;
  }

  /** Adds a script that the browser has named to the frame in which it ran. */
  attribute(script: Script): void {
    const middle = script.start + script.ms / 2;
    const frame = [...this.frames(), this.current].findLast((each) => each && each.start <= middle);
    if (frame && (frame === this.current || middle < frame.start + frame.ms)) addScript(frame, script);
  }

  /** Drops the frame in progress, as when a hidden tab has stretched it. */
  discardFrame(): void {
    this.current = undefined;
  }

  /** Forgets every frame, and from now on keeps the latest `frames`. */
  restart(frames: number = DEFAULT_FRAMES): void {
    if (!Number.isSafeInteger(frames) || frames < 1)
      throw new RangeError(`frames must be a whole number from 1, not ${String(frames)}.`);
    this.capacity = frames;
    this.ring = [];
    this.finished = 0;
    this.discardFrame();
  }

  recording(): Recording {
    const { gauges, spanCostMs = 0 } = this.options;
    return { sections: this.sections, frames: this.frames(), gauges: gauges(), spanCostMs };
  }

  private frames(): Frame[] {
    const count = Math.min(this.finished, this.capacity);
    return Array.from({ length: count }, (_, index) => this.ring[this.slot(this.finished - count + index)]);
  }

  /** The ring has one slot more than it keeps, for the frame in progress. */
  private slot(frameNumber: number): number {
    return frameNumber % (this.capacity + 1);
  }

  private close(span: OpenSpan, frame: Frame, now: number): void {
    const isPart = this.isPart(span);
    span.ms = now - frame.start - span.start;
    addTime(frame, span.section, span.ms - span.lentMs);
    for (let outer = span.depth - 1; isPart && outer >= 0; outer--) {
      this.open[outer].lentMs += span.ms;
      if (this.isPart(this.open[outer])) break;
    }
    if (span.depth === 0) frame.scriptMs += span.ms;
    if (frame.keptCount < (isPart ? 2 : 1) * MAX_SPANS) keepSpan(frame, span);
    frame.spanCount++;
  }

  private isPart({ section }: Span): boolean {
    return this.sections[section].within === undefined;
  }

  /** It began at some time before the pulse that was due, so half that wait is taken off. */
  private noticeStall(now: number): void {
    const began = this.freeAt + PULSE_MS / 2;
    if (this.current && now - this.freeAt > STALL_MS)
      addStall(this.current, began - this.current.start, now - began);
  }

  /** A system goes by its own name in a tick, and anywhere else by a path, such as `command/dice`. */
  private sectionOf(name: string): number {
    const part = this.parts.get(name);
    if (part !== undefined) return part;
    const parent = this.depth > 0 ? this.open[this.depth - 1].section : undefined;
    const known = parent === undefined ? this.parts : (this.children[parent] ??= new Map());
    if (!known.has(name)) {
      const within = parent === undefined ? undefined : this.sections[parent].name;
      const path = within === undefined || within === 'simulation' ? name : `${within}/${name}`;
      known.set(name, this.sections.push({ name: path, within }) - 1);
    }
    return known.get(name)!;
  }
}

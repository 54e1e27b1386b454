import type { Gauges, Recording, Section } from './recorder';

/** Milliseconds. */
export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
  max: number;
}

/** The percentiles are of the frames in which the section ran: a system runs only in frames that hold a tick. */
export interface SectionReport extends Percentiles {
  /** Over every frame, so that the sections add up to the script's time. */
  mean: number;
  within?: string;
}

export interface Report extends Gauges {
  frames: number;
  fps: number;
  frameMs: Percentiles;
  /** The time in our own code; the rest of a frame is the browser's, or idle. */
  scriptMs: Percentiles;
  /** Each section is followed by those within it. */
  systems: Record<string, SectionReport>;
  /** What measuring, and showing the overlay, add to a frame. */
  overheadMs: number;
}

export const PERCENTILES = ['p50', 'p95', 'p99', 'max'] as const;

/** The section in which the overlay times itself. */
export const OVERLAY_SECTION = 'profiler';

/** To the microsecond, which is finer than any browser's clock. */
export function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** By nearest rank, so each is a time that some frame really took. */
function percentiles(values: readonly number[]): Percentiles {
  const sorted = Float64Array.from(values).sort();
  const at = (percent: number): number =>
    rounded(sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0);
  return { p50: at(50), p95: at(95), p99: at(99), max: at(100) };
}

function asTree(sections: readonly Section[], within?: string): Section[] {
  return sections
    .filter((section) => section.within === within)
    .flatMap((section) => [section, ...asTree(sections, section.name)]);
}

function sectionReports({ sections, frames }: Recording): Record<string, SectionReport> {
  const entries = asTree(sections).map((section): [string, SectionReport] => {
    const index = sections.indexOf(section);
    const times = frames.map((frame) => frame.totals[index]).filter((ms) => ms >= 0);
    const mean = rounded(sum(times) / Math.max(1, frames.length));
    return [section.name, { ...percentiles(times), mean, within: section.within }];
  });
  return Object.fromEntries(entries);
}

export function summarize(recording: Recording): Report {
  const { frames, gauges, spanCostMs } = recording;
  const frameTimes = frames.map((frame) => frame.ms);
  const systems = sectionReports(recording);
  const spansPerFrame = sum(frames.map((frame) => frame.spanCount)) / Math.max(1, frames.length);
  return {
    ...gauges,
    frames: frames.length,
    fps: sum(frameTimes) > 0 ? rounded((1000 * frames.length) / sum(frameTimes)) : 0,
    frameMs: percentiles(frameTimes),
    scriptMs: percentiles(frames.map((frame) => frame.scriptMs)),
    systems,
    overheadMs: rounded(spansPerFrame * spanCostMs + (systems[OVERLAY_SECTION]?.mean ?? 0)),
  };
}

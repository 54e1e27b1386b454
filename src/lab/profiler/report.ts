import { median, middleOf, rangeOf, rounded, sum } from '../statistics';
import { droppedSpans, PARTS, type Gauges, type Recording, type Section } from './frames';

/** Milliseconds. The percentiles are of the frames in which a thing ran, and the mean is over every frame. */
export interface Times {
  p50: number;
  p95: number;
  p99: number;
  max: number;
  mean: number;
}

export interface SectionReport extends Times {
  within?: string;
}

/** What the sheet shows. */
export interface Summary extends Gauges {
  frames: number;
  fps: number;
  frameMs: Times;
  /** The time in our own code; the rest of a frame is other script's, the browser's, or idle. */
  scriptMs: Times;
  /** Each section is followed by those within it. */
  systems: Record<string, SectionReport>;
  /** How much of the script's mean is measuring, and showing the overlay. */
  overheadMs: number;
  /** Frames in which garbage was collected. */
  collections: number;
  droppedSpans: number;
}

/** How far each figure moved while nothing was changed. A row that ran too seldom to tell is left out. */
export interface Spread {
  fps: number;
  rows: Record<string, Times>;
}

export interface Report extends Summary {
  /** The mean frame of each run, in milliseconds. */
  samples: number[];
  spread?: Spread;
}

export const PERCENTILES = ['p50', 'p95', 'p99', 'max'] as const;
export const FIGURES = [...PERCENTILES, 'mean'] as const;

/** A recording is cut into this many stretches, to see how steady it is. */
const STRETCHES = 5;
const LEAST_STRETCHES = 3;
const LEAST_FRAMES_EACH = 3;

/** By nearest rank, so each is a time that some frame really took. */
function timesOf(values: readonly number[], frames: number): Times {
  const sorted = Float64Array.from(values).sort();
  const at = (percent: number): number =>
    rounded(sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0);
  const mean = rounded(sum(values) / Math.max(1, frames));
  return { p50: at(50), p95: at(95), p99: at(99), max: at(100), mean };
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
    return [section.name, { ...timesOf(times, frames.length), within: section.within }];
  });
  return Object.fromEntries(entries);
}

/** A span's cost is an estimate, but it lies inside the script's time and can never be more. */
function overheadOf({ frames, spanCostMs }: Recording): number {
  const own = PARTS.indexOf('profiler');
  const each = frames.map(({ spanCount, totals, scriptMs }) =>
    Math.min(scriptMs, spanCount * spanCostMs + Math.max(0, totals[own] ?? 0)),
  );
  return timesOf(each, frames.length).mean;
}

export function summarize(recording: Recording): Summary {
  const { frames, gauges } = recording;
  const frameTimes = frames.map((frame) => frame.ms);
  const scriptTimes = frames.map((frame) => frame.scriptMs);
  return {
    ...gauges,
    frames: frames.length,
    fps: sum(frameTimes) > 0 ? rounded((1000 * frames.length) / sum(frameTimes)) : 0,
    frameMs: timesOf(frameTimes, frames.length),
    scriptMs: timesOf(scriptTimes, frames.length),
    systems: sectionReports(recording),
    overheadMs: overheadOf(recording),
    collections: frames.filter((frame) => frame.collectedMB > 0).length,
    droppedSpans: sum(frames.map(droppedSpans)),
  };
}

/** The frame, the script and every section, by name. */
export function rowsOf<Row>(of: {
  frameMs: Row;
  scriptMs?: Row;
  systems: Record<string, Row>;
}): Map<string, Row | undefined> {
  return new Map([['frame', of.frameMs], ['script', of.scriptMs], ...Object.entries(of.systems)]);
}

function spreadOf(summaries: readonly Summary[], least: number): Spread {
  const all = summaries.map((summary) => rowsOf<Times>(summary));
  const rows = [...all[0].keys()].flatMap((name) => {
    const ran = all.flatMap((each) => each.get(name) ?? []).filter((times) => times.max > 0);
    const ranges = FIGURES.map((figure) => [figure, rounded(rangeOf(ran.map((times) => times[figure])))]);
    return ran.length < least ? [] : [[name, Object.fromEntries(ranges) as Times]];
  });
  return { fps: rounded(rangeOf(summaries.map(({ fps }) => fps))), rows: Object.fromEntries(rows) };
}

/** All that is exported: the summary, and the spread between the stretches of the recording. */
export function reportOf(recording: Recording): Report {
  const summary = summarize(recording);
  const report = { ...summary, samples: [summary.frameMs.mean] };
  const each = recording.frames.length / STRETCHES;
  if (each < LEAST_FRAMES_EACH) return report;
  const stretches = Array.from({ length: STRETCHES }, (_, nth) =>
    summarize({ ...recording, frames: recording.frames.slice(nth * each, (nth + 1) * each) }),
  );
  return { ...report, spread: spreadOf(stretches, LEAST_STRETCHES) };
}

/** Several runs as one: the middle one, with the median frame rate, and the wider of its own spread and theirs. */
export function medianReport(runs: readonly Report[]): Report {
  if (runs.length === 1) return runs[0];
  const samples = runs.map(({ frameMs }) => frameMs.mean);
  const middle = middleOf(runs, ({ frameMs }) => frameMs.mean);
  const spread = spreadOf(runs, 2);
  spread.fps = Math.max(spread.fps, middle.spread?.fps ?? 0);
  for (const [name, times] of Object.entries(spread.rows))
    for (const figure of FIGURES)
      times[figure] = Math.max(times[figure], middle.spread?.rows[name]?.[figure] ?? 0);
  const frameMs = { ...middle.frameMs, mean: rounded(median(samples)) };
  return { ...middle, fps: rounded(1000 / frameMs.mean), frameMs, samples, spread };
}

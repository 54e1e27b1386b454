import type { Summary } from './profiler';
import { MOST_TRANSPORTS } from './settings';
import { rounded, sum } from './statistics';

/** Where a frame's time goes. `browser` is all that is no script: without a GPU, mostly pixels. */
const COSTS = {
  simulation: ['simulation'],
  drawing: ['scene', 'tweens', 'painting', 'uploads', 'drawing'],
  interface: ['ui', 'command', 'save', 'sound', 'handlers', 'profiler'],
  outside: ['outside'],
};
type Cost = keyof typeof COSTS | 'browser';

/** One measurement of one count. */
export interface Sample {
  transports: number;
  drawn: number;
  detail?: string;
  fps: number;
  /** Game time passed over time asked for: frames bought by slowing the simulation do not count. */
  pace: number;
  /** The mean frame, and what it was spent on. */
  frameMs: number;
  costs: Record<Cost, number>;
  held: boolean;
}

/** The search for the most transports that hold a frame rate: up by fours, then by halves between pass and fail. */
export interface Search {
  fps: number;
  /** The highest count that held, or 0, and the lowest that did not. */
  passed: number;
  failed: number | null;
  /** The count to measure now. Null once the search is over, and `passed` is the answer. */
  trying: number | null;
  samples: readonly Sample[];
}

const FIRST = 1000;
const RAMP = 4;
/** It stops when the failing count is within this factor of the passing one. */
const CLOSE = 1.25;
/** A screen of 60 Hz gives 59.9 frames, and one dropped frame is no failure. */
const ALLOWANCE = 0.95;
/** A count fails when two samples running fail and agree to within this factor, or when three fail. */
const AGREEING = 1.15;
const MOST_TRIES = 3;

export function beginSearch(fps: number): Search {
  return { fps, passed: 0, failed: null, trying: FIRST, samples: [] };
}

function nextCount(passed: number, failed: number | null): number | null {
  if (failed === null) return passed < MOST_TRANSPORTS ? Math.min(MOST_TRANSPORTS, passed * RAMP) : null;
  if (passed === 0) return failed > 1 ? 1 : null;
  const between = Number(Math.round(Math.sqrt(passed * failed)).toPrecision(2));
  return failed > passed * CLOSE && between > passed && between < failed ? between : null;
}

export type Measured = Pick<Summary, 'fps' | 'pace' | 'drawn' | 'detail'> & {
  systems: Partial<Record<string, { mean: number }>>;
};

function sampleOf(search: Search, { fps, pace = 1, drawn, detail, systems }: Measured): Sample {
  const frameMs = fps > 0 ? rounded(1000 / fps) : 0;
  const scripts = Object.entries(COSTS).map(([cost, rows]): [string, number] => [
    cost,
    rounded(sum(rows.map((row) => systems[row]?.mean ?? 0))),
  ]);
  const browser = rounded(Math.max(0, frameMs - sum(scripts.map(([, ms]) => ms))));
  const costs = { ...Object.fromEntries(scripts), browser } as Sample['costs'];
  const held = fps >= search.fps * ALLOWANCE && pace >= ALLOWANCE;
  return { transports: search.trying!, drawn, detail, fps, pace: rounded(pace), frameMs, costs, held };
}

function isSureToFail(tries: readonly Sample[]): boolean {
  const rates = tries.slice(-2).map(({ fps, pace }) => fps * pace);
  return (
    tries.length >= MOST_TRIES || (tries.length > 1 && Math.max(...rates) <= Math.min(...rates) * AGREEING)
  );
}

export function advanceSearch(search: Search, measured: Measured): Search {
  const sample = sampleOf(search, measured);
  const samples = [...search.samples, sample];
  if (!sample.held && !isSureToFail(samples.filter(({ transports }) => transports === sample.transports)))
    return { ...search, samples };
  const passed = sample.held ? sample.transports : search.passed;
  const failed = sample.held ? search.failed : sample.transports;
  return { fps: search.fps, passed, failed, trying: nextCount(passed, failed), samples };
}

/** `screen` is a frame rate that even one transport misses while our script has time to spare. */
export type Bottleneck = { cause: Cost | 'screen'; ms: number; sample: Sample };

/** What held back the best sample of the lowest count that failed. Null while none has. */
export function bottleneckOf({ fps, passed, failed, samples }: Search): Bottleneck | null {
  const [sample] = samples.filter(({ transports }) => transports === failed).sort((a, b) => b.fps - a.fps);
  if (!sample) return null;
  const [[largest]] = (Object.entries(sample.costs) as [Cost, number][]).sort(([, a], [, b]) => b - a);
  // With frames to spare, only the simulation's share of each can have been what fell short.
  const cost = sample.fps >= fps * ALLOWANCE ? 'simulation' : largest;
  return { cause: cost === 'browser' && passed === 0 ? 'screen' : cost, ms: sample.costs[cost], sample };
}

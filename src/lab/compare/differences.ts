import { rowsOf, type Times } from '../profiler/report';
import { median, rangeOf } from '../statistics';
import { isProfile, type ProfileRun, type Run } from './read';

const SETUP = [
  'transports',
  'simulated',
  'seconds',
  'seed',
  'preset',
  'from',
  'draw',
  'detail',
  'renderer',
  'window',
  'version',
  'machine',
] as const;

/** Something that two runs were not made alike in. */
export interface Mismatch {
  name: (typeof SETUP)[number];
  before: string | number | null;
  after: string | number | null;
}

export function mismatches(...runs: [before: Run, after: Run]): Mismatch[] {
  return SETUP.flatMap((name) => {
    const [before, after] = runs.map(
      (run: Partial<Record<typeof name, string | number>>) => run[name] ?? null,
    );
    return before === after ? [] : [{ name, before, after }];
  });
}

export interface Difference {
  name: string;
  before?: number;
  after?: number;
  /** As a share of `before`; missing where that is nothing. */
  change?: number;
  /** The wider of the two runs' spreads; missing where neither has one. */
  spread?: number;
  verdict: 'better' | 'worse' | 'same';
}

interface Figure {
  value?: number;
  spread?: number;
}

/** `least` gives the smallest change worth marking, which is never less than the spread. */
function difference(name: string, a: Figure, b: Figure, least: (before: number) => number): Difference {
  const [before, after] = [a.value, b.value];
  if (before === undefined || after === undefined) return { name, before, after, verdict: 'same' };
  const spread = (a.spread ?? b.spread) === undefined ? undefined : Math.max(a.spread ?? 0, b.spread ?? 0);
  const isNoise = Math.abs(after - before) <= Math.max(spread ?? 0, least(before));
  const isBetter = name === 'fps' ? after > before : after < before;
  const verdict = isNoise ? 'same' : isBetter ? 'better' : 'worse';
  return { name, before, after, change: before > 0 ? after / before - 1 : undefined, spread, verdict };
}

/** However steady two runs were, a smaller change than this is within the grain of a browser's clock. */
const GRAIN = { share: 0.05, ms: 0.1 };

/** The frame rate, then one figure of the frame, the script and every section. With no spread to go by, a row is not marked. */
export function differences(before: ProfileRun, after: ProfileRun, figure: keyof Times): Difference[] {
  function row(name: string, of: (run: ProfileRun) => Figure): Difference {
    const [a, b] = [of(before), of(after)];
    const isKnown = (a.spread ?? b.spread) !== undefined;
    return difference(name, a, b, (value) => (isKnown ? Math.max(GRAIN.ms, value * GRAIN.share) : Infinity));
  }
  const names = new Set([...rowsOf(before).keys(), ...rowsOf(after).keys()]);
  return [
    row('fps', (run) => ({ value: run.fps, spread: run.spread?.fps })),
    ...[...names].map((name) =>
      row(name, (run) => ({
        value: rowsOf(run).get(name)?.[figure],
        spread: run.spread?.rows[name]?.[figure],
      })),
    ),
  ];
}

function headlineOf(run: Run): Figure {
  const { samples = [] } = run;
  if (samples.length > 1) return { value: median(samples), spread: rangeOf(samples) };
  if (!isProfile(run)) return { value: run.nsPerTurn };
  return { value: 1000 / run.fps, spread: run.spread?.rows.frame?.mean };
}

/** The one figure that a pipeline is gated on: a turn's nanoseconds, or a mean frame's milliseconds. */
export function headline(before: Run, after: Run, allowedShare: number): Difference {
  const name = isProfile(before) ? 'frameMs' : 'nsPerTurn';
  return difference(name, headlineOf(before), headlineOf(after), (value) => value * allowedShare);
}

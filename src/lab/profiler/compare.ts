import { z } from 'zod';
import { fill, t, type Text } from '../../data/text';
import type { Percentiles } from './report';

export const MAX_REPORT_BYTES = 1024 * 1024;
const MAX_SECTIONS = 100;

export const REPORT_PROBLEMS = {
  tooLarge: t('文件超过 1 MB，不会是性能报告。', 'The file is over 1 MB, so it is not a report.'),
  notJson: t('文件不是 JSON，或者不完整。', 'The file is not JSON, or is cut short.'),
  trace: t('这是时间线文件：请用 Perfetto 打开。', 'That is a trace: open it in Perfetto.'),
  several: t(
    '文件里有多次测量：请每次只测一个数量。',
    'The file holds several runs: profile one count at a time.',
  ),
  field: t('这不是性能报告：{field} 缺失或有误。', 'That is not a report: {field} is missing or wrong.'),
};

const amount = z.number().nonnegative();
const percentiles = z.object({ p50: amount, p95: amount, p99: amount, max: amount });

/** The least that a report holds. */
const comparable = z.object({
  simulated: amount,
  drawn: amount,
  renderer: z.string().max(200),
  fps: amount,
  frameMs: percentiles,
  scriptMs: percentiles.optional(),
  systems: z.record(z.string().max(60), percentiles).refine((all) => Object.keys(all).length <= MAX_SECTIONS),
});

export type Comparable = z.infer<typeof comparable>;
export type Reading = { ok: true; report: Comparable } | { ok: false; problem: Text };

/** Reads an exported report, or the output of `underworld profile --json`. */
export function readReport(text: string): Reading {
  if (text.length > MAX_REPORT_BYTES) return { ok: false, problem: REPORT_PROBLEMS.tooLarge };
  let value: unknown;
  try {
    // Trimming also drops a byte-order mark.
    value = JSON.parse(text.trim());
  } catch {
    return { ok: false, problem: REPORT_PROBLEMS.notJson };
  }
  const parsed = comparable.safeParse(value);
  if (parsed.success) return { ok: true, report: parsed.data };
  if ('traceEvents' in Object(value)) return { ok: false, problem: REPORT_PROBLEMS.trace };
  if ('runs' in Object(value)) return { ok: false, problem: REPORT_PROBLEMS.several };
  const field = parsed.error.issues[0].path.join('.').slice(0, 80) || 'fps';
  return { ok: false, problem: fill(REPORT_PROBLEMS.field, { field }) };
}

export interface Difference {
  name: string;
  before?: number;
  after?: number;
  /** As a share of `before`; missing where that is nothing. */
  change?: number;
  verdict: 'better' | 'worse' | 'same';
}

/** Smaller changes than these are within the noise of a run and the grain of a browser's clock. */
const NOISE = { share: 0.05, amount: 0.1 };

function difference(name: string, before: number | undefined, after: number | undefined): Difference {
  if (before === undefined || after === undefined) return { name, before, after, verdict: 'same' };
  const change = before > 0 ? after / before - 1 : undefined;
  const isNoise = Math.abs(after - before) <= Math.max(NOISE.amount, before * NOISE.share);
  const isBetter = name === 'fps' ? after > before : after < before;
  return { name, before, after, change, verdict: isNoise ? 'same' : isBetter ? 'better' : 'worse' };
}

/** The frame rate, then one percentile of the frame, the script and every section of either report. */
export function compare(before: Comparable, after: Comparable, percentile: keyof Percentiles): Difference[] {
  const timesOf = ({ frameMs, scriptMs, systems }: Comparable): Map<string, Percentiles | undefined> =>
    new Map([['frame', frameMs], ['script', scriptMs], ...Object.entries(systems)]);
  const [a, b] = [timesOf(before), timesOf(after)];
  return [
    difference('fps', before.fps, after.fps),
    ...[...new Set([...a.keys(), ...b.keys()])].map((name) =>
      difference(name, a.get(name)?.[percentile], b.get(name)?.[percentile]),
    ),
  ];
}

import { z } from 'zod';
import { fill, t, type Text } from '../../data/text';
import { decodeFile } from '../../game';

export const MAX_REPORT_BYTES = 1024 * 1024;
const MOST = { sections: 200, samples: 1000, runs: 100 };

export const REPORT_PROBLEMS = {
  tooLarge: t('文件超过 1 MB，不会是性能报告。', 'The file is over 1 MB, so it is not a report.'),
  empty: t('文件是空的。', 'The file is empty.'),
  notJson: t('文件不是 JSON，或者不完整。', 'The file is not JSON, or is cut short.'),
  trace: t('这是时间线文件：请用 Perfetto 打开。', 'That is a trace: open it in Perfetto.'),
  save: t('这是存档，不是性能报告。', 'That is a saved game, not a report.'),
  field: t('这不是性能报告：{field} 缺失或有误。', 'That is not a report: {field} is missing or wrong.'),
};

const amount = z.number().nonnegative();
const words = z.string().max(200);
const times = z.object({ p50: amount, p95: amount, p99: amount, max: amount, mean: amount.optional() });
const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string().max(60), value).refine((all) => Object.keys(all).length <= MOST.sections);

/** Release 1.0 wrote none of these. */
const shared = z
  .object({
    samples: z.array(amount).max(MOST.samples),
    seed: amount,
    preset: words,
    from: words,
    version: words,
    machine: words,
  })
  .partial();

const profileRun = shared.extend({
  simulated: amount,
  drawn: amount,
  renderer: words,
  fps: z.number().positive(),
  frameMs: times,
  scriptMs: times.optional(),
  systems: byName(times),
  spread: z.object({ fps: amount, rows: byName(times) }).optional(),
  draw: words.optional(),
  detail: words.optional(),
  window: words.optional(),
});

const stressRun = shared.extend({
  transports: amount,
  nsPerTurn: z.number().positive(),
  seconds: amount.optional(),
  hash: words.optional(),
});

export type ProfileRun = z.infer<typeof profileRun>;
export type Run = ProfileRun | z.infer<typeof stressRun>;
export type Reading = { runs: Run[]; problem?: undefined } | { runs?: undefined; problem: Text };

export const isProfile = (run: Run): run is ProfileRun => 'fps' in run;

/** In any encoding that a shell's `>` writes, and whatever npm or the progress lines have put around it. */
function jsonIn(bytes: Uint8Array): Record<string, unknown> | undefined {
  try {
    const text = decodeFile(bytes);
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

/** Reads an exported report, or what `stress` or `profile` printed with `--json`, for one count or several. */
export function readReport(bytes: Uint8Array): Reading {
  if (bytes.length > MAX_REPORT_BYTES) return { problem: REPORT_PROBLEMS.tooLarge };
  if (bytes.length === 0) return { problem: REPORT_PROBLEMS.empty };
  const value = jsonIn(bytes);
  if (!value) return { problem: REPORT_PROBLEMS.notJson };
  if ('traceEvents' in value) return { problem: REPORT_PROBLEMS.trace };
  if ('playerInfo' in value) return { problem: REPORT_PROBLEMS.save };
  const first: object = Object(Array.isArray(value.runs) ? value.runs[0] : value);
  const run = 'nsPerTurn' in first || 'transports' in first ? stressRun : profileRun;
  const sweep = z.object({ runs: z.array(run).min(1).max(MOST.runs) });
  const parsed = 'runs' in value ? sweep.safeParse(value) : run.safeParse(value);
  if (parsed.success) return { runs: 'runs' in parsed.data ? parsed.data.runs : [parsed.data] };
  const field = parsed.error.issues[0].path.join('.').slice(0, 80);
  return { problem: fill(REPORT_PROBLEMS.field, { field }) };
}

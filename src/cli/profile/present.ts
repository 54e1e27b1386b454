import { parse, format } from 'node:path';
import { PERCENTILES, type Percentiles, type Report } from '../../lab/profiler';
import type { Row } from '../output';

/** For each count, what ran and how fast, and then the times of the frame and of its sections. */
export function rowsOf(reports: readonly Report[]): Row[] {
  const times = (name: string, of: Percentiles): Row => [
    name,
    ...PERCENTILES.map((each) => of[each].toFixed(2)),
  ];
  return reports.flatMap((report, index) => [
    ...(index > 0 ? [[]] : []),
    ['simulated', report.simulated],
    ['drawn', report.drawn],
    ['renderer', report.renderer],
    ['fps', report.fps.toFixed(1)],
    ['real time kept', `${Math.round(100 * (report.pace ?? 1))}%`],
    ['ms', ...PERCENTILES],
    times('frame', report.frameMs),
    times('script', report.scriptMs),
    ...Object.entries(report.systems).map(([name, section]) =>
      times(`${section.within ? '    ' : '  '}${name}`, section),
    ),
  ]);
}

/** With several counts, each trace's name carries its count. */
export function traceFile(asked: string, transports: number, counts: readonly number[]): string {
  if (counts.length === 1) return asked;
  const { dir, name, ext } = parse(asked);
  return format({ dir, name: `${name}-${transports}`, ext });
}

export function requireFps(reports: readonly Report[], least: number): void {
  const slow = reports.find((report) => report.fps < least);
  if (!slow) return;
  throw new Error(
    `${slow.simulated.toLocaleString('en')} transports ran at ${slow.fps} fps, below --min-fps ${least}.`,
  );
}

import { parse, format } from 'node:path';
import { FIGURES, type Report, type Times } from '../../lab/profiler';
import { rangeOf } from '../../lab/statistics';
import { sampleFields } from '../measuring';
import type { Row } from '../output';

const GAUGES: [string, (report: Report) => string | number][] = [
  ['simulated', (report): number => report.simulated],
  ['drawn', (report): number => report.drawn],
  ['renderer', (report): string => report.renderer],
  ['detail', (report): string => report.detail ?? '–'],
  ['fps', (report): string => report.fps.toFixed(1)],
  ['real time kept', (report): string => `${Math.round(100 * (report.pace ?? 1))}%`],
  ['spread, ms', ({ samples }): string => (samples.length > 1 ? rangeOf(samples).toFixed(2) : '–')],
];

const indented = (name: string, { within }: { within?: string }): string =>
  `${within ? '    ' : '  '}${name}`;

function timesOfOne({ frameMs, scriptMs, systems }: Report): Row[] {
  const row = (name: string, of: Times): Row => [name, ...FIGURES.map((each) => of[each].toFixed(2))];
  return [
    ['ms', ...FIGURES],
    row('frame', frameMs),
    row('script', scriptMs),
    ...Object.entries(systems).map(([name, section]) => row(indented(name, section), section)),
  ];
}

function timesOfSweep(reports: readonly Report[]): Row[] {
  const row = (name: string, of: (report: Report) => number | undefined): Row => [
    name,
    ...reports.map((report) => of(report)?.toFixed(2) ?? '–'),
  ];
  const sections = new Map(reports.flatMap(({ systems }) => Object.entries(systems)));
  return [
    ...FIGURES.map((figure) => row(`frame ${figure}, ms`, ({ frameMs }) => frameMs[figure])),
    row('script mean, ms', ({ scriptMs }) => scriptMs.mean),
    ...[...sections].map(([name, section]) =>
      row(indented(name, section), ({ systems }) => systems[name]?.mean),
    ),
  ];
}

/** One table. A sweep has a column for each count; one count has a column for each percentile. */
export function rowsOf(reports: readonly Report[]): Row[] {
  return [
    ...GAUGES.map(([label, cell]): Row => [label, ...reports.map(cell)]),
    ...(reports.length === 1 ? timesOfOne(reports[0]) : timesOfSweep(reports)),
  ];
}

export function csvRow(report: Report): Record<string, string | number | undefined> {
  const plain = Object.entries(report).filter(([, value]) => typeof value !== 'object');
  return {
    transports: report.simulated,
    ...Object.fromEntries(plain),
    ...sampleFields(report.samples),
    ...Object.fromEntries(FIGURES.map((figure) => [`frameMs.${figure}`, report.frameMs[figure]])),
    scriptMs: report.scriptMs.mean,
    ...Object.fromEntries(Object.entries(report.systems).map(([name, { mean }]) => [`${name}Ms`, mean])),
  };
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

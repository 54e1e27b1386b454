import { spansOf, type Recording } from './recorder';
import { rounded, summarize } from './report';

export function toJson(recording: Recording): string {
  return `${JSON.stringify(summarize(recording), null, 2)}\n`;
}

/** One row a frame and one column a section, in milliseconds. A section that did not run has an empty cell. */
export function toCsv({ sections, frames }: Recording): string {
  const header = ['start', 'frame', 'script', ...sections.map(({ name }) => name.replace(/\W/g, '_'))];
  const rows = frames.map(({ start, ms, scriptMs, totals }) => [
    ...[start - frames[0].start, ms, scriptMs].map(rounded),
    ...sections.map((_, index) => (totals[index] >= 0 ? rounded(totals[index]) : '')),
  ]);
  return [header, ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}

/** Chrome's trace event format, which Perfetto and chrome://tracing open. */
export function toTrace({ sections, frames, gauges }: Recording): string {
  const thread = { pid: 1, tid: 1 };
  const micros = (ms: number): number => Math.round((ms - frames[0].start) * 1000);
  // Both ends are rounded, not the length, so that a slice never overhangs the one that holds it.
  const slice = (name: string, from: number, to: number): object => ({
    ...thread,
    name,
    cat: 'underworld',
    ph: 'X',
    ts: micros(from),
    dur: micros(to) - micros(from),
  });
  const traceEvents = [
    { ...thread, name: 'process_name', ph: 'M', args: { name: 'Underworld' } },
    { ...thread, name: 'thread_name', ph: 'M', args: { name: 'Frames' } },
    ...frames.flatMap((frame) => [
      { ...thread, name: 'frame', ph: 'C', ts: micros(frame.start), args: { ms: rounded(frame.ms) } },
      slice('frame', frame.start, frame.start + frame.ms),
      ...spansOf(frame).map(({ section, start, ms }) =>
        slice(sections[section].name, frame.start + start, frame.start + (start + ms)),
      ),
    ]),
  ];
  return JSON.stringify({ traceEvents, displayTimeUnit: 'ms', otherData: gauges });
}

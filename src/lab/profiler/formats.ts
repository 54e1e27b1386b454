import { csvOf } from '../csv';
import { rounded, sum } from '../statistics';
import { droppedSpans, spansOf, type Frame, type Recording, type Span } from './frames';
import { reportOf } from './report';

export function toJson(recording: Recording): string {
  return `${JSON.stringify(reportOf(recording), null, 2)}\n`;
}

/** One row a frame and one column a section, in milliseconds. A section that did not run has an empty cell. */
export function toCsv({ sections, frames }: Recording): string {
  return csvOf(
    frames.map(({ start, ms, scriptMs, totals, collectedMB }) => ({
      start: rounded(start - frames[0].start),
      frame: rounded(ms),
      script: rounded(scriptMs),
      ...Object.fromEntries(
        sections.map(({ name }, index) => [name, totals[index] >= 0 ? rounded(totals[index]) : null]),
      ),
      collectedMB: collectedMB > 0 ? rounded(collectedMB) : null,
    })),
  );
}

const SPANS = { pid: 1, tid: 1 };
/** Strays may hold spans or cross a frame's edge, so they have a track of their own. */
const STRAYS = { pid: 1, tid: 2 };

/** Chrome's trace event format, which Perfetto and chrome://tracing open. */
export function toTrace({ sections, frames, gauges }: Recording): string {
  const micros = (ms: number): number => Math.round((ms - frames[0].start) * 1000);
  // Both ends are rounded, not the length, so that a slice never overhangs the one that holds it.
  const slice = (name: string, from: number, to: number): object => ({
    name,
    cat: 'underworld',
    ph: 'X',
    ts: micros(from),
    dur: micros(to) - micros(from),
  });

  function eventsOf(frame: Frame): object[] {
    const moment = { ...SPANS, ts: micros(frame.start) };
    const note = (name: string, args: object): object => ({ ...moment, name, ph: 'i', s: 't', args });
    const run = ({ section, start, ms, label }: Omit<Span, 'depth'>): object => ({
      ...slice(sections[section].name, frame.start + start, frame.start + (start + ms)),
      args: label === undefined ? undefined : { label },
    });
    return [
      { ...moment, name: 'frame', ph: 'C', args: { ms: rounded(frame.ms) } },
      { ...SPANS, ...slice('frame', frame.start, frame.start + frame.ms) },
      ...spansOf(frame).map((span) => ({ ...SPANS, ...run(span) })),
      ...frame.strays.map((stray) => ({ ...STRAYS, ...run(stray) })),
      ...(frame.collectedMB > 0 ? [note('garbage collected', { MB: rounded(frame.collectedMB) })] : []),
      ...(droppedSpans(frame) > 0 ? [note('spans dropped', { count: droppedSpans(frame) })] : []),
    ];
  }

  const traceEvents = [
    { ...SPANS, name: 'process_name', ph: 'M', args: { name: 'Underworld' } },
    { ...SPANS, name: 'thread_name', ph: 'M', args: { name: 'Frames' } },
    { ...STRAYS, name: 'thread_name', ph: 'M', args: { name: 'Other script' } },
    ...frames.flatMap(eventsOf),
  ];
  const otherData = { ...gauges, droppedSpans: sum(frames.map(droppedSpans)) };
  return JSON.stringify({ traceEvents, displayTimeUnit: 'ms', otherData });
}

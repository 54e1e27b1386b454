import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Profiler, spansOf, summarize, toCsv, toJson, toTrace, worstFrame } from '../../../src/lab/profiler';
import { compare, MAX_REPORT_BYTES, readReport, type Comparable } from '../../../src/lab/profiler/compare';
import { MAX_SPANS } from '../../../src/lab/profiler/recorder';

function bench(spanCostMs = 0) {
  let now = 1000;
  const gauges = () => ({ simulated: 100, drawn: 40, renderer: 'webgl' });
  const profiler = new Profiler({ clock: () => now, gauges, spanCostMs });
  const pass = (ms: number) => void (now += ms);
  const section = (name: string, ms: number, inner = () => {}) => {
    profiler.begin(name);
    inner();
    pass(ms);
    profiler.end();
  };
  /** A frame with 1 ms of simulation around `movement`, 2 ms of drawing and 10 ms of idling. */
  const play = (movement?: number) => {
    section('simulation', 1, () => movement !== undefined && section('movement', movement));
    section('draw', 2);
    pass(10);
    profiler.frame();
  };
  profiler.frame();
  return { profiler, pass, section, play, report: () => summarize(profiler.recording()) };
}

describe('recording', () => {
  test('percentiles are times that frames really took', () => {
    const { play, report } = bench();
    for (let ms = 1; ms <= 100; ms++) play(ms);
    expect(report().systems.movement).toMatchObject({
      p50: 50,
      p95: 95,
      p99: 99,
      max: 100,
      within: 'simulation',
    });
    expect(report().frameMs).toEqual({ p50: 63, p95: 108, p99: 112, max: 113 });
    expect(report().scriptMs.max).toBe(103);
    expect(report().fps).toBeCloseTo(1000 / 63.5, 2);
  });

  test('a frame without a tick does not flatter a system', () => {
    const { play, report } = bench();
    [undefined, undefined, 6].forEach((ms) => play(ms));
    expect(report().systems.movement).toMatchObject({ p50: 6, mean: 2 });
    expect(Object.keys(report().systems)).toEqual(['simulation', 'movement', 'draw']);
  });

  test('only the latest frames are kept, with nothing left over from the ones they replace', () => {
    const { profiler, play, report } = bench();
    profiler.restart(3);
    profiler.frame();
    [50, 50, 50, 50, 4, undefined, undefined].forEach((ms) => play(ms));
    expect(profiler.recording().frames.map((frame) => spansOf(frame).length)).toEqual([3, 2, 2]);
    expect(report().systems.movement.max).toBe(4);
  });

  test('the worst frame shows what was in it', () => {
    const { profiler, play } = bench();
    [1, 30, 2].forEach((ms) => play(ms));
    const recording = profiler.recording();
    const spans = spansOf(worstFrame(recording)!);
    expect(spans.map(({ section, ms }) => `${recording.sections[section].name} ${ms}`)).toEqual([
      'simulation 31',
      'movement 30',
      'draw 2',
    ]);
  });

  test('a long catch-up is counted whole, in bounded memory', () => {
    const { profiler, section, report } = bench();
    for (let tick = 0; tick < 1000; tick++) section('movement', 1);
    profiler.frame();
    expect(report().systems.movement.max).toBe(1000);
    expect(profiler.recording().frames[0].spans).toHaveLength(MAX_SPANS);
  });

  test('the frame of a long catch-up still shows its simulation and its drawing', () => {
    const { profiler, section } = bench();
    section('simulation', 1, () => Array.from({ length: 1000 }, () => section('movement', 1)));
    section('draw', 2);
    profiler.frame();
    const { frames, sections } = profiler.recording();
    const shown = new Set(spansOf(frames[0]).map((span) => sections[span.section].name));
    expect([...shown]).toEqual(['simulation', 'movement', 'draw']);
  });

  test('time in a hidden tab is no frame, and a section that throws spoils only its own', () => {
    const { profiler, pass, play, report } = bench();
    profiler.discardFrame();
    pass(60_000);
    play(1);
    profiler.begin('simulation');
    profiler.frame();
    profiler.end();
    play(1);
    expect(report()).toMatchObject({ frames: 2, frameMs: { max: 14 }, scriptMs: { max: 4 } });
  });

  test('its overhead is its probes and its overlay', () => {
    const { section, play, report } = bench(0.01);
    section('profiler', 0.5);
    play(1);
    expect(report().overheadMs).toBe(0.54);
  });

  test('before the first frame every figure is zero', () => {
    expect(bench().report()).toMatchObject({ frames: 0, fps: 0, frameMs: { max: 0 }, overheadMs: 0 });
  });
});

describe('exports', () => {
  test('the CSV has a row a frame', () => {
    const { profiler, play } = bench();
    [3, undefined].forEach((ms) => play(ms));
    expect(toCsv(profiler.recording())).toBe(
      'start,frame,script,simulation,movement,draw\r\n0,16,6,4,3,2\r\n16,13,3,1,,2\r\n',
    );
  });

  test('slices of a trace nest and never overlap', () => {
    const times = fc.array(fc.double({ min: 0, max: 40, noNaN: true }), { minLength: 1 });
    fc.assert(
      fc.property(times, (movements) => {
        const { profiler, play } = bench();
        movements.forEach((ms) => play(ms));
        const events: { ph: string; ts: number; dur: number }[] = JSON.parse(
          toTrace(profiler.recording()),
        ).traceEvents;
        const slices = events.filter((event) => event.ph === 'X');
        expect(slices).toHaveLength(4 * movements.length);
        const ends: number[] = [];
        for (const { ts, dur } of slices) {
          while (ends.length > 0 && ends.at(-1)! <= ts) ends.pop();
          expect(ts + dur).toBeLessThanOrEqual(ends.at(-1) ?? Infinity);
          ends.push(ts + dur);
        }
      }),
      { seed: 4 },
    );
  });
});

describe('comparing', () => {
  function exported(movement?: number): Comparable {
    const { profiler, play } = bench();
    play(movement);
    const reading = readReport(`\ufeff${toJson(profiler.recording())}`);
    if (!reading.ok) throw new Error(reading.problem.en);
    return reading.report;
  }

  test('a faster system is better, and so is a higher frame rate', () => {
    const rows = Object.fromEntries(compare(exported(8), exported(2), 'p95').map((row) => [row.name, row]));
    expect(rows.movement).toMatchObject({ before: 8, after: 2, change: -0.75, verdict: 'better' });
    expect([rows.fps.verdict, rows.draw.verdict]).toEqual(['better', 'same']);
    expect(compare(exported(0), exported(8), 'max')).toContainEqual({
      name: 'movement',
      before: 0,
      after: 8,
      verdict: 'worse',
    });
  });

  test('a system that only one report has is listed', () => {
    expect(compare(exported(), exported(2), 'p50')).toContainEqual({
      name: 'movement',
      after: 2,
      verdict: 'same',
    });
  });

  test.each([
    ['{"fps":', 'not JSON'],
    ['null', 'not a report'],
    ['{"traceEvents":[]}', 'Perfetto'],
    ['{"runs":[]}', 'several runs'],
    [JSON.stringify({ ...exported(1), frameMs: { p50: -1 } }), 'frameMs.p50'],
    [' '.repeat(MAX_REPORT_BYTES + 1), 'over 1 MB'],
  ])('a wrong file is refused with its cause (%#)', (text, cause) => {
    expect(readReport(text)).toMatchObject({ ok: false, problem: { en: expect.stringContaining(cause) } });
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { browserMs, spansOf, toCsv, toTrace, worstFrame, type Recording } from '../../../src/lab/profiler';
import { MAX_SPANS } from '../../../src/lab/profiler/recorder';
import { setStopwatch, timed } from '../../../src/timing';
import { scenario } from '../../support/scenario';
import { bench } from './bench';

const spansIn = (recording: Recording, frame = recording.frames[0]) =>
  spansOf(frame)
    .map((span) => ({ ...span, name: recording.sections[span.section].name }))
    .filter(({ name }) => name !== 'profiler');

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
    expect(report().frameMs).toEqual({ p50: 63, p95: 108, p99: 112, max: 113, mean: 63.5 });
    expect(report().scriptMs.max).toBe(103);
    expect(report().fps).toBeCloseTo(1000 / 63.5, 2);
  });

  test('a frame without a tick does not flatter a system', () => {
    const { play, report } = bench();
    [undefined, undefined, 6].forEach((ms) => play(ms));
    expect(report().systems.movement).toMatchObject({ p50: 6, mean: 2 });
    expect(Object.keys(report().systems).slice(-2)).toEqual(['simulation', 'movement']);
  });

  test('only the latest frames are kept, with nothing left over from the ones they replace', () => {
    const { profiler, play, report } = bench();
    profiler.restart(3);
    profiler.frame();
    [50, 50, 50, 50, 4, undefined, undefined].forEach((ms) => play(ms));
    const recording = profiler.recording();
    expect(recording.frames.map((frame) => spansIn(recording, frame).length)).toEqual([3, 2, 2]);
    expect(report().systems.movement.max).toBe(4);
  });

  test('the worst frame shows what was in it', () => {
    const { profiler, play } = bench();
    [1, 30, 2].forEach((ms) => play(ms));
    const recording = profiler.recording();
    const spans = spansIn(recording, worstFrame(recording));
    expect(spans.map(({ name, ms }) => `${name} ${ms}`)).toEqual([
      'simulation 31',
      'movement 30',
      'drawing 2',
    ]);
  });

  test('a long catch-up is counted whole, keeps its parts, and says how many spans it dropped', () => {
    const { profiler, section, report } = bench();
    section('simulation', 1, () => Array.from({ length: 5000 }, () => section('movement', 1)));
    section('drawing', 2);
    profiler.frame();
    const recording = profiler.recording();
    const dropped = 5000 - (MAX_SPANS - 1);
    expect(report()).toMatchObject({ systems: { movement: { max: 5000 } }, droppedSpans: dropped });
    expect([...new Set(spansIn(recording).map(({ name }) => name))]).toEqual([
      'simulation',
      'movement',
      'drawing',
    ]);
    const { traceEvents, otherData } = JSON.parse(toTrace(recording));
    expect(otherData.droppedSpans).toBe(dropped);
    expect(traceEvents.at(-1)).toMatchObject({ name: 'spans dropped', args: { count: dropped } });
  });

  test('a save inside a command is the save’s time, and the parts add up to the script', () => {
    const { profiler, section, report } = bench();
    section('command', 3, () => {
      section('dice', 1);
      section('save', 100, () => section('save', 300));
    });
    section('save', 5);
    profiler.frame();
    expect(report()).toMatchObject({
      scriptMs: { max: 409 },
      systems: { command: { max: 4 }, 'command/dice': { max: 1, within: 'command' }, save: { max: 405 } },
    });
  });

  test('no system exceeds its parent, however the game is stepped or commanded', () => {
    const { profiler, pass, report } = bench();
    const game = scenario().couriers(80).tiles().start();
    game.setProbe({
      begin: (name, label) => (profiler.begin(name, label), pass(1)),
      end: (name) => profiler.end(name),
    });
    game.advance(3);
    game.dispatch({ type: 'roll' });
    profiler.frame();
    const { systems } = report();
    for (const parent of ['simulation', 'command']) {
      const within = Object.values(systems).filter((row) => row.within === parent);
      expect(within.length).toBeGreaterThan(5);
      expect(within.reduce((all, row) => all + row.max, 1)).toBe(systems[parent].max);
    }
    expect(spansIn(profiler.recording())).toContainEqual(
      expect.objectContaining({ name: 'command', label: 'roll' }),
    );
  });

  test('work is timed wherever it runs, even if it throws', () => {
    const { profiler, pass, report } = bench();
    setStopwatch(profiler);
    const failing = () => {
      profiler.begin('packing');
      pass(7);
      throw new Error('full');
    };
    expect(() => timed('save', failing)).toThrow('full');
    setStopwatch(null);
    timed('save', () => pass(50));
    profiler.frame();
    expect(report()).toMatchObject({ scriptMs: { max: 7 }, systems: { save: { max: 7 } } });
  });

  test('a frame in which the heap falls is marked as a collection', () => {
    const { profiler, heap, play } = bench();
    for (heap.MB of [40, 41, 12, 13]) play();
    expect(profiler.recording().frames.map((frame) => frame.collectedMB)).toEqual([0, 0, 29, 0]);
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
    expect(report().overheadMs).toBe(0.55);
  });

  test('its overhead is never more than the script that holds it', () => {
    const { play, report } = bench(100);
    play(1);
    expect(report().overheadMs).toBe(report().scriptMs.mean);
  });

  test('before the first frame every figure is zero', () => {
    expect(bench().report()).toMatchObject({ frames: 0, fps: 0, frameMs: { max: 0 }, overheadMs: 0 });
  });
});

describe('other script', () => {
  /** A frame of 2 ms of drawing, 8 ms of the browser's own work, and then a task that holds the page. */
  function stalled(ms: number) {
    const made = bench();
    const { profiler, pass, section, now } = made;
    section('drawing', 2);
    pass(8);
    profiler.pulse();
    pass(2);
    const start = now();
    pass(ms);
    profiler.pulse();
    profiler.frame();
    return { ...made, start };
  }

  test('a stall in no span is outside, and the wait for a pulse is none', () => {
    expect(stalled(30).report()).toMatchObject({ scriptMs: { max: 2 }, systems: { outside: { max: 30 } } });
    expect(stalled(5).report().systems.outside.max).toBe(0);
  });

  test('nor is a long span of ours, nor the browser’s drawing', () => {
    const { profiler, pass, section, report } = bench();
    pass(200);
    profiler.pulse();
    section('save', 400);
    profiler.pulse();
    profiler.frame();
    const recording = profiler.recording();
    expect([report().systems.outside.max, browserMs(recording.frames[0], recording)]).toEqual([0, 200]);
  });

  test.each([
    [false, { outside: { max: 80 }, handlers: { max: 0 } }, 2],
    [true, { outside: { max: 0 }, handlers: { max: 80 } }, 82],
  ])(
    'once the browser names it, it is counted once, as whose it is (ours: %s)',
    (isOurs, systems, script) => {
      const { profiler, start, report } = stalled(80);
      profiler.attribute({ start, ms: 80, isOurs, label: 'tracker.js' });
      expect(report()).toMatchObject({ systems, scriptMs: { max: script } });
      expect(toTrace(profiler.recording())).toContain('"label":"tracker.js"');
    },
  );

  test('a script that is named keeps neither our spans inside it, nor the rest of a longer stall', () => {
    const { profiler, start, report } = stalled(80);
    profiler.attribute({ start: start - 12, ms: 2.5, isOurs: true, label: 'our frame' });
    profiler.attribute({ start: start + 30, ms: 20, isOurs: true, label: 'a timer' });
    profiler.attribute({ start: 0, ms: 90, isOurs: false, label: 'before the recording' });
    expect(report().systems).toMatchObject({ outside: { max: 60 }, handlers: { max: 20 } });
  });
});

describe('exports', () => {
  test('the CSV has a row a frame', () => {
    const { profiler, play } = bench();
    [3, undefined].forEach((ms) => play(ms));
    expect(toCsv(profiler.recording()).split('\r\n')).toEqual([
      'start,frame,script,command,save,ui,scene,tweens,painting,uploads,drawing,sound,handlers,outside,profiler,simulation,movement,collectedMB',
      '0,16,6,,,,,,,,2,,,,0,4,3,',
      '16,13,3,,,,,,,,2,,,,0,1,,',
      '',
    ]);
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
        expect(slices).toHaveLength(5 * movements.length);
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

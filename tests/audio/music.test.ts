import fc from 'fast-check';
import { expect, test } from 'vitest';
import { barSeconds, compose } from '../../src/audio/composer';
import { MOODS } from '../../src/audio/moods';
import { OCTAVE, ratioOf, ROOT_HZ } from '../../src/audio/notes';
import { SAMPLE_RATE, synthesize } from '../../src/audio/samples';

const moods = Object.values(MOODS);
const tune = (mood: (typeof moods)[number], from: number, bars: number) =>
  Array.from({ length: bars }, (_, bar) => compose(mood, from + bar));

test('every note of every bar is pentatonic, within its bar and within hearing', () => {
  fc.assert(
    fc.property(fc.constantFrom(...moods), fc.nat(100_000), (mood, bar) => {
      for (const { degree, at } of compose(mood, bar)) {
        const semitones = Math.round(12 * Math.log2(ratioOf(degree)));
        expect([0, 2, 4, 7, 9]).toContain(((semitones % 12) + 12) % 12);
        expect(at).toBeLessThan(barSeconds(mood));
        expect(ROOT_HZ * ratioOf(degree)).toBeGreaterThan(55);
        expect(ROOT_HZ * ratioOf(degree)).toBeLessThan(2000);
      }
    }),
    { seed: 7 },
  );
});

test('a tune comes home to its tonic', () => {
  const mood = MOODS.yellowSprings;
  const last = tune(mood, 0, 8)
    .flat()
    .findLast((note) => note.instrument === mood.lead)!;
  expect(Math.abs(last.degree - mood.tonic) % OCTAVE).toBe(0);
});

test('a place keeps its theme, and plays something new between', () => {
  const mood = MOODS.city;
  const verse = 8 + mood.restBars;
  expect(tune(mood, 2 * verse, 4)).toEqual(tune(mood, 0, 4));
  expect(tune(mood, verse, 4)).not.toEqual(tune(mood, 0, 4));
});

test('the zither is in tune', () => {
  const samples = synthesize('zither').subarray(0, SAMPLE_RATE);
  const strength = (hz: number): number => {
    const along = (wave: (angle: number) => number): number =>
      samples.reduce(
        (sum, sample, index) => sum + sample * wave((2 * Math.PI * hz * index) / SAMPLE_RATE),
        0,
      );
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  expect(strength(ROOT_HZ)).toBeGreaterThan(5 * Math.max(strength(ROOT_HZ * 0.99), strength(ROOT_HZ * 1.01)));
});

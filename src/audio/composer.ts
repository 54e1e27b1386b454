// A tune has four lines of two bars, in the classical order 起承转合: state the theme, carry it on, turn away, come home.
import type { Mood } from './moods';
import { note, OCTAVE, run, seeded, type Instrument, type Note } from './notes';

const STEPS_PER_BAR = 8;
const BARS_PER_LINE = 2;
const LINES = 4;

/** The lengths of a line's notes in half beats. Each fills two bars and ends on a long note. */
const RHYTHMS = [
  [3, 1, 2, 2, 8],
  [2, 1, 1, 2, 2, 2, 6],
  [4, 2, 1, 1, 3, 1, 4],
  [2, 2, 3, 1, 1, 1, 6],
  [1, 1, 2, 3, 1, 2, 6],
];
/** Mostly by step, as a voice would sing it. */
const MOVES = [-2, -1, -1, -1, 1, 1, 1, 2];
/** Degrees from the tonic: the tune's compass, and for each line where it ends and where its bass lies. */
const COMPASS = { low: -1, high: 6 };
const ENDINGS = [3, 1, 4, 0];
const BASSES = [0, -2, -1, 0];
const TURNING_LINE = 2;

const STROKES: Partial<Record<string, Note>> = {
  D: note('drum', 0, 0.75),
  d: note('drum', 1, 0.4),
  w: note('wood', 2, 0.16),
};
const LEAD_GAIN: Partial<Record<Instrument, number>> = { zither: 0.6, flute: 0.5, bell: 0.35 };

export function barSeconds(mood: Mood): number {
  return (STEPS_PER_BAR * 30) / mood.beatsPerMinute;
}

interface Tone {
  step: number;
  steps: number;
  degree: number;
}

/** Walks backwards from the line's last note, so that it always arrives there by step. */
function line(seed: number, ending: number): Tone[] {
  const random = seeded(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const tones: Tone[] = [];
  let step = STEPS_PER_BAR * BARS_PER_LINE;
  let degree = ending;
  for (const steps of pick(RHYTHMS).toReversed()) {
    step -= steps;
    tones.unshift({ step, steps, degree });
    const move = pick(MOVES);
    degree += degree + move < COMPASS.low || degree + move > COMPASS.high ? -move : move;
  }
  return tones;
}

function melody(mood: Mood, verse: number, bar: number, stepSeconds: number): Note[] {
  const index = Math.floor(bar / BARS_PER_LINE);
  const turns = index === TURNING_LINE;
  // The theme returns every other verse; between, and at each turn, the tune is new.
  const seed = mood.theme + 1000 * (verse % 2 === 0 ? 0 : verse) + (turns ? 7919 * (verse + 1) : 0);
  const instrument = turns ? mood.answer : mood.lead;
  const gain = LEAD_GAIN[instrument] ?? 0;
  const firstStep = (bar % BARS_PER_LINE) * STEPS_PER_BAR;
  return line(seed, ENDINGS[index])
    .filter(({ step }) => step >= firstStep && step < firstStep + STEPS_PER_BAR)
    .flatMap(({ step, steps, degree }) => {
      const at = (step - firstStep) * stepSeconds;
      const pitch = mood.tonic + degree + (instrument === 'zither' || mood.tonic > 1 ? 0 : OCTAVE);
      const tone = { ...note(instrument, pitch, gain, at), length: steps * stepSeconds * 0.88 };
      // A string cannot hold a long note, so the player shakes it (摇指).
      const shakes = instrument === 'zither' && steps >= 6;
      return shakes
        ? [
            tone,
            ...run('zither', [pitch, pitch, pitch, pitch], gain * 0.28, stepSeconds / 3, at + stepSeconds),
          ]
        : [tone];
    });
}

function accompaniment(mood: Mood, bass: number, stepSeconds: number): Note[] {
  const strings = mood.strum.flatMap((above, step) =>
    above === null ? [] : [note('zither', bass + above, step === 0 ? 0.42 : 0.22, step * stepSeconds)],
  );
  const drums = [...mood.drums].flatMap((sign, step) => {
    const stroke = STROKES[sign];
    return stroke ? [{ ...stroke, at: step * stepSeconds }] : [];
  });
  return [...strings, ...drums];
}

/** The notes of one bar, counted from when the mood began. The same bar is always the same. */
export function compose(mood: Mood, barNumber: number): Note[] {
  const tuneBars = LINES * BARS_PER_LINE;
  const verseBars = tuneBars + mood.restBars;
  const [verse, bar] = [Math.floor(barNumber / verseBars), barNumber % verseBars];
  const stepSeconds = barSeconds(mood) / STEPS_PER_BAR;
  const bass = mood.tonic - OCTAVE + (BASSES[Math.floor(bar / BARS_PER_LINE)] ?? 0);

  const notes = accompaniment(mood, bass, stepSeconds);
  if (bar === 0) notes.push(note(mood.opens, mood.opens === 'gong' ? -1 : mood.tonic, 0.35));
  if (bar < tuneBars) notes.push(...melody(mood, verse, bar, stepSeconds));
  if (bar === verseBars - 1) {
    // A sweep across the strings (刮奏) leads into the next verse.
    const sweep = [0, 1, 2, 3, 4, 5].map((above) => mood.tonic + above);
    notes.push(...run('zither', sweep, 0.16, stepSeconds / sweep.length, (STEPS_PER_BAR - 1) * stepSeconds));
  }
  return notes;
}

// Every struck or plucked instrument is one computed sample, sounding the root, played faster or slower for its pitch.
import { ROOT_HZ, seeded, type Instrument } from './notes';

export const SAMPLE_RATE = 32_000;
const TURN = 2 * Math.PI;

type Samples = Float32Array<ArrayBuffer>;
/** A frequency as a multiple of the root, its strength, and the seconds in which it falls to a third. */
type Partial = readonly [ratio: number, gain: number, decay: number];

function wave(seconds: number, at: (time: number) => number): Samples {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (let index = 0; index < samples.length; index++) samples[index] = at(index / SAMPLE_RATE);
  return samples;
}

/** Each partial is a decaying oscillator stepped by recurrence, which is ten times cheaper than calling sin and exp. */
function struck(seconds: number, partials: readonly Partial[]): Samples {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const [ratio, gain, decay] of partials) {
    const step = (TURN * ROOT_HZ * ratio) / SAMPLE_RATE;
    const damping = Math.exp(-1 / (decay * SAMPLE_RATE));
    const feedback = 2 * damping * Math.cos(step);
    let earlier = 0;
    let value = gain * Math.sin(step);
    for (let index = 1; index < samples.length; index++) {
      samples[index] += value;
      const next = feedback * value - damping * damping * earlier;
      earlier = value;
      value = next;
    }
  }
  return samples;
}

/** A string plucked near its end: slightly stretched harmonics, of which the high ones die first. */
function zither(): Samples {
  const PLUCKED_AT = 0.13;
  const harmonics = Array.from({ length: 12 }, (_, index): Partial => {
    const n = index + 1;
    return [n * (1 + 0.00015 * n * n), Math.sin(Math.PI * n * PLUCKED_AT) / n ** 1.35, 0.85 / n ** 0.75];
  });
  return struck(3, harmonics);
}

/** A skin whose pitch drops as it slackens, under the slap of the stick. */
function drum(): Samples {
  const random = seeded(1);
  return wave(0.7, (time) => {
    const cycles = 74 * time + 2.4 * (1 - Math.exp(-time * 38));
    const skin = Math.sin(TURN * cycles) + 0.45 * Math.sin(TURN * cycles * 2.3) * Math.exp(-time * 12);
    return skin * Math.exp(-time * 7.5) + (random() - 0.5) * 0.7 * Math.exp(-time * 90);
  });
}

/** Paper, a sleeve or a blade through the air: noise under a filter that opens and shuts. */
function swish(): Samples {
  const SECONDS = 0.24;
  const random = seeded(2);
  let [bright, dull] = [0, 0];
  return wave(SECONDS, (time) => {
    const swell = Math.sin(Math.PI * (time / SECONDS) ** 0.6) ** 2;
    bright += (random() - 0.5 - bright) * (0.08 + 0.4 * swell);
    dull += (bright - dull) * 0.1;
    return (bright - dull) * swell;
  });
}

// prettier-ignore
const RECIPES: Record<Exclude<Instrument, 'flute'>, () => Samples> = {
  zither,
  drum,
  swish,
  // Partials in near pairs beat against each other, as those of cast bronze do.
  bell: () => struck(4.5, [[1, 1, 1.3], [1.004, 0.5, 1.5], [2, 0.35, 0.9], [2.76, 0.4, 0.6], [4.07, 0.2, 0.35], [5.4, 0.12, 0.2]]),
  gong: () => struck(5, [[0.5, 1, 1.5], [0.507, 0.7, 1.3], [0.76, 0.5, 1.1], [1.01, 0.55, 1], [1.19, 0.4, 0.8], [1.62, 0.35, 0.7], [2.09, 0.25, 0.5], [2.83, 0.2, 0.4], [3.71, 0.12, 0.25]]),
  wood: () => struck(0.16, [[2, 1, 0.022], [3.17, 0.5, 0.012], [6.3, 0.3, 0.005]]),
  coin: () => struck(0.5, [[8, 1, 0.1], [12.1, 0.6, 0.07], [19.3, 0.3, 0.03]]),
};

/** The instrument's sample, with a peak of 1 and a tail that fades to silence. */
export function synthesize(instrument: keyof typeof RECIPES): Samples {
  const samples = RECIPES[instrument]();
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const tail = samples.length / 4;
  return samples.map((sample, index) => (sample / peak) * Math.min(1, (samples.length - 1 - index) / tail));
}

/** One channel of the echo of a large, dark hall. */
export function hallEcho(sampleRate: number, seed: number): Samples {
  const SECONDS = 1.8;
  const random = seeded(seed);
  let muffled = 0;
  return new Float32Array(Math.round(SECONDS * sampleRate)).map((_, index, all) => {
    muffled += (random() - 0.5 - muffled) * 0.25;
    return muffled * (1 - index / all.length) ** 3;
  });
}

/** The bands of mountain and mist between the sky and the land. Each repeats every `PERIOD` units. */
import { box } from '../geometry/shapes';
import { times } from '../maths';
import { cover, downwards, haze, type Brush } from '../paint/brush';
import { seeded } from '../paint/chance';
import { paintPeak, type PeakColours } from '../paint/peak';

export const PERIOD = 1800;

export interface Band {
  height: number;
  /** The share of the camera's movement that it follows. */
  parallax: number;
  /** Units a second that it moves by itself. */
  drift: number;
  /** Paints with the horizon at y = 0. */
  paint(brush: Brush): void;
}

/** Paints at `x`, and again a period away if that would show. */
function wrapping(x: number, reach: number, paint: (x: number) => void): void {
  for (const copy of [x - PERIOD, x, x + PERIOD]) if (copy > -reach && copy < PERIOD + reach) paint(copy);
}

function range(seed: number, count: number, height: number, parallax: number, colours: PeakColours): Band {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    const peaks = times(count, (index) => {
      const x = ((index + chance(-0.4, 0.4)) / count) * PERIOD;
      const massif = 0.5 + 0.5 * Math.cos((x / PERIOD) * Math.PI * 4 - seed);
      const tall = height * 0.88 * (0.3 + 0.7 * massif) * chance(0.65, 1);
      return { x, y: 6, height: tall, reach: 46 + tall * chance(0.24, 0.42), seed: seed * 100 + index * 7 };
    });
    for (const peak of peaks.sort((a, b) => b.height - a.height)) {
      wrapping(peak.x, peak.reach * 1.4, (x) => paintPeak(brush, { ...peak, x }, colours, 3));
    }
    // The feet are washed away, so that the glow of the horizon shows through as mist.
    brush.globalCompositeOperation = 'destination-out';
    cover(
      brush,
      downwards(brush, -height * 0.5, 0, '#00000000', '#00000038', '#000000e0'),
      box(0, -height, PERIOD, 8),
    );
  };
  return { height, parallax, drift: 0, paint };
}

function mist(seed: number, height: number, parallax: number, drift: number): Band {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    for (let wisp = 0; wisp < 26; wisp++) {
      const [y, reach, depth] = [-chance(0.15, 0.75) * height, chance(110, 300), chance(0.1, 0.24) * height];
      wrapping(chance(0, PERIOD), reach, (x) => haze(brush, '#bfe0dc', 0.2, { x, y }, reach, depth));
    }
  };
  return { height, parallax, drift, paint };
}

/** From the back to the front. */
export const BANDS: readonly Band[] = [
  range(1, 17, 215, 0.04, { top: '#27395a', foot: '#3d5872', line: '#8fa6c4', ink: '#141c36' }),
  range(2, 15, 165, 0.12, { top: '#14455c', foot: '#2c5f68', line: '#d9b968', ink: '#07182a' }),
  mist(3, 120, 0.18, 9),
  range(4, 16, 105, 0.26, { top: '#0c2a38', foot: '#1f4a50', line: '#d9b968', ink: '#040d16' }),
];

import { blended, faded } from '../art/palette';
import { box, type Point } from '../geometry/shapes';
import { TAU } from '../maths';
import { cover, downwards, fill, haze, oval, standing, stroke, type Brush } from '../paint/brush';
import { cloud } from '../land/motifs/cloud';
import { seeded } from '../paint/chance';
import type { Mood } from './moods';

/** How far above the horizon the sky is painted; higher up it is the plain colour of the zenith. */
export const SKY_HEIGHT = 620;
const MOON_RADIUS = 82;

function paintCloud(brush: Brush, mood: Mood, at: Point, size: number, alpha: number): void {
  brush.globalAlpha = alpha;
  standing(
    brush,
    at,
    size,
    cloud(blended(mood.cloud, mood.halo, 0.3), mood.cloud, blended(mood.halo, '#ffe2a0', 0.6)).paint,
  );
  brush.globalAlpha = 1;
}

function paintStars(brush: Brush, width: number): void {
  const chance = seeded(5);
  for (let star = 0; star < width / 4; star++) {
    const at = { x: chance(0, width), y: -chance(120, SKY_HEIGHT) };
    const bright = chance() ** 3;
    if (bright > 0.75) haze(brush, '#cfe3ff', 0.3, at, 6);
    oval(brush, faded('#f4ecd8', 0.18 + bright * 0.7), at.x, at.y, 0.5 + bright * 0.7);
  }
}

function paintMoon(brush: Brush, mood: Mood): void {
  const origin = { x: 0, y: 0 };
  const chance = seeded(9);
  haze(brush, mood.halo, 0.5, origin, 560, 400);
  haze(brush, mood.halo, 0.7, origin, MOON_RADIUS * 2.1);
  const disc = new Path2D();
  disc.arc(0, 0, MOON_RADIUS, 0, TAU);
  fill(brush, downwards(brush, -MOON_RADIUS, MOON_RADIUS, ...mood.moon), disc);
  stroke(brush, faded(blended(mood.halo, '#ffffff', 0.6), 0.7), 1.4, disc);
  brush.clip(disc);
  for (let sea = 0; sea < 26; sea++) {
    const at = { x: chance(-80, 60), y: chance(-70, 70) };
    haze(brush, blended(mood.moon[1], '#6a3a3a', 0.3), 0.2, at, chance(12, 40), chance(10, 26));
  }
}

/** Paints with the horizon at y = 0. */
export function paintSky(brush: Brush, mood: Mood, width: number): void {
  const [zenith, high, low, horizon] = mood.sky;
  const wash = downwards(
    brush,
    -SKY_HEIGHT,
    0,
    zenith,
    zenith,
    blended(zenith, high, 0.6),
    high,
    low,
    horizon,
  );
  const moon = { x: width * 0.7, y: -172 };
  cover(brush, wash, box(0, -SKY_HEIGHT, width + 1, 1));
  paintStars(brush, width);
  standing(brush, moon, 1, () => paintMoon(brush, mood));
  paintCloud(brush, mood, { x: moon.x + 96, y: moon.y + 34 }, 0.85, 0.96);
  paintCloud(brush, mood, { x: moon.x - 150, y: moon.y - 26 }, -0.55, 0.85);
  paintCloud(brush, mood, { x: width * 0.3, y: -250 }, 0.7, 0.4);
  paintCloud(brush, mood, { x: width * 0.5, y: -390 }, -0.9, 0.3);
}

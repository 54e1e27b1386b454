/** The recipes for particles that several beats share. */
import { CINNABAR, GOLD, JADE, PAPER } from '../art/palette';
import type { Burst } from '../stage/particles';

export function ripple(colour: string, size = 1.6): Burst {
  const [speck, scale] = size > 3 ? (['wave', 0.25] as const) : (['ring', 1] as const);
  return {
    speck,
    count: 1,
    life: 0.4 + size * 0.06,
    colours: [colour],
    size: [0.3 * scale, size * scale],
    flat: true,
  };
}

export function halo(colour: string, size = 1.5): Burst {
  return { ...ripple(colour, size), flat: false };
}

export function sparks(colour: string, count = 14): Burst {
  return {
    speck: 'spark',
    count,
    life: 0.9,
    colours: [colour, '#fff4d8'],
    spread: { x: 22, y: 26 },
    speed: 50,
    drift: { x: 0, y: -60 },
    size: [1.2, 0.4],
  };
}

export function scraps(count: number, towards = 0): Burst {
  return {
    speck: 'scrap',
    count,
    life: 0.85,
    colours: [PAPER, PAPER, CINNABAR, GOLD],
    speed: 300,
    drift: { x: towards * 120, y: -130 },
    gravity: 720,
    spin: 12,
  };
}

export function skyLanterns(count: number, reach: number, over: number): Burst {
  return {
    speck: 'skyLantern',
    count,
    over,
    life: 6,
    spread: { x: reach, y: 50 },
    speed: 12,
    drift: { x: 10, y: -78 },
    size: [1.1, 0.5],
  };
}

export const COINS: Burst = {
  speck: 'coin',
  count: 16,
  life: 0.8,
  speed: 150,
  drift: { x: 0, y: -300 },
  gravity: 900,
  spin: 6,
};
export const SMOKE: Burst = {
  speck: 'glow',
  count: 6,
  life: 0.6,
  colours: ['#3a2450', '#14121c'],
  spread: { x: 26, y: 36 },
  speed: 40,
  size: [0.7, 1.4],
};
export const ASCENT: Burst = { ...sparks(JADE, 16), life: 1.4, drift: { x: 0, y: -150 }, over: 0.6 };

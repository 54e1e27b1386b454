/** The bare land: its wash of colour, its near hills and its rolling banks. */
import { blended, faded, GOLD, MIST } from '../art/palette';
import { BRINK, inRiver, WORLD } from '../geometry/layout';
import { box, type Point } from '../geometry/shapes';
import { ramp, times } from '../maths';
import { downwards, fill, stroke, through } from '../paint/brush';
import { seeded, wobble } from '../paint/chance';
import { paintPeak, type Peak, type PeakColours } from '../paint/peak';
import { flat, glow, type Mark } from './mark';

/** The colour that each route gives to the earth around it. */
function earthAt({ x, y }: Point): string {
  const springs = blended('#2f5560', '#1f5c4a', ramp(1100, 1500, x) * ramp(260, 420, y));
  return blended(blended(springs, '#54404e', ramp(3150, 3750, x)), '#473c78', ramp(5000, 5700, x));
}

function brinkAt(x: number): number {
  return BRINK + 16 * wobble(x / 170) + 5 * wobble(x / 37);
}

function plain(): Mark {
  const xs = times((WORLD.right - WORLD.left) / 20 + 1, (index) => WORLD.left + index * 20);
  const edge = xs.map((x) => ({ x, y: -8 + 5 * wobble(x / 210) }));
  return flat(box(WORLD.left, -14, WORLD.right, BRINK + 24), (brush) => {
    const wash = brush.createLinearGradient(0, -10, 0, BRINK);
    const stops = [
      [0, '#4f7c7c'],
      [0.05, '#2a4650'],
      [0.17, '#1a2836'],
      [0.45, '#13161f'],
      [1, '#0f1019'],
    ] as const;
    for (const [at, colour] of stops) wash.addColorStop(at, colour);
    fill(brush, wash, through([...edge, ...xs.map((x) => ({ x, y: brinkAt(x) })).reverse()]));
  });
}

function bank(at: Point, reach: number, height: number): Mark {
  const crest = times(31, (index) => {
    const t = index / 15 - 1;
    return { x: at.x + t * reach, y: at.y - height * (1 - t * t) ** 1.5 * (1 + 0.3 * wobble(at.x + t * 3)) };
  });
  const colour = blended(earthAt(at), '#14121c', 0.5 * ramp(0, 500, at.y));
  const top = at.y - height * 1.3;
  return flat(box(at.x - reach, top, at.x + reach, at.y + 1), (brush) => {
    fill(
      brush,
      downwards(brush, top, at.y, faded(colour, 0.95), faded(colour, 0.5), faded(colour, 0)),
      through(crest),
    );
    stroke(
      brush,
      downwards(brush, top, at.y - height / 4, faded(GOLD, 0.3), faded(GOLD, 0)),
      0.9,
      through(crest),
    );
  });
}

function banks(): Mark[] {
  const chance = seeded(21);
  const places = times(330, () => ({
    x: chance(WORLD.left + 200, WORLD.right - 200),
    y: chance(30, BRINK - 10),
  }));
  return places
    .sort((a, b) => a.y - b.y)
    .map((at) =>
      bank(at, chance(110, 200) + at.y * 0.12, Math.min(at.y * 0.7, chance(24, 48) + at.y * 0.04)),
    );
}

export function peak(shape: Peak, colours: PeakColours): Mark {
  const { x, y, reach, height } = shape;
  return flat(box(x - reach * 1.3, y - height * 1.15, x + reach * 1.3, y + 2), (brush) =>
    paintPeak(brush, shape, colours),
  );
}

/** Where each hill stands on the horizon, and its height. */
const HILLS = [
  [760, 96],
  [860, 60],
  [1420, 120],
  [1530, 72],
  [2240, 84],
  [2380, 140],
  [2490, 70],
  [5640, 130],
  [5780, 84],
  [6240, 180],
  [6400, 110],
  [6620, 70],
  [7200, 330],
  [7330, 430],
  [7560, 300],
  [7760, 480],
  [7930, 350],
];

function hills(): Mark[] {
  return HILLS.flatMap(([x, height]) => {
    const foot = blended(earthAt({ x, y: 0 }), '#3f666a', 0.5);
    const colours = { top: blended(foot, '#060c18', 0.78), foot, line: GOLD, ink: '#040810' };
    const reach = 50 + height * 0.42;
    return [
      peak({ x, y: 10, reach, height, seed: x }, colours),
      glow(blended(foot, MIST, 0.2), 0.9, { x, y: 10 }, reach * 2, 22),
    ];
  });
}

function horizonMist(): Mark[] {
  const chance = seeded(8);
  return times(70, () => ({ x: chance(WORLD.left + 200, WORLD.right - 200), y: chance(-14, 26) }))
    .filter((at) => !inRiver(at))
    .map((at) => glow(blended(earthAt(at), MIST, 0.6), 0.28, at, chance(140, 260), chance(12, 24)));
}

export function ground(): Mark[] {
  const tints = [
    glow('#1f7a5a', 0.3, { x: 2050, y: 560 }, 1000, 300),
    glow('#a8482e', 0.3, { x: 4350, y: 110 }, 1000, 170),
    glow('#6a4fc0', 0.3, { x: 6200, y: 200 }, 1200, 260),
  ];
  return [plain(), ...tints, ...hills(), ...banks(), ...horizonMist()];
}

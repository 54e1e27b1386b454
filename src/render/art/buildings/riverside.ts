import { TAU, times } from '../../maths';
import { box, oval, segment } from '../geometry';
import { flat, glow, hide, line, place, rod, wash, type Drawing } from '../marks';
import { flame, lotus } from '../motifs';
import { BONE, CINNABAR, FROST, GOLD, JADE, OCHRE, PINE, ROSE, WOOD } from '../palette';
import { banner, site, smoke, tripod } from './fittings';
import { terrace } from './masonry';
import { GREEN_TILE } from './roofs';
import type { Rotor } from './rotor';
import { house } from './timber';

const WHEEL_X = -150;

function jar(x: number, size: number): Drawing {
  return place(
    { x, scale: size / 20 },
    hide('M-5 0Q-14 -12 -5 -18L-6 -21L6 -21L5 -18Q14 -12 5 0Z', PINE),
    hide('M0 -15L5 -10L0 -5L-5 -10Z', CINNABAR),
    flat(oval(0, -21, 5.4, 1.3), JADE),
  );
}

function cauldron(): Drawing {
  return [
    glow(0, -26, 44, JADE, 0.8),
    flame(0, 0, 11),
    place({ scale: 0.8 }, tripod()),
    flat(oval(0, -23, 13, 2), JADE),
    smoke(0, -23, 34, FROST),
  ];
}

function wheelRadius(stage: number): number {
  return 28 + stage * 4;
}

/** The bamboo flume that carries what the wheel lifts. */
function flume(stage: number): Drawing {
  const top = 16 - wheelRadius(stage) * 2;
  const hub = 8 - wheelRadius(stage);
  return [
    wash(oval(WHEEL_X, 8, 58, 11), JADE, PINE, 0.5, 0.2),
    rod(`M${WHEEL_X - 18} 10L${WHEEL_X} ${hub}L${WHEEL_X + 18} 10M-84 0L-84 ${top + 10}`, WOOD, 3.4),
    rod(segment(WHEEL_X, top, -72, top + 12), OCHRE, 4),
    line(`M${WHEEL_X} ${top - 2}L-72 ${top + 10}Q-66 ${top + 14} -66 -22`, JADE, 2, 0.85),
    jar(-66, 24),
  ];
}

/** 忘川河: the pavilion where 孟婆 brews what a water wheel lifts from the river. */
export function wangchuanRiver(stage: number): Drawing {
  if (stage === 0) return site(56, jar(-12, 20), jar(10, 15));
  const storeys = [[34], [38, 24], [42, 30], [44, 33, 22]][stage - 1];
  return [
    stage > 2 &&
      place(
        { x: 92 },
        terrace(
          44,
          10,
          house({ storeys: stage > 3 ? [34, 22] : [32], wall: 26, tile: GREEN_TILE, light: JADE }),
        ),
      ),
    terrace(
      56,
      12,
      house({ storeys, wall: 50, open: true, pointed: true, tile: GREEN_TILE, light: JADE }),
      cauldron(),
    ),
    flume(stage),
    stage < 3 && banner(70, 86, PINE),
    times(stage + 1, (i) => place({ y: 6 }, jar(34 + i * 17, 19 - (i % 2) * 4))),
    times(stage, (i) =>
      place(
        { y: 22 + (i % 2) * 10 },
        glow(-190 + i * 30, -6, 20, ROSE),
        lotus(-190 + i * 30, 0, 20, i % 2 ? BONE : ROSE),
      ),
    ),
  ];
}

export function waterWheel(stage: number): Rotor | undefined {
  if (stage === 0) return undefined;
  const radius = wheelRadius(stage);
  const spokes = 12;
  const drawing = [
    times(spokes, (i) =>
      place(
        { turn: (i * TAU) / spokes },
        rod(segment(0, 0, 0, -radius - 4), WOOD, 3.4),
        flat(box(2, -radius - 3, 6, 7), JADE, 0.7),
      ),
    ),
    rod(oval(0, 0, radius - 8), WOOD, 8),
    line(oval(0, 0, radius - 5) + oval(0, 0, radius - 11), OCHRE, 1),
    hide(oval(0, 0, 5.4), GOLD),
  ];
  return { pivot: { x: WHEEL_X, y: 8 - radius }, drawing };
}

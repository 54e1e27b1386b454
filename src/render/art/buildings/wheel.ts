/** 轮回台: the painted wheel of the six paths, on a lotus throne, before an aureole of flame. */
import { TAU, times } from '../../maths';
import { box, oval, polyline, rotate, spiral, spread, stroke } from '../geometry';
import { taiji } from '../icons/purses';
import { clip, flat, glow, hide, line, paired, place, type Drawing } from '../marks';
import { cloud, flame, lotus, skull } from '../motifs';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  FROST,
  GOLD,
  INDIGO,
  JADE,
  LIGHT,
  MOSS,
  PINE,
  PLUM,
  ROSE,
  STONE,
  WINE,
} from '../palette';
import { brazier, lampPost, wisp } from './fittings';
import { demonMask } from './gate';
import { battered, MARBLE, stonework, terrace } from './masonry';
import { GOLD_TILE } from './roofs';
import type { Rotor } from './rotor';
import { house } from './timber';

const RADIUS = 108;
const HUB = { x: 0, y: -186 };

/** Gods, people, titans, beasts, hungry ghosts and the hells: each path's colour and its sign. */
const PATHS: readonly [colour: string, sign: () => Drawing][] = [
  [GOLD, (): Drawing => [flat(oval(5, -8, 7), CINNABAR), cloud(0, 4, 40, BONE)]],
  [AZURE, (): Drawing => place({ y: 15, scale: 0.42 }, house({ storeys: [26], wall: 24 }))],
  [
    PLUM,
    (): Drawing =>
      paired(
        place({ turn: 0.6 }, hide('M0 -20L3 -14L2 8L7 9L2 11L1 18L-1 18L-2 11L-7 9L-2 8L-3 -14Z', FROST)),
      ),
  ],
  [
    MOSS,
    (): Drawing => [
      hide('M-18 0Q-2 -16 10 -2L19 -10L16 0L19 10L10 2Q-2 14 -18 0Z', EMBER, 'scale'),
      flat(oval(-11, -1.5, 1.4), BONE),
    ],
  ],
  [PINE, (): Drawing => skull(0, 0, 12)],
  [CINNABAR, (): Drawing => flame(0, 15, 34, GOLD)],
];

function arc(radius: number, from: number, to: number): { x: number; y: number }[] {
  return spread(from, to, 14).map((turn) => rotate({ x: 0, y: -radius }, turn));
}

/** The ring lies broken on its altar until the wheel is raised. */
function ruin(): Drawing {
  const shard = (from: number, to: number): Drawing => [
    stonework(`${polyline([...arc(92, from, to), ...arc(68, from + 0.08, to - 0.1).reverse()])}Z`, STONE, 12),
    line(polyline(arc(80, from + 0.15, to - 0.15)), JADE, 1.2, 0.5),
  ];
  const broken = [
    glow(0, -70, 130, JADE, 0.3),
    place({ y: -90 }, line(oval(0, 0, 80), JADE, 1, 0.25), shard(1.7, 5.5)),
    wisp(6, -84, 12, JADE),
  ];
  return [
    terrace(140, 14, terrace(100, 14, broken)),
    place({ x: 118, y: -8, turn: 0.3 }, stonework(box(-20, -18, 40, 20), STONE, 12)),
    lampPost(-150, 56, JADE),
  ];
}

function aureole(): Drawing {
  const tongues = spread(-2.15, 2.15, 19).map((turn) =>
    place(
      { turn },
      place({ y: 6 - RADIUS, wide: turn < 0 ? -1 : 1 }, flame(0, 0, 70 - Math.abs(turn) * 13, JADE)),
    ),
  );
  const souls = spread(-1.25, 1.25, 6).map((turn, i) => {
    const { x, y } = rotate({ x: 0, y: -192 }, turn);
    return wisp(x, y, 11, blended(PATHS[i][0], BONE, 0.35));
  });
  return [glow(0, 0, 270, JADE, 0.5), tongues, souls];
}

/** The demon of impermanence, who holds the wheel in his jaws and claws. */
function keeper(): Drawing {
  const skin = darker(CINNABAR, 0.3);
  const paw = [
    hide(oval(0, -6, 17, 13), skin),
    [-11, 0, 11].map((x) => hide(stroke(`${x} -8 ${x * 1.2} 2 ${x} 14`, 8, 7, 0), BONE)),
  ];
  return [
    paired([1, 1.9].map((turn) => place({ turn }, place({ y: -RADIUS - 8 }, paw)))),
    place({ y: -RADIUS - 30, scale: 1.9 }, demonMask(skin, GOLD)),
  ];
}

export function rebirthWheel(stage: number): Drawing {
  if (stage === 0) return ruin();
  const shrine = house({ storeys: [20, 15], wall: 24, tile: GOLD_TILE, pointed: true });
  return [
    place(HUB, aureole(), keeper()),
    terrace(
      196,
      16,
      paired(place({ x: 166 }, shrine)),
      terrace(132, 16, terrace(96, 14, stonework(battered(60, 40, 30), MARBLE))),
    ),
    paired(cloud(-104, -76, 96, blended(PLUM, ROSE, 0.5))),
    paired(place({ x: 46, y: -50, turn: 0.35 }, lotus(0, 0, 70, blended(ROSE, WINE, 0.3)))),
    lotus(0, -44, 84, ROSE),
    paired(brazier(56, 28, JADE)),
  ];
}

export function sixPaths(stage: number): Rotor | undefined {
  if (stage === 0) return undefined;
  const wedge = `${polyline([{ x: 0, y: 0 }, ...arc(RADIUS - 18, -TAU / 12, TAU / 12)])}Z`;
  const drawing = [
    hide(oval(0, 0, RADIUS), WINE),
    PATHS.map(([colour, sign], i) =>
      place(
        { turn: (i * TAU) / 6 },
        hide(wedge, darker(INDIGO, 0.62)),
        clip(
          wedge,
          glow(0, -62, 46, colour, 0.9),
          line(oval(0, -62, 21), GOLD, 0.8, 0.8),
          place({ y: -62, scale: 0.85 }, sign()),
        ),
      ),
    ),
    times(6, (i) =>
      place({ turn: ((i + 0.5) * TAU) / 6 }, hide('M-2 -28L-5 -58L-2 -92L2 -92L5 -58L2 -28Z', GOLD)),
    ),
    times(24, (i) =>
      place(
        { turn: (i * TAU) / 24 },
        line(
          `${spiral(0, 9 - RADIUS, 5, 1.4, 1.6)}M0 ${14 - RADIUS}Q9 ${15 - RADIUS} 13 ${7 - RADIUS}`,
          GOLD,
          1.1,
        ),
      ),
    ),
    line(oval(0, 0, RADIUS) + oval(0, 0, RADIUS - 18), GOLD, 2.6),
    hide(oval(0, 0, 31), INDIGO),
    flat(
      times(16, (i) => rotate({ x: 0, y: 26.5 }, (i * TAU) / 16))
        .map(({ x, y }) => oval(x, y, 1.8))
        .join(''),
      LIGHT,
    ),
    line(oval(0, 0, 31), GOLD, 2),
    taiji(21),
  ];
  return { pivot: HUB, drawing };
}

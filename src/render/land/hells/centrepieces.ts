/** The one large thing that each floor's road is laid on. */
import type { DepthId } from '../../../data/ids';
import { polyline } from '../../art/geometry';
import { hide, line, place, wash } from '../../art/marks';
import { cloud } from '../../art/motifs';
import {
  BONE,
  CINNABAR,
  darker,
  faded,
  FROST,
  GOLD,
  LIGHT,
  OCHRE,
  PAPER,
  ROSE,
  SLATE,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
} from '../../art/palette';
import type { Course } from '../../geometry/courses';
import { along, around, centre, smoothed } from '../../geometry/shapes';
import { times } from '../../maths';
import { scatter } from '../../paint/chance';
import { glow, stand, type Mark } from '../mark';
import { OUTLINES } from './grounds';
import type { DepthLook } from './looks';
import { about, blaze, drawn, off, RING, round, row, widened, within, type Centrepiece } from './placing';
import { band, cutOut, drum, hill, instrument, ROCK, strokes } from './props';
import { OF_RULES } from './rulePieces';

const JAWS = 'M-70 70Q-100 0 -70 -56L-84 -98L-44 -74Q0 -92 44 -74L84 -98L70 -56Q100 0 70 70Q0 100 -70 70Z';
const MAW = 'M-58 4L-42 0L-34 26L-24 0H24L34 26L42 0L58 4Q56 72 0 74Q-56 72 -58 4Z';
const EYES = 'M-60 -50L-14 -28Q-50 -14 -60 -50ZM60 -50L14 -28Q50 -14 60 -50Z';
const GATE = 'M-50 0V-46H-70Q-44 -54 -36 -76H36Q44 -54 70 -46H50V0H18V-22Q0 -44 -18 -22V0Z';
const PESTLE = 'M-7 -100L7 -100L7 -44Q20 -34 18 0Q0 14 -18 0Q-20 -34 -7 -44Z';

const OF_DEPTHS: Partial<Record<DepthId, Centrepiece>> = {
  rift: ({ road, look }) => [
    ...row(
      road.map((at) => off(at, 0, -30)),
      OUTLINES.crystals,
      0.9,
      look.pool,
      look.light,
    ),
    band(road, 92, ROCK, look.light),
  ],
  tongue: ({ road, look }) => {
    const face = off(road[0], -34, -42);
    return [
      cutOut(JAWS, face, 1.15, WINE, look.light),
      cutOut(EYES, face, 1.15, LIGHT, GOLD),
      cutOut(MAW, face, 1.15, ROCK, BONE),
      band(road, 86, '#a83850', ROSE),
    ];
  },
  scissors: ({ road, look }) => {
    const hinge = road.reduce((a, b) => (b.x < a.x ? b : a));
    const [upper, lower] = [road.slice(0, road.indexOf(hinge) + 1), road.slice(road.indexOf(hinge))];
    const threads = times(5, (index) => [
      along(upper, index * 1.3),
      along(lower, 2 + ((index * 3) % 5) * 1.8),
    ]);
    return [
      strokes(threads, CINNABAR, 2.4),
      ...[-1, 1].map((side) => cutOut(RING, off(hinge, -92, side * 56), 1.1, CINNABAR, ROSE, side * -0.5)),
      band(upper, 84, darker(STEEL, 0.45), look.light),
      band(lower, 84, darker(STEEL, 0.3), FROST),
    ];
  },
  ironTree: ({ road, area, look }) => [
    stand(instrument(look, SLATE), within(area, 0.72, 1.15), 0.62),
    ...row(
      road.slice(5).map((at) => off(at, 0, -26)),
      OUTLINES.briars,
      1.1,
      STEEL,
      look.light,
    ),
    ...row(
      road.filter((_, index) => index % 2).map((at) => off(at, 20, 36)),
      OUTLINES.briars,
      0.7,
      STONE,
      look.light,
      Math.PI,
    ),
    band(road, 80, SLATE, look.light),
  ],
  mirror: ({ area, look }) => {
    const glass = about(within(area, 0.5, 0.62), 178, 104);
    const glints = [0.2, 0.32, 0.56].map((x) => [within(glass, x, 0.72), within(glass, x + 0.22, 0.22)]);
    return [
      drum(widened(glass, 18, 12), 16, OCHRE, OCHRE, GOLD),
      drum(glass, 0, look.light, OCHRE, BONE),
      strokes(glints, faded(BONE, 0.5), 7),
    ];
  },
  steamer: ({ area }) =>
    [1, 0.5, 0].flatMap((tier) => {
      const tray = about(within(area, 0.5, tier), (area.right - area.left) / 2 + 95, 46);
      const puffs = [off(within(tray, 0, 0), -24, 40), off(within(tray, 1, 0), 20, 70)];
      return [
        drum(tray, tier === 1 ? 50 : 40, '#b89858', OCHRE, '#e8c890'),
        ...puffs.map((at) => drawn(cloud(0, -14, 80, darker(PAPER, 0.2)), at)),
      ];
    }),
  pillar: ({ road, area, look }) => {
    const foot = off(road[road.length - 1], -30, -64);
    return [
      drum(widened(area, 70, 56), 26, '#5a2c14', '#7a4420', look.light),
      glow(look.light, 0.7, foot, 220, 110),
      stand(instrument(look, '#8a3c14'), foot, 0.95),
    ];
  },
  blades: ({ area, look }) => {
    const skyline = [
      within(area, -0.12, 0.9),
      within(area, 0.2, 0.1),
      within(area, 0.55, -0.34),
      within(area, 0.95, -0.1),
      within(area, 1.4, 0.2),
    ];
    return [
      ...row(
        smoothed(skyline, 7).map((at) => off(at, 0, 18)),
        OUTLINES.knives,
        1.2,
        BONE,
        look.light,
      ),
      hill(skyline, area.bottom + 150, STONE, look.light),
    ];
  },
  ice: ({ road, area, look }) => [
    hill(
      [
        within(area, -0.1, 0),
        within(area, 0.08, -0.4),
        within(area, 0.25, -0.2),
        within(area, 0.42, -0.34),
        within(area, 0.66, 0.4),
        within(area, 1.2, 0.8),
      ],
      area.bottom + 170,
      '#6aa8d0',
      BONE,
    ),
    ...row(
      road.map((at) => off(at, 8, 40)),
      OUTLINES.crystals,
      0.7,
      FROST,
      BONE,
      Math.PI,
    ),
    band(road, 84, look.light, BONE),
  ],
  oxPit: ({ area, look }) => {
    const pit = widened(area, 110, 76);
    return [
      drum(pit, 14, '#6a4424', WOOD, look.light),
      ...row(round(pit, 44).slice(21), OUTLINES.stakes, 0.9, OCHRE, look.light),
      stand(instrument(look, SOOT), within(area, 0.42, 0.76), 0.45),
    ];
  },
  boulder: ({ road, area, look }) => [
    hill(
      [within(area, -0.08, 0.6), ...road.slice(7).map((at) => off(at, -10, -48)), within(area, 1.25, -0.1)],
      area.bottom + 150,
      '#6a6050',
      look.light,
    ),
    ...[within(area, 0.78, 0.95), within(area, 0.58, 1.15), within(area, 0.94, 1.2)].map((at, index) =>
      stand(instrument({ ...look, hangs: false }, '#4a443c'), off(at, 0, 20), 0.6 - index * 0.08),
    ),
  ],
  mortar: ({ area, look }) => {
    const bowl = about(within(area, 0.44, 0.46), (area.right - area.left) * 0.54, 178);
    return [
      drum(bowl, 50, look.pool, STONE, darker(look.light, 0.2)),
      drum(about(centre(bowl), 230, 76), 0, darker(look.pool), STONE, darker(look.light, 0.5)),
      drawn(
        place(
          { scale: 2.1, turn: 0.35 },
          hide(PESTLE, darker(OCHRE, 0.2), 'weave'),
          hide('M-20 -16L20 -16L20 -8L-20 -8ZM-9 -52L9 -52L9 -45L-9 -45Z', STEEL),
        ),
        off(centre(bowl), 50, 10),
      ),
    ];
  },
  wrongful: ({ road, area, look }) => [
    ...times(6, (index) =>
      cutOut(GATE, within(area, index / 5, -0.22), index % 2 ? 0.9 : 1.2, look.pool, look.light),
    ),
    band(
      road.map((at) => off(at, 0, 22)),
      82,
      darker(look.pool),
      ROCK,
    ),
    band(road, 82, look.pool, look.light),
  ],
  volcano: ({ area, look }) => {
    const crater = about(within(area, 0.7, 0.37), 160, 56);
    const flows = times(6, (flow) =>
      smoothed(
        times(5, (step) =>
          off(
            within(crater, flow / 5, 0.7),
            (flow - 3) * step * 22 + 26 * scatter(flow * 5 + step),
            step * 62,
          ),
        ),
        4,
      ),
    );
    return [
      hill(
        [
          within(area, -0.05, 0.8),
          within(area, 0.26, 0.4),
          within(area, 0.42, -0.16),
          within(area, 0.95, -0.2),
          within(area, 1.35, 0.5),
        ],
        area.bottom + 190,
        '#54302c',
        look.light,
      ),
      strokes(flows, faded(look.light, 0.7), 6),
      drum(crater, 0, GOLD, ROCK, look.light),
      ...blaze(
        round(crater, 5, 0.5).map((at) => off(at, 0, 14)),
        60,
      ),
    ];
  },
  saw: ({ road, area, look }) => {
    const edge = [
      off(road[0], -70, -20),
      ...road.map((at) => off(at, 0, -66)),
      off(road[road.length - 1], 70, -20),
    ];
    const posts = [area.left - 70, area.right + 44].map((x) =>
      band(
        [
          { x, y: area.top - 110 },
          { x, y: area.bottom + 150 },
        ],
        24,
        WOOD,
        look.light,
      ),
    );
    const back = area.bottom + 110;
    const blade = polyline([{ x: edge[0].x, y: back }, ...edge, { x: edge[edge.length - 1].x, y: back }]);
    return [drawn([wash(blade, BONE, STONE), line(blade, BONE, 2)], { x: 0, y: 0 }), ...posts];
  },
};

export function centrepiece({ depth, shape, points, start, loop }: Course, look: DepthLook): Mark[] {
  const road = points.slice(start);
  return (shape ? OF_RULES[shape] : OF_DEPTHS[depth])?.({ road, area: around(road, 0), loop, look }) ?? [];
}

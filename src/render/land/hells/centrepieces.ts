/** The one large thing that each floor's road is laid on. */
import type { DepthId } from '../../../data/ids';
import { polyline } from '../../art/geometry';
import { hide, line, picture, place, wash, type Drawing } from '../../art/marks';
import { cloud, flame } from '../../art/motifs';
import {
  BONE,
  CINNABAR,
  darker,
  faded,
  FROST,
  GOLD,
  INK,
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
import type { Course, RuleShape } from '../../geometry/courses';
import { CAVERN } from '../../geometry/layout';
import { along, around, box, centre, smoothed, type Box, type Point } from '../../geometry/shapes';
import { mix, TAU, times } from '../../maths';
import { cover, downwards } from '../../paint/brush';
import { scatter } from '../../paint/chance';
import { motifOf } from '../../stage/prints';
import { flat, glow, stand, type Mark } from '../mark';
import { OUTLINES } from './grounds';
import type { DepthLook } from './looks';
import { band, cutOut, drum, hill, instrument, ROCK, strokes } from './props';

/** `road` is the tiles that are walked, and `area` the box round their middles. */
type Centrepiece = (floor: { road: Point[]; area: Box; loop: Point[]; look: DepthLook }) => Mark[];

const off = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
const about = ({ x, y }: Point, rx: number, ry: number): Box => box(x - rx, y - ry, x + rx, y + ry);
const widened = ({ left, top, right, bottom }: Box, x: number, y: number): Box =>
  box(left - x, top - y, right + x, bottom + y);

/** A point of an area, by shares of its width and height. */
const within = (area: Box, x: number, y: number): Point => ({
  x: mix(area.left, area.right, x),
  y: mix(area.top, area.bottom, y),
});

/** Points round the oval that fills an area. */
const round = (area: Box, count: number, reach = 1): Point[] =>
  times(count, (index) =>
    within(
      area,
      0.5 + (reach * Math.cos((index * TAU) / count)) / 2,
      0.5 + (reach * Math.sin((index * TAU) / count)) / 2,
    ),
  );

/** Outlines that stand along a line, each of its own size. */
const row = (points: Point[], shape: string, size: number, colour: string, edge: string, turn = 0): Mark[] =>
  points.map((at, index) =>
    cutOut(
      shape,
      at,
      size * (0.7 + 0.6 * scatter(index)),
      colour,
      edge,
      turn + scatter(index + 40) * 0.5 - 0.25,
    ),
  );

const drawn = (drawing: Drawing, at: Point): Mark => stand(motifOf(picture(drawing)), at);

const blaze = (points: Point[], height: number): Mark[] =>
  points.map((at, index) => drawn(flame(0, 0, height * (0.7 + 0.6 * scatter(index))), at));

const JAWS = 'M-70 70Q-100 0 -70 -56L-84 -98L-44 -74Q0 -92 44 -74L84 -98L70 -56Q100 0 70 70Q0 100 -70 70Z';
const MAW = 'M-58 4L-42 0L-34 26L-24 0H24L34 26L42 0L58 4Q56 72 0 74Q-56 72 -58 4Z';
const EYES = 'M-60 -50L-14 -28Q-50 -14 -60 -50ZM60 -50L14 -28Q50 -14 60 -50Z';
const GATE = 'M-50 0V-46H-70Q-44 -54 -36 -76H36Q44 -54 70 -46H50V0H18V-22Q0 -44 -18 -22V0Z';
const PESTLE = 'M-7 -100L7 -100L7 -44Q20 -34 18 0Q0 14 -18 0Q-20 -34 -7 -44Z';
const WINCH =
  'M-8 -70H8V-8H70V8H8V70H-8V8H-70V-8H-8ZM-40 0a40 40 0 1 1 80 0a40 40 0 1 1 -80 0ZM-30 0a30 30 0 1 0 60 0a30 30 0 1 0 -60 0Z';
const RING = 'M-60 0a60 44 0 1 1 120 0a60 44 0 1 1 -120 0ZM-42 0a42 28 0 1 0 84 0a42 28 0 1 0 -84 0Z';

const OF_RULES: Record<RuleShape, Centrepiece> = {
  pot: ({ loop, look }) => {
    const pot = widened(around(loop, 0), 62, 46);
    const fire = round(pot, 26)
      .slice(0, 14)
      .map((at) => off(at, 0, 84));
    return [
      drum(pot, 66, look.light, '#4a3c3c', '#8a7468'),
      glow(LIGHT, 0.6, centre(pot), 130, 70),
      ...round(pot, 9, 0.4).map((at, index) => cutOut(RING, at, 0.08 + 0.1 * scatter(index), BONE, LIGHT)),
      ...blaze(fire, 70),
    ];
  },
  wheel: ({ loop, look }) => {
    const stone = widened(around(loop, 0), 56, 42);
    const [hub, rim] = [round(stone, 28, 0.22), round(stone, 28, 0.96)];
    return [
      drum(widened(stone, 40, 22), 40, look.pool, STONE, darker(STEEL)),
      drum(stone, 24, '#6a7088', STONE, STEEL),
      strokes(
        hub.map((from, index) => [from, rim[(index + 2) % rim.length]]),
        faded(INK, 0.5),
        2.4,
      ),
      drum(about(centre(stone), 62, 36), 0, ROCK, STONE, STEEL),
    ];
  },
  lanes: ({ road, area }) => [
    ...road.map((at) => band([off(at, 36, -66), off(at, 36, 56)], 9, darker(WOOD), ROCK)),
    ...[-52, 44].map((y) => band([off(road[0], -90, y), off(road[road.length - 1], 50, y)], 30, WOOD, OCHRE)),
    ...[0, 1].map((end) =>
      cutOut(WINCH, off(within(area, end, 0), end ? -20 : -70, -110), 0.9, OCHRE, GOLD, 0.5),
    ),
  ],
  terraces: ({ area }) => {
    const pool = box(CAVERN.left, area.top + 30, CAVERN.right, CAVERN.bottom);
    return [
      flat(pool, (brush) =>
        cover(brush, downwards(brush, pool.top, pool.bottom, '#6a0812', '#2c060c', ROCK), pool),
      ),
    ];
  },
};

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

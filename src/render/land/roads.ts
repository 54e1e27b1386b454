import type { LaneId, RoadId } from '../../data/ids';
import { LANE_LENGTH, ROUTES } from '../../data/road/routes';
import { lanesOf } from '../../game';
import { blended, faded, GOLD, INK } from '../art/palette';
import { pointOf, trail } from '../geometry/board';
import { FERRY, LIVING_DOOR, SITES } from '../geometry/layout';
import { around, smoothed, type Point } from '../geometry/shapes';
import { times } from '../maths';
import { across, fill, stroke, through, type Brush, type Paint } from '../paint/brush';
import { seeded } from '../paint/chance';
import { flat, type Mark } from './mark';

const WIDTH = 54;
const ROAD_COLOURS: Record<RoadId, string> = {
  yellowSprings: '#92713c',
  lostForest: '#365a48',
  rebirthRoad: '#4c4266',
};
const LANE_COLOURS: Record<LaneId, string> = {
  official: '#645f56',
  wild: '#4f5c34',
  blood: '#6e1c20',
  starlit: '#283f78',
  lotus: '#2a6464',
  void: '#2a1838',
};

interface Stretch {
  points: readonly Point[];
  colour: string;
  width?: number;
  /** The colour of the road that it leaves and joins, into which it fades. */
  ends?: string;
}

/** Worn flagstones, three abreast and different on every stretch. */
function paintPaving(brush: Brush, line: readonly Point[], width: number): void {
  const chance = seeded(line[0].x);
  const rows = width < WIDTH ? [0] : [-15, 0, 15];
  const shades = ['', '', ''];
  for (const row of rows) {
    let rest = chance(0, 20);
    line.slice(1).forEach((to, index) => {
      const [dx, dy] = [to.x - line[index].x, to.y - line[index].y];
      const step = Math.hypot(dx, dy) || 1;
      for (rest -= step; rest < 0; rest += chance(27, 36)) {
        const [ux, uy, half] = [dx / step, dy / step, chance(9, 13)];
        const corner = (along: number, side: number): string => {
          const [a, b] = [rest + along * half + chance(-1.5, 1.5), row + side * 5.6 + chance(-1, 1)];
          return `${to.x + ux * a - uy * b} ${to.y + uy * a + ux * b}`;
        };
        shades[Math.floor(chance(0, 3))] +=
          `M${corner(-1, -1)}L${corner(1, -1)}L${corner(1, 1)}L${corner(-1, 1)}Z`;
      }
    });
  }
  ['#fff0c81c', '#fff0c80c', '#14121c22'].forEach((shade, index) => fill(brush, shade, shades[index]));
}

/** A road as its passes of the brush, widest first, so that roads that meet can be painted pass by pass. */
function passes({ points, colour, width = WIDTH, ends = colour }: Stretch): Mark[] {
  const line = smoothed(points, 8);
  const path = through(line);
  const edge = through(line.map(({ x, y }) => ({ x, y: y + 6 })));
  const bounds = around(line, width);
  const dyed = (brush: Brush, towards: string, share: number): Paint => {
    const stops = [ends, ...times(5, () => colour), ends].map((stop) => blended(stop, towards, share));
    return across(brush, line[0].x + 20, line[line.length - 1].x - 20, ...stops);
  };
  return [
    flat(bounds, (brush) => {
      stroke(brush, faded(blended(colour, GOLD, 0.4), 0.07), width + 34, path);
      stroke(brush, '#0b0a12', width + 4, edge);
    }),
    flat(bounds, (brush) => stroke(brush, dyed(brush, GOLD, 0.55), width + 2.4, path)),
    flat(bounds, (brush) => stroke(brush, dyed(brush, INK, 0.36), width, path)),
    flat(bounds, (brush) => stroke(brush, dyed(brush, INK, 0.2), width - 9, path)),
    flat(bounds, (brush) => paintPaving(brush, line, width)),
  ];
}

export function paved(roads: readonly Stretch[]): Mark[] {
  const all = roads.map(passes);
  return all[0].flatMap((_, pass) => all.map((road) => road[pass]));
}

function stretches(road: RoadId, karma: number): Stretch[] {
  const { branch, forkAt = 0, length } = ROUTES[road];
  const colour = ROAD_COLOURS[road];
  const joined = forkAt + LANE_LENGTH + 1;
  const lanes = lanesOf(road, karma);
  const [before, after] = APPROACHES[road];
  return [
    ...lanes.toReversed().map((lane) => ({
      points: trail(road, lane, forkAt, joined),
      colour: LANE_COLOURS[lane],
      ends: colour,
    })),
    ...(road === 'yellowSprings' ? [{ points: TOWPATH, colour, width: 26 }] : []),
    { points: [...before, ...trail(road, null, branch?.at ?? 0, forkAt)], colour },
    { points: [...trail(road, null, joined, length), ...after], colour },
  ];
}

const START = pointOf({ route: 'yellowSprings', place: 0, lane: null });
const BRIDGE = SITES.naiheBridge;

/** Down the bank, for those who take the ferry instead of the bridge. */
export const TOWPATH: Point[] = [
  { x: 2880, y: BRIDGE.y + 6 },
  { x: 2930, y: 290 },
  { x: 2860, y: 450 },
  { x: FERRY.near.x - 90, y: FERRY.near.y },
];

/** What each road runs on to, before its first tile and after its last. */
const APPROACHES: Record<RoadId, [Point[], Point[]]> = {
  yellowSprings: [
    [
      { x: LIVING_DOOR.x + 20, y: LIVING_DOOR.y + 22 },
      { x: 200, y: 176 },
      { x: 340, y: 168 },
      { x: START.x - 90, y: START.y },
    ],
    [
      { x: 2920, y: BRIDGE.y + 4 },
      { x: BRIDGE.x - 210, y: BRIDGE.y + 6 },
    ],
  ],
  lostForest: [[], [{ x: FERRY.near.x - 80, y: FERRY.near.y }]],
  rebirthRoad: [
    [{ x: BRIDGE.x + 215, y: BRIDGE.y + 6 }],
    [{ x: SITES.rebirthWheel.x - 90, y: SITES.rebirthWheel.y + 8 }],
  ],
};

/** The three roads, with the hidden lanes that this much 因果值 reveals. */
export function roads(karma: number): Mark[] {
  return paved(
    (['lostForest', 'yellowSprings', 'rebirthRoad'] as const).flatMap((road) => stretches(road, karma)),
  );
}

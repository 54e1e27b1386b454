import type { LaneId, RoadId } from '../../data/ids';
import { LANE_LENGTH, ROUTES } from '../../data/road/routes';
import { lanesOf, pointOf, trail } from '../geometry/board';
import { FERRY, LIVING_DOOR, SITES } from '../geometry/layout';
import { around, smoothed, type Point } from '../geometry/shapes';
import { blended, faded, stroke, through, type Brush } from '../paint/brush';
import { seeded, times } from '../paint/chance';
import { GOLD } from '../paint/colours';
import { flat, type Mark } from './mark';

const WIDTH = 54;
const ROAD_COLOURS: Record<RoadId, string> = {
  yellowSprings: '#7d6238',
  lostForest: '#365a48',
  rebirthRoad: '#4c4266',
};
const LANE_COLOURS: Partial<Record<LaneId, string>> = {
  official: '#645f56',
  wild: '#4f5c34',
  blood: '#6e1c20',
  starlit: '#27468c',
  lotus: '#2c7474',
  void: '#1a1026',
};

/** Worn flagstones and grit, different on every stretch. */
function paintPaving(brush: Brush, line: readonly Point[], colour: string, width: number): void {
  for (const shade of [blended(colour, '#fff0c8', 0.2), blended(colour, '#14121c', 0.3)]) {
    const chance = seeded(line[0].x + shade.charCodeAt(1));
    const dabs = line.map(
      ({ x, y }) => `M${x + chance(-6, 6)} ${y + chance(-0.42, 0.42) * width}h${chance(2, 12)}`,
    );
    stroke(brush, faded(shade, 0.55), 2.4, dabs.join(''));
  }
}

/** A road as its passes of the brush, widest first, so that roads that meet can be painted pass by pass. */
function passes(points: readonly Point[], colour: string, width: number): Mark[] {
  const line = smoothed(points, 8);
  const path = through(line);
  const edge = through(line.map(({ x, y }) => ({ x, y: y + 6 })));
  const bounds = around(line, width);
  return [
    flat(bounds, (brush) => {
      stroke(brush, faded(blended(colour, GOLD, 0.4), 0.09), width + 34, path);
      stroke(brush, '#0b0a12', width + 4, edge);
    }),
    flat(bounds, (brush) => stroke(brush, blended(colour, GOLD, 0.55), width + 2.4, path)),
    flat(bounds, (brush) => {
      stroke(brush, blended(colour, '#14121c', 0.3), width, path);
      stroke(brush, blended(colour, '#14121c', 0.14), width - 9, path);
      stroke(brush, colour, width - 22, path);
      paintPaving(brush, line, colour, width);
    }),
  ];
}

export function paved(
  roads: readonly { points: readonly Point[]; colour: string; width?: number }[],
): Mark[] {
  const all = roads.map(({ points, colour, width = WIDTH }) => passes(points, colour, width));
  return times(3, (pass) => all.map((road) => road[pass])).flat();
}

function stretches(road: RoadId, karma: number): { points: Point[]; colour: string; width?: number }[] {
  const { branch, forkAt = 0, length } = ROUTES[road];
  const colour = ROAD_COLOURS[road];
  const joined = forkAt + LANE_LENGTH + 1;
  const lanes = lanesOf(road, karma);
  const [before, after] = APPROACHES[road];
  return [
    ...lanes
      .toReversed()
      .map((lane) => ({ points: trail(road, lane, forkAt, joined), colour: LANE_COLOURS[lane] ?? colour })),
    ...(road === 'yellowSprings' ? [{ points: TOWPATH, colour, width: 26 }] : []),
    { points: [...before, ...trail(road, null, branch?.at ?? 0, forkAt)], colour },
    { points: [...trail(road, null, joined, length), ...after], colour },
  ];
}

const START = pointOf({ route: 'yellowSprings', place: 0, lane: null });
const BRIDGE = SITES.naiheBridge;

/** Down the bank, for those who take the ferry instead of the bridge. */
const TOWPATH: Point[] = [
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

/** The shape that the descent takes on each floor. */
import type { DepthId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import type { TerrainId } from '../../data/ventures/types';
import type { GroundView } from '../../game';
import { trace, xy } from '../art/geometry';
import { mix, TAU, times } from '../maths';
import { around, box, centre, type Box, type Point } from './shapes';

/** What a floor's shape follows from. */
type CoursePlan = Pick<GroundView, 'rule' | 'start' | 'slack'> & { depth: DepthId };

/** These belong to a rule, at whatever depth it is met. */
export type RuleShape = 'pot' | 'wheel' | 'lanes' | 'terraces';

export interface Course extends CoursePlan {
  /** Null where the depth's own spine is followed. */
  shape: RuleShape | null;
  /** One for each place. Those before the start lie on it. */
  points: Point[];
  /** The tiles that close on themselves, if any do. */
  loop: Point[];
  /** Where the warden waits. */
  lair: Point;
  /** The tiles, and whoever stands on them. */
  area: Box;
}

const { length: END } = ROUTES.descent;
const STRIDE = 68;
/** Units from one terrace to the next. */
export const TERRACE = 44;
/** The middle of every course. */
export const HEARTH: Point = { x: 4900, y: 1450 };

const STAIRS = '0 -200 330 -190 400 -140 330 -95 200 -90 140 -40 220 5 560 10';
const APPROACH = '250 -170 110 -175 10 -130 0 -60 90 -5 220 10 340 0';
const COIL = times(24, (index) => {
  const [along, angle] = [index / 23, (index / 23) * 1.2 * TAU];
  return xy(-mix(320, 130, along) * Math.cos(angle), mix(195, 55, along) * Math.sin(angle));
}).join(' ');

/** Each is stretched until its tiles lie a stride apart. */
const SPINES: Partial<Record<DepthId, string>> = {
  rift: '0 -200 130 -190 220 -110 350 -150 450 -60 600 -100 700 -10 820 0',
  tongue: '0 -205 230 -220 440 -210 510 -160 440 -110 310 -105 245 -52 320 0 560 10 740 -15',
  scissors: '560 -235 290 -185 70 -145 10 -100 70 -55 350 -15 690 25',
  ironTree: '270 35 100 25 25 -40 105 -100 280 -85 420 -150 580 -115 720 -190 880 -165',
  mirror: '0 20 140 20 190 -35 170 -115 250 -185 400 -210 550 -185 630 -115 610 -35 660 20 800 20',
  steamer: '0 0 180 0 360 0 425 -58 360 -116 210 -116 65 -116 0 -174 65 -232 240 -232 425 -232',
  pillar: COIL,
  blades: '0 20 270 5 520 -20 580 -68 510 -108 380 -115 250 -125 200 -175 265 -220 370 -232 470 -236',
  ice: '0 -230 250 -215 410 -180 410 -120 290 -90 280 -25 430 10 660 25 860 10',
  oxPit: '520 -205 280 -215 80 -180 0 -95 90 -10 330 20 580 10 760 -20',
  boulder: '330 45 130 45 35 10 80 -55 260 -80 460 -115 660 -165 860 -200',
  mortar: '230 -200 90 -190 30 -120 110 -30 280 20 480 20 650 -30 740 -120 820 -180 900 -185',
  wrongful:
    '0 0 115 0 150 -70 185 -140 300 -140 335 -70 370 0 485 0 520 -70 555 -140 670 -140 705 -70 740 0 855 0',
  volcano: '0 40 170 20 310 -35 470 -25 650 -50 730 -130 640 -205 480 -225 340 -195',
  saw: times(11, (tooth) => xy(tooth * 104, (tooth % 2) * -92)).join(' '),
};

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** So many steps of one length along a finely drawn curve, which is scaled to fit them. */
function paced(curve: readonly Point[], steps: number, stride = STRIDE): Point[] {
  let walked = 0;
  const reached = curve.map((point, index) => (walked += gap(point, curve[index - 1] ?? point)));
  const scale = (steps * stride) / walked;
  return times(steps + 1, (step) => {
    const { x, y } = curve[reached.findLastIndex((far) => far <= (step * walked) / steps + 1e-6)];
    return { x: x * scale, y: y * scale };
  });
}

/** A ring about the origin, seen from above and in front. It is entered at the left, and runs along the near side first. */
function ring(tiles: number, stride: number, flatness: number): Point[] {
  const curve = times(601, (index) => {
    const angle = (index / 600) * TAU + Math.PI / tiles;
    return { x: -Math.cos(angle), y: flatness * Math.sin(angle) };
  });
  return paced(curve, tiles, stride).slice(0, -1);
}

const moved = (points: readonly Point[], x: number, y: number): Point[] =>
  points.map((point) => ({ x: point.x + x, y: point.y + y }));

/** A way in from the left, a ring, and the end in its middle. */
function ringed(loop: Point[], way: Point[]): Point[] {
  const [door, last] = [loop[0], way[way.length - 1]];
  return [...moved(way, door.x - last.x - STRIDE - 8, door.y - last.y + 26), ...loop, { x: 0, y: 0 }];
}

const straight = (steps: number, stride: number): Point[] =>
  times(steps + 1, (step) => ({ x: step * stride, y: 0 }));

const RULE_SHAPES: Partial<Record<TerrainId, RuleShape>> = {
  ring: 'pot',
  turning: 'wheel',
  tether: 'lanes',
  tide: 'terraces',
};

/** The tiles from the start on, and how many of those before the last are a ring. */
function lay(
  shape: RuleShape | null,
  { depth, start, slack }: CoursePlan,
): { tiles: Point[]; looped: number } {
  const steps = END - start;
  if (shape === 'lanes') return { tiles: straight(steps, 72), looped: 0 };
  if (shape === 'terraces') return { tiles: straight(steps, 56), looped: 0 };
  if (!shape) return { tiles: paced(trace(SPINES[depth] ?? STAIRS, 900), steps), looped: 0 };
  const looped = Math.min(shape === 'pot' ? slack : END, steps - 1);
  const before = steps - looped - 1;
  const way = before > 7 ? paced(trace(APPROACH, 400), before) : straight(before, STRIDE);
  const loop = shape === 'pot' ? ring(looped, 98, 0.6) : ring(looped, STRIDE, 0.47);
  return { tiles: ringed(loop, way), looped };
}

export function courseOf(plan: CoursePlan): Course {
  const shape = (plan.rule && RULE_SHAPES[plan.rule]) ?? null;
  const { tiles, looped } = lay(shape, plan);
  const middle = centre(around(tiles, 0));
  const height = shape === 'terraces' ? 3 * TERRACE : 0;
  const laid = moved(tiles, HEARTH.x - middle.x, HEARTH.y - middle.y + height / 2);
  const { left, top, right, bottom } = around(laid, 0);
  const lair = { x: right + (looped ? 150 : 115), y: Math.max(laid[laid.length - 1].y, top + 60) };
  return {
    ...plan,
    shape,
    points: [...times(plan.start, () => laid[0]), ...laid],
    loop: laid.slice(-1 - looped, -1),
    lair,
    area: box(left - 50, Math.min(top - height - 105, lair.y - 175), lair.x + 105, bottom + 55),
  };
}

/** What the cavern holds until a floor has been walked. */
export const FIRST_COURSE = courseOf({ depth: 'rift', rule: null, start: 0, slack: 1 });

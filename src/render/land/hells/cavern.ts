/** What lies under the land: the cliff, and the cavern that takes the look of whichever depth is being walked. */
import type { DepthId } from '../../../data/ids';
import { blended, faded, GOLD } from '../../art/palette';
import { trail } from '../../geometry/board';
import { BRINK, CAVERN, WORLD } from '../../geometry/layout';
import { box, centre, grown, type Point } from '../../geometry/shapes';
import { times } from '../../maths';
import {
  cover,
  downwards,
  fill,
  haze,
  standing,
  stroke,
  through,
  type Brush,
  type Motif,
} from '../../paint/brush';
import { seeded, wobble } from '../../paint/chance';
import { paintPeak } from '../../paint/peak';
import { flat, glow, stand, type Mark } from '../mark';
import { stoneLamp } from '../motifs/wayside';
import { paved } from '../roads';
import { DEPTH_LOOKS, type DepthLook } from './looks';

const ROCK = '#0b0a12';
const POOL = 1590;
const STEPS = trail('descent', null);

/** The rock under the whole scroll, with its strata. */
export function bedrock(): Mark[] {
  const area = box(WORLD.left, BRINK - 24, WORLD.right, WORLD.bottom + 400);
  const strata = times(9, (layer) => {
    const xs = times((WORLD.right - WORLD.left) / 40 + 1, (index) => WORLD.left + index * 40);
    const line = xs.map((x) => ({
      x,
      y: BRINK + 50 + layer ** 1.5 * 36 + 30 * wobble(x / 300 + layer * 9) + 6 * wobble(x / 50),
    }));
    const bounds = box(WORLD.left, line[0].y - 80, WORLD.right, line[0].y + 80);
    return flat(bounds, (brush) => stroke(brush, faded(GOLD, 0.16 - layer * 0.016), 1.6, through(line)));
  });
  return [
    flat(area, (brush) =>
      cover(brush, downwards(brush, BRINK, BRINK + 500, '#232636', '#12111c', ROCK), area),
    ),
    ...strata,
  ];
}

function instrument(look: DepthLook, dark: string): Motif {
  const paint = (brush: Brush): void => {
    haze(brush, look.light, 0.45, { x: 0, y: -130 }, 190);
    if (look.hangs) {
      brush.setLineDash([9, 9]);
      stroke(brush, dark, 7, 'M0 -270V-520');
      brush.setLineDash([]);
    }
    fill(brush, dark, look.body);
    stroke(brush, faded(look.light, 0.8), 1.4, look.body);
    fill(brush, downwards(brush, -270, 0, blended(look.light, '#ffffff', 0.7), look.light), look.hot);
    stroke(brush, faded(blended(look.light, GOLD, 0.5), 0.75), 1.3, look.lines);
  };
  return { bounds: box(-190, look.hangs ? -524 : -320, 190, 60), paint };
}

/** A row of stalagmites, or with a negative `height`, of stalactites. */
function teeth(y: number, height: number, top: string, foot: string, line: string): Mark[] {
  const chance = seeded(y);
  const count = 22;
  return times(count, (index) => {
    const x =
      CAVERN.left + 130 + ((index + chance(-0.4, 0.4)) / (count - 1)) * (CAVERN.right - CAVERN.left - 260);
    const shape = {
      x: 0,
      y: 0,
      reach: chance(70, 120),
      height: Math.abs(height) * chance(0.35, 1),
      seed: y + index * 5,
    };
    const bounds = box(x - 160, Math.min(y, y - height * 1.15), x + 160, Math.max(y, y - height * 1.15));
    return flat(bounds, (brush) =>
      standing(brush, { x, y }, 1, () => {
        brush.scale(1, Math.sign(height));
        paintPeak(brush, shape, { top, foot, line, ink: ROCK }, 2);
      }),
    );
  });
}

/** The shelf of rock that carries the road down. */
function shelf(look: DepthLook): Mark {
  const [first, last] = [STEPS[0], STEPS[STEPS.length - 1]];
  const spine: Point[] = [
    { x: CAVERN.left, y: first.y - 60 },
    { x: first.x - 200, y: first.y - 10 },
    ...STEPS,
    { x: last.x + 380, y: last.y },
    { x: CAVERN.right, y: last.y - 40 },
  ];
  const top = spine.map(({ x, y }) => ({ x, y: y - 56 + 8 * wobble(x / 60) }));
  const under = times(420, (index) => {
    const x = CAVERN.right - (index / 419) * (CAVERN.right - CAVERN.left);
    const above = spine.find((point) => point.x >= x) ?? last;
    const drip = Math.max(0, wobble(x / 19)) ** 2 * (50 + 40 * wobble(x / 130));
    return { x, y: above.y + 92 + 22 * wobble(x / 110) + drip };
  });
  return flat(CAVERN, (brush) => {
    fill(
      brush,
      downwards(brush, first.y - 60, POOL + 60, blended(ROCK, look.light, 0.17), ROCK),
      through([...top, ...under]),
    );
    stroke(brush, faded(look.light, 0.6), 1.5, through(top));
    stroke(brush, faded(look.light, 0.4), 1.2, through(under));
  });
}

function pool(look: DepthLook): Mark {
  const area = box(CAVERN.left, POOL - 130, CAVERN.right, CAVERN.bottom);
  return flat(area, (brush) => {
    const chance = seeded(6);
    const ripples = times(
      260,
      () =>
        `M${chance(area.left, area.right - 90)} ${chance(area.top + 8, area.bottom - 60)}q16 -7 32 0t32 0`,
    );
    cover(
      brush,
      downwards(
        brush,
        area.top,
        area.bottom,
        blended(look.light, ROCK, 0.3),
        blended(look.pool, ROCK, 0.2),
        blended(look.pool, ROCK, 0.7),
        ROCK,
      ),
      area,
    );
    stroke(brush, faded(blended(look.light, '#ffffff', 0.4), 0.35), 1.2, ripples.join(''));
  });
}

/** Closes the cavern's two ends with rock. */
function walls(): Mark[] {
  return [CAVERN.left, CAVERN.right].map((x, side) => {
    const inwards = side === 0 ? 1 : -1;
    const edge = times(41, (index) => {
      const y = CAVERN.top + (index / 40) * (CAVERN.bottom - CAVERN.top);
      return { x: x + inwards * (40 + 300 * (index / 20 - 1) ** 2 + 30 * wobble(y / 50)), y };
    });
    const outside = x - inwards * 40;
    const shape = through([...edge, { x: outside, y: CAVERN.bottom }, { x: outside, y: CAVERN.top }]);
    const paint = (brush: Brush): void =>
      fill(brush, downwards(brush, BRINK, BRINK + 500, '#232636', '#12111c', ROCK), shape);
    return flat(grown(box(x, CAVERN.top, x, CAVERN.bottom), 380), paint);
  });
}

export function cavern(depth: DepthId): Mark[] {
  const look = DEPTH_LOOKS[depth];
  const dusk = (share: number): string => blended(ROCK, look.light, share);
  const lying = (mark: Mark): Mark => ({ ...mark, foot: -1e6 });
  const lift = look.hangs ? 50 : 0;
  const far = times(7, (index) =>
    stand(instrument(look, dusk(0.24)), { x: 4130 + index * 290, y: 1270 + index * 24 - lift * 2 }, 0.42),
  );
  const near = [1, 6, 11, 14].map((place, index) => {
    const at = { x: STEPS[place].x + (index === 3 ? 330 : 30), y: STEPS[place].y - 46 - lift };
    return stand(instrument(look, dusk(0.04)), at, [0.66, -0.8, 0.7, 1][index]);
  });
  const road = [
    { x: STEPS[0].x - 300, y: STEPS[0].y - 20 },
    ...STEPS,
    { x: STEPS[14].x + 240, y: STEPS[14].y },
  ];
  return [
    flat(CAVERN, (brush) =>
      cover(brush, downwards(brush, CAVERN.top, POOL - 100, ROCK, dusk(0.2), dusk(0.62)), CAVERN),
    ),
    glow(look.light, 0.4, centre(CAVERN), 1100, 380),
    ...teeth(POOL - 126, 400, dusk(0.2), dusk(0.62), look.light),
    ...far.map(lying),
    pool(look),
    ...teeth(CAVERN.top - 2, -290, dusk(0.16), '#1a1b29', look.light),
    shelf(look),
    ...walls(),
    ...paved([{ points: road, colour: blended('#3c3440', look.light, 0.2) }]),
    ...near,
    ...[3, 8, 13].map((place) =>
      stand(stoneLamp(look.light), { x: STEPS[place].x + 36, y: STEPS[place].y - 30 }),
    ),
  ];
}

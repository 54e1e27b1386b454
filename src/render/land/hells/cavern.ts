/** What lies under the land: the cliff, and the cavern that takes the look of whichever depth is being walked. */
import { DEPTH_IDS } from '../../../data/ids';
import { blended, faded, GOLD } from '../../art/palette';
import { HEARTH, type Course } from '../../geometry/courses';
import { BRINK, CAVERN, WORLD } from '../../geometry/layout';
import { along, around, box, contains, type Point } from '../../geometry/shapes';
import { mix, times } from '../../maths';
import { cover, downwards, fill, standing, stroke, through, type Brush, type Motif } from '../../paint/brush';
import { seeded, wobble } from '../../paint/chance';
import { paintPeak } from '../../paint/peak';
import { flat, glow, stand, type Mark } from '../mark';
import { stoneLamp } from '../motifs/wayside';
import { paved } from '../roads';
import { centrepiece } from './centrepieces';
import { GROUNDS } from './grounds';
import { DEPTH_LOOKS, type DepthLook } from './looks';
import { instrument, ROCK } from './props';

const STRIP = 200;

const lying = (mark: Mark): Mark => ({ ...mark, foot: -1e6 });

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

/** The floor of the cavern, in strips, so that a patch of the land paints only the grain that crosses it. */
function floor(look: DepthLook, grain: string, horizon: number): Mark[] {
  const area = box(CAVERN.left, horizon, CAVERN.right, CAVERN.bottom);
  const shades = [
    blended(look.light, ROCK, 0.55),
    blended(look.pool, ROCK, 0.5),
    blended(look.pool, ROCK, 0.72),
    ROCK,
  ];
  const strips = times((area.right - area.left) / STRIP - 1, (index) => {
    const [left, chance] = [area.left + index * STRIP, seeded(index)];
    const lines = times(
      18,
      () => `M${left + chance(0, STRIP)} ${chance(horizon + 14, area.bottom - 90)}${grain}`,
    );
    return flat(box(left - 10, horizon, left + STRIP + 80, area.bottom), (brush) =>
      stroke(brush, faded(look.light, 0.26), 1.2, lines.join('')),
    );
  });
  return [
    flat(area, (brush) => cover(brush, downwards(brush, area.top, area.bottom, ...shades), area)),
    ...strips,
  ];
}

/** What lies about, wherever it hides no tile. */
function litter(look: DepthLook, shape: string, course: Course, horizon: number): Mark[] {
  const chance = seeded(DEPTH_IDS.indexOf(course.depth) + 1);
  const motif: Motif = {
    bounds: box(-34, -64, 34, 6),
    paint: (brush) => {
      fill(brush, downwards(brush, -60, 0, blended(ROCK, look.light, 0.5), ROCK), shape);
      stroke(brush, faded(look.light, 0.5), 1, shape);
    },
  };
  const isClear = (at: Point): boolean =>
    [...course.points, course.lair].every(({ x, y }) => Math.hypot(x - at.x, y - at.y + 20) > 105) &&
    !(course.loop.length > 0 && contains(around(course.loop, 70), at));
  return times(110, () => ({
    x: chance(CAVERN.left + 380, CAVERN.right - 380),
    y: chance(horizon + 10, CAVERN.bottom - 110),
  }))
    .filter(isClear)
    .sort((a, b) => a.y - b.y)
    .map((at) =>
      lying(
        stand(motif, at, chance(0.6, 1) * mix(0.6, 1.5, (at.y - horizon) / 500) * Math.sign(chance(-1, 1))),
      ),
    );
}

/** The road, with an arrow between each tile and the next, since it may run either way. */
function way({ points, start, loop }: Course, look: DepthLook): Mark[] {
  const walked = points.slice(start, loop.length > 0 ? -1 : undefined);
  const line = [...walked, ...loop.slice(0, 2)];
  const arrows = line.slice(1).map((to, index) => {
    const at = along(line, index + 0.5);
    const turn = Math.atan2(to.y - line[index].y, to.x - line[index].x);
    return flat(around([at], 10), (brush) =>
      standing(brush, at, 1, () => {
        brush.rotate(turn);
        stroke(brush, faded(blended(look.light, '#ffffff', 0.5), 0.8), 2.2, 'M-3 -6L3 0L-3 6');
      }),
    );
  });
  return [...paved([{ points: line, colour: blended('#3c3440', look.light, 0.2) }]), ...arrows];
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
    return flat(box(x - 380, CAVERN.top, x + 380, CAVERN.bottom), paint);
  });
}

export function cavern(course: Course): Mark[] {
  const look = DEPTH_LOOKS[course.depth];
  const { grain, lying: strewn } = GROUNDS[course.depth];
  const [{ area }, end] = [course, course.points[course.points.length - 1]];
  const horizon = HEARTH.y - 120;
  const dusk = (share: number): string => blended(ROCK, look.light, share);
  const lift = look.hangs ? 40 : 0;
  const [farOff, nearBy] = [instrument(look, dusk(0.22)), instrument(look, dusk(0.04))];
  const far = times(9, (index) =>
    stand(farOff, { x: HEARTH.x + (index - 4) * 250 + 60, y: horizon + 4 - lift }, index % 2 ? 0.4 : -0.52),
  );
  const near = [area.left - 190, area.right + 130].map((x, side) =>
    stand(nearBy, { x, y: HEARTH.y + 130 - lift - side * 90 }, side ? -1.1 : 1),
  );
  return [
    flat(box(CAVERN.left, CAVERN.top, CAVERN.right, horizon), (brush) =>
      cover(brush, downwards(brush, CAVERN.top, horizon, ROCK, dusk(0.2), dusk(0.62)), {
        ...CAVERN,
        bottom: horizon + 1,
      }),
    ),
    ...teeth(horizon + 2, 250, dusk(0.2), dusk(0.55), look.light),
    ...teeth(CAVERN.top - 2, -220, dusk(0.16), '#1a1b29', look.light),
    ...floor(look, grain, horizon),
    ...far.map(lying),
    ...litter(look, strewn, course, horizon),
    ...centrepiece(course, look).map(lying),
    ...walls(),
    ...(course.shape === 'terraces' ? [] : way(course, look)),
    glow(look.light, 0.5, course.lair, 110, 34),
    ...[-1, 1].map((side) => stand(stoneLamp(look.light), { x: end.x + side * 34, y: end.y - 22 }, 0.8)),
    ...near,
  ];
}

import { times } from '../../maths';
import { boundsOf, box, pointsOf, polyline, segment, spread, trace, xy, type Path } from '../geometry';
import { clip, flat, line, paired, place, wash, type Drawing } from '../marks';
import { blended, darker, GOLD, INK, LIGHT, SLATE, STEEL, STONE, type Colour } from '../palette';
import { railing } from './timber';

export const MARBLE = '#a9a6a8';

/** Any shape, built of coursed blocks and lit from above. */
export function stonework(shape: Path, colour: Colour = STONE, course = 8): Drawing {
  const { x, y, width, height } = boundsOf(pointsOf(shape));
  const length = course * 2.4;
  const blocks = times(Math.ceil(height / course), (row) =>
    times(Math.ceil(width / length) + 1, (column) => ({
      path: box(x + (column - (row % 2) / 2) * length, y + row * course, length, course),
      shade: (row * 7 + column * column * 3 + row * column) % 5,
    })),
  ).flat();
  const shaded = (...shades: number[]): Path =>
    blocks.map(({ path, shade }) => (shades.includes(shade) ? path : '')).join('');
  return [
    wash(shape, colour, darker(colour, 0.6)),
    clip(
      shape,
      flat(shaded(0), LIGHT, 0.06),
      flat(shaded(3), INK, 0.18),
      line(shaded(0, 1, 2, 3, 4), INK, 0.6, 0.45),
    ),
    line(shape, darker(colour, 0.8), 1),
  ];
}

/** A wall that leans inwards, standing on the origin. */
export function battered(foot: number, top: number, height: number): Path {
  return `M${xy(-foot, 0)}L${xy(-top, -height)}L${xy(top, -height)}L${xy(foot, 0)}Z`;
}

/** A round-headed opening standing on the origin. */
export function archway(half: number, height: number): Path {
  const spring = half - height;
  const crown = spring - (half * 4) / 3;
  return `M${xy(-half, 0)}L${xy(-half, spring)}C${xy(-half, crown)} ${xy(half, crown)} ${xy(half, spring)}L${xy(half, 0)}Z`;
}

function stairs(half: number, height: number): Drawing {
  const steps = spread(0, 1, Math.round(height / 3) + 1).map((up) => {
    const reach = half * (1.3 - 0.3 * up);
    return segment(-reach, -height * up, reach, -height * up);
  });
  return [
    wash(battered(half * 1.3, half, height), blended(MARBLE, GOLD, 0.55), STONE),
    line(steps.join(''), INK, 0.8, 0.55),
    paired(line(segment(half, -height - 1, half * 1.3, -1), MARBLE, 2)),
  ];
}

/** A stone platform with steps, and whatever stands on it. */
export function terrace(half: number, height: number, ...above: Drawing[]): Drawing {
  const steps = Math.min(22, half * 0.24);
  const wing = (half - steps) / 2;
  return [
    place({ y: -height }, above),
    stonework(battered(half + height * 0.2, half, height), STONE, 6),
    flat(box(-half - 2, -height - 1, half * 2 + 4, 2.6), blended(MARBLE, STONE, 0.4)),
    half > 70 && paired(place({ x: steps + wing, y: -height }, railing(wing, MARBLE, 6))),
    stairs(steps, height),
  ];
}

export function battlements(half: number): Drawing {
  const merlons = spread(-half + 5, half - 5, Math.round(half / 7.5)).map((x) => box(x - 5, -8, 10, 8));
  return [
    wash(merlons.join(''), blended(STONE, LIGHT, 0.18), STONE),
    flat(box(-half - 2, -1, half * 2 + 4, 3), blended(MARBLE, STONE, 0.5)),
  ];
}

/** A crag whose skyline runs through `skyline`, from its left foot to its right. */
export function crag(skyline: string, colour: Colour = SLATE, edge: Colour = STEEL): Drawing {
  const points = trace(skyline, pointsOf(skyline).length * 3).map(({ x, y }, i) => ({
    x: x + 2.4 * Math.sin(i * 2.7),
    y: Math.min(2, y + 2.4 * Math.sin(i * 4.3)),
  }));
  const shape = `${polyline(points)}Z`;
  const folds = points.map(
    ({ x, y }, i) => `M${xy(x, y + 3)}Q${xy(x * 0.8, y * 0.8)} ${xy(x * 0.9, y * (0.25 + (i % 4) * 0.13))}`,
  );
  return [
    wash(shape, blended(colour, edge, 0.2), darker(colour, 0.55)),
    clip(shape, line(folds.join(''), INK, 1.6, 0.4), place({ x: 2 }, line(folds.join(''), edge, 0.6, 0.2))),
    line(polyline(points), edge, 1, 0.5),
  ];
}

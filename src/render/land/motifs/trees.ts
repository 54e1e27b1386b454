import { blended, faded } from '../../art/palette';
import { box, smoothed, type Point } from '../../geometry/shapes';
import { times } from '../../maths';
import {
  downwards,
  fill,
  haze,
  oval,
  stroke,
  tapered,
  through,
  type Brush,
  type Motif,
} from '../../paint/brush';
import { seeded, type Chance } from '../../paint/chance';

export interface TreeColours {
  bark: string;
  leaf: string;
  light: string;
}

function limb(from: Point, angle: number, length: number, chance: Chance): Point[] {
  let at = from;
  const joints = times(3, () => {
    const heading = angle + chance(-0.5, 0.5);
    return (at = { x: at.x + (Math.sin(heading) * length) / 3, y: at.y - (Math.cos(heading) * length) / 3 });
  });
  return smoothed([from, ...joints], 4);
}

/** Paints a forking trunk and returns the tips of its twigs. */
function grow(
  brush: Brush,
  bark: string,
  chance: Chance,
  from: Point,
  angle: number,
  depth: number,
): Point[] {
  const points = limb(from, angle, 14 + depth * 13 * chance(0.85, 1.15), chance);
  const tip = points[points.length - 1];
  fill(brush, bark, tapered(points, 1.5 * 1.7 ** depth, 0.9 * 1.7 ** depth));
  if (depth === 0) return [tip];
  return [-1, 1].flatMap((side) =>
    grow(brush, bark, chance, tip, angle * 0.75 + side * chance(0.35, 0.8), depth - 1),
  );
}

const CROWN = box(-170, -250, 170, 6);
const ROOT = { x: 0, y: 2 };

export function bareTree(seed: number, bark: string): Motif {
  return { bounds: CROWN, paint: (brush) => void grow(brush, bark, seeded(seed), ROOT, 0, 4) };
}

export function blossomTree(seed: number, { bark, leaf, light }: TreeColours): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    haze(brush, leaf, 0.22, { x: 0, y: -150 }, 160, 100);
    for (const tip of grow(brush, bark, chance, ROOT, 0, 4)) {
      haze(brush, leaf, 0.5, tip, 30, 20);
      for (let petal = 0; petal < 26; petal++) {
        const [dx, dy] = [chance(-14, 14) + chance(-14, 14), chance(-9, 9) + chance(-9, 12)];
        oval(
          brush,
          faded(blended(leaf, light, chance()), chance(0.5, 1)),
          tip.x + dx,
          tip.y + dy,
          chance(1.2, 3),
        );
      }
    }
  };
  return { bounds: CROWN, paint };
}

export function willow(seed: number, { bark, leaf, light }: TreeColours): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    for (const { x, y } of grow(brush, bark, chance, ROOT, 0, 4)) {
      const strands = times(5, () => {
        const reach = chance(-16, 16) + x * 0.15;
        return `M${x} ${y}c${reach} -22 ${reach * 1.3} 20 ${reach * 1.3 + 4} ${-y * chance(0.45, 0.85)}`;
      });
      brush.setLineDash([5, 2.5]);
      stroke(
        brush,
        downwards(brush, y, -10, faded(leaf, 0.85), faded(light, 0.6), faded(light, 0)),
        1.3,
        strands.join(''),
      );
      brush.setLineDash([]);
    }
  };
  return { bounds: CROWN, paint };
}

/** One flat cloud of needles. */
function paintPad(brush: Brush, { x, y }: Point, reach: number, colours: TreeColours, chance: Chance): void {
  const fans = times(reach / 5, (index) => {
    const t = (index / (reach / 5 - 1)) * 2 - 1;
    return { x: x + t * reach * 0.85, y: y - (1 - t * t) * reach * 0.2 + chance(-3, 3) };
  });
  const wash = downwards(
    brush,
    y - reach * 0.42,
    y + 8,
    blended(colours.leaf, colours.light, 0.3),
    colours.leaf,
    colours.bark,
  );
  oval(brush, wash, x, y - 1, reach * 0.9, reach * 0.17);
  for (const fan of fans) oval(brush, wash, fan.x, fan.y, 11, 7.5);
  const needles = fans.flatMap((fan) =>
    times(
      7,
      (needle) => `M${fan.x} ${fan.y + 2}l${(needle - 3) * 3.8} ${-11 + Math.abs(needle - 3) ** 2 * 0.8}`,
    ),
  );
  stroke(brush, faded(colours.light, 0.38), 0.6, needles.join(''));
}

export function pine(seed: number, colours: TreeColours): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    const joints = times(6, (index) => ({ x: index === 0 ? 0 : chance(-20, 20), y: 2 - index * 40 }));
    const trunk = smoothed(joints, 6);
    fill(brush, colours.bark, tapered(trunk, 20, 3));
    fill(brush, colours.bark, 'M-24 3Q-9 -2 -8 -22H8Q9 -2 25 3Z');
    stroke(
      brush,
      faded(colours.light, 0.2),
      1,
      through(trunk.slice(0, 22).map(({ x, y }, at) => ({ x: x + 7 - at / 4, y }))),
    );
    for (let bough = 0; bough < 6; bough++) {
      const from = trunk[13 + bough * 3];
      const points = limb(from, (bough % 2 ? 1 : -1) * chance(1.3, 1.7), 74 - bough * 8, chance);
      fill(brush, colours.bark, tapered(points, 6, 2));
      paintPad(brush, points[points.length - 2], 48 - bough * 3, colours, chance);
    }
    paintPad(brush, joints[5], 38, colours, chance);
  };
  return { bounds: box(-145, -232, 145, 6), paint };
}

export function bamboo(seed: number, { leaf, light }: TreeColours): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    for (let cane = 0; cane < 6; cane++) {
      const [root, lean, height] = [chance(-26, 26), chance(-26, 26), chance(130, 210)];
      const colour = blended(leaf, light, cane * 0.06);
      brush.setLineDash([22, 4]);
      stroke(brush, colour, 2.8, `M${root} 0Q${root} ${-height / 2} ${root + lean} ${-height}`);
      brush.setLineDash([]);
      const leaves = times(26, () => {
        const [up, dx, dy] = [chance(0.45, 1), chance(-26, 26), chance(2, 16)];
        return `M${root + lean * up * up} ${-height * up}q${dx / 2} ${dy / 2 - 6} ${dx} ${dy}q${-dx / 2} ${-dy / 2 + 1} ${-dx} ${-dy}`;
      });
      fill(brush, colour, leaves.join(''));
    }
  };
  return { bounds: box(-82, -216, 82, 3), paint };
}

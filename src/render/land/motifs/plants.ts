import { blended, faded, GOLD } from '../../art/palette';
import { box } from '../../geometry/shapes';
import { times } from '../../maths';
import { downwards, fill, haze, oval, standing, stroke, type Brush, type Motif } from '../../paint/brush';
import { seeded, type Chance } from '../../paint/chance';

/** The head of a spider lily: recurved petals inside a cup of long stamens. */
function paintBloom(brush: Brush, colour: string, chance: Chance): void {
  const stamens = times(11, (index) => ({
    x: (index - 5) * 3.7 + chance(-1, 1),
    y: -17 + Math.abs(index - 5) * 1.5 + chance(-2, 2),
  }));
  const petals = times(8, (index) => {
    const [x, lift] = [(index - 3.5) * 3.4, chance(7, 12)];
    return `M0 1Q${x * 0.5} ${-lift} ${x} ${-lift * 0.6}q${x * 0.22} 3 ${-x * 0.1} 5`;
  });
  stroke(brush, colour, 0.55, stamens.map(({ x, y }) => `M0 1Q${x * 1.1} 3 ${x} ${y}`).join(''));
  stroke(brush, blended(colour, '#30060c', 0.35), 2.3, petals.join(''));
  stroke(brush, blended(colour, '#ffd2a0', 0.14), 1.2, petals.join(''));
  for (const { x, y } of stamens) oval(brush, blended(colour, '#ffe9a8', 0.7), x, y, 0.75);
}

/** A clump of 彼岸花, which flowers without leaves. */
export function lilies(seed: number, count: number, colour: string): Motif {
  const spread = (count - 1) * 7;
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    if (count > 1) haze(brush, colour, 0.2, { x: 0, y: -32 }, spread + 26, 32);
    for (let index = 0; index < count; index++) {
      const head = { x: chance(-spread, spread), y: -chance(38, 46) + (index / count) * 20 };
      const stem = `M${head.x * 0.8} 0Q${head.x * 0.8} ${head.y / 2} ${head.x} ${head.y}`;
      stroke(brush, downwards(brush, head.y, 0, '#37664f', '#1c3a3300'), 1.2, stem);
      const shade = blended(colour, '#3a0a16', 0.45 * (1 - (index + 1) / count));
      standing(brush, head, chance(0.75, 1), () => paintBloom(brush, shade, chance));
    }
  };
  return { bounds: box(-spread - 26, -68, spread + 26, 2), paint };
}

export function grass(seed: number, colour: string): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    const blades = times(9, (index) => {
      const [root, tip, height] = [(index - 4) * 1.5, (index - 4) * chance(2, 5), chance(9, 22)];
      return `M${root - 0.8} 0Q${root} ${-height * 0.8} ${tip} ${-height}Q${root + 1} ${-height * 0.6} ${root + 0.8} 0Z`;
    });
    fill(brush, downwards(brush, -20, 1, colour, faded(colour, 0.15)), blades.join(''));
  };
  return { bounds: box(-22, -24, 22, 1), paint };
}

export function reeds(seed: number): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    for (let index = 0; index < 8; index++) {
      const [root, height] = [chance(-12, 12), chance(30, 62)];
      const tip = root + chance(2, 16);
      stroke(
        brush,
        '#0c1a1e',
        1.2,
        `M${root} 0Q${root} ${-height * 0.7} ${tip} ${-height}M${root} -14q${chance(-14, 14)} -18 ${chance(-18, 18)} -12`,
      );
      fill(brush, faded('#d8d2b0', chance(0.4, 0.8)), `M${tip} ${-height}q7 -11 15 -6q-8 0 -15 6`);
    }
  };
  return { bounds: box(-32, -74, 46, 2), paint };
}

/** 灵芝 that shine in the forest. */
export function fungi(seed: number, colour: string): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    haze(brush, colour, 0.32, { x: 0, y: -8 }, 36, 22);
    for (let index = 0; index < 4; index++) {
      const [x, y, r] = [(index - 1.5) * 8 + chance(-2, 2), -chance(7, 20), chance(3.5, 7)];
      stroke(brush, faded(colour, 0.6), 1.4, `M${x * 0.6} 0Q${x * 0.6} ${y / 2} ${x} ${y}`);
      fill(
        brush,
        downwards(brush, y - r, y, '#eafff6', colour),
        `M${x - r} ${y}q${r} ${-r * 1.7} ${r * 2} 0q${-r} 2 ${-r * 2} 0`,
      );
    }
  };
  return { bounds: box(-36, -30, 36, 14), paint };
}

export function lotus(colour: string): Motif {
  const petal = 'M0 0C-8 -7 -6 -16 0 -23C6 -16 8 -7 0 0Z';
  const paint = (brush: Brush): void => {
    haze(brush, colour, 0.3, { x: 0, y: -10 }, 40, 26);
    oval(brush, '#1d4a4c', -12, 2, 18, 4.5);
    oval(brush, '#27605a', 12, 4, 15, 4);
    for (const angle of [-1.3, 1.3, -0.85, 0.85, -0.42, 0.42, 0]) {
      brush.rotate(angle);
      fill(brush, downwards(brush, -23, 0, colour, '#fff3dc'), petal);
      stroke(brush, blended(GOLD, colour, 0.4), 0.5, petal);
      brush.rotate(-angle);
    }
  };
  return { bounds: box(-40, -36, 40, 16), paint };
}

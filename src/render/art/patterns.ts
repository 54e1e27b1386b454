import { TAU, times } from '../maths';
import { mapPath, oval, rotate, spiral, type Bounds, type Path } from './geometry';

/** A motif repeated like brickwork, each row shifted by half a step. */
interface Pattern {
  motif: Path;
  across: number;
  down: number;
}

function petals(count: number, petal: Path): Path {
  return times(count, (i) => mapPath(petal, (point) => rotate(point, (i * TAU) / count))).join('');
}

/** The cuts of the shadow-puppet carver's repertoire. */
const PATTERNS = {
  blossom: { motif: petals(5, oval(0, -1.7, 0.55, 0.95)) + oval(5, 0, 0.25), across: 10, down: 7 },
  cloud: { motif: `${spiral(0, 0, 2.7, 1.5, 1.6)}M0 2.7Q3 3 4 1Q5 0 6.5 1`, across: 11, down: 7 },
  coin: {
    motif: `${oval(0, 0, 2.7)}M0 -2.7Q0.4 -0.4 2.7 0Q0.4 0.4 0 2.7Q-0.4 0.4 -2.7 0Q-0.4 -0.4 0 -2.7`,
    across: 8,
    down: 5,
  },
  scale: { motif: 'M-2.2 0Q-2 3 0 3.2Q2 3 2.2 0M0 0.6L0 1.4', across: 4.4, down: 3.1 },
  snow: { motif: petals(6, 'M0 -0.9L0 -2.2'), across: 6, down: 5.2 },
  wave: { motif: 'M-4 0Q0 -5 4 0M-2.2 0.2Q0 -2.4 2.2 0.2', across: 8, down: 3.4 },
  fret: { motif: 'M-2.5 2L-2.5 -2L2 -2L2 1.6L-0.8 1.6L-0.8 -0.3L0.5 -0.3', across: 6.2, down: 5.6 },
  weave: { motif: 'M-2 0L0 -2L2 0', across: 4, down: 2 },
  fur: { motif: 'M0 0Q-1.5 1.5 -1 4M1.4 0.4Q0.4 1.8 0.8 3.4', across: 6, down: 5 },
  tiger: { motif: 'M-3.5 0Q-1 -2 0.5 0Q2 1.5 4 0Q2 0.8 0.5 -0.5Q-1 -1.5 -3.5 0', across: 10, down: 3.6 },
  dot: { motif: oval(0, 0, 0.35), across: 4, down: 3.4 },
} satisfies Record<string, Pattern>;

export type PatternId = keyof typeof PATTERNS;

/** The pattern's lines over the whole of `area`. */
export function cutsOver(id: PatternId, area: Bounds): Path {
  const { motif, across, down } = PATTERNS[id];
  const rows = times(Math.ceil(area.height / down) + 1, (row) =>
    times(Math.ceil(area.width / across) + 1, (column) =>
      mapPath(motif, ({ x, y }) => ({
        x: x + area.x + (column + (row % 2) / 2) * across,
        y: y + area.y + row * down,
      })),
    ),
  );
  return rows.flat().join('');
}

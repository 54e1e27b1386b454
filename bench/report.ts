import { table } from '../src/cli/output';

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly note?: string;
}

function holds({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export function cellsOf(figure: Figure): (string | number)[] {
  const { what, value, unit, atMost, atLeast, note = '' } = figure;
  const bound = atMost ?? atLeast;
  if (bound === undefined) return [what, value, unit, '', '', note];
  const rounded = Number(bound.toFixed(2));
  const target =
    atLeast === undefined
      ? `≤ ${rounded}`
      : atMost === undefined
        ? `≥ ${rounded}`
        : `${atLeast} to ${atMost}`;
  return [what, value, unit, target, holds(figure) ? 'met' : 'MISSED', note];
}

/** Prints figures beside their targets. A missed target makes the benchmark fail. */
export function report(figures: readonly Figure[]): void {
  console.log(table(figures.map(cellsOf)));
  if (!figures.every(holds)) process.exitCode = 1;
}

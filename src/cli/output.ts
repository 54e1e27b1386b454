import stringWidth from 'string-width';

export type Row = readonly (string | number)[];

/** Control characters in a name or a path must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

function cellText(cell: string | number): string {
  return typeof cell === 'number' ? cell.toLocaleString('en', { maximumFractionDigits: 2 }) : printable(cell);
}

/** Labels on the left, every other column aligned to the right. An empty row is a blank line. */
export function table(rows: readonly Row[]): string {
  const cells = rows.map((row) => row.map(cellText));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell))));
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** A command's one write to standard output: `result` with `--json`, else the rows. */
export function print(options: { json?: boolean }, result: object, rows: readonly Row[]): void {
  process.stdout.write(`${options.json ? JSON.stringify(result) : table(rows)}\n`);
}

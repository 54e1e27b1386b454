type Cell = string | number | null | undefined;

/** A spreadsheet would run a text that starts like a formula. */
function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(/^[=+\-@\t\r]/, "'$&");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A column for each field that any record has. */
export function csvOf(records: readonly Record<string, Cell>[]): string {
  const header = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rows = [header, ...records.map((record) => header.map((field) => record[field]))];
  return rows.map((row) => `${row.map(cellText).join(',')}\r\n`).join('');
}

import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { cellsOf, type Figure } from '../report';
import { coinsChart, pacingChart } from './charts';
import { median } from './statistics';
import type { Study } from './study';

const PAGE = 'docs/balance.md';
const RESULT = /(<!-- result -->)[^]*(<!-- \/result -->)/;

const table = (rows: readonly (string | number)[][]): string =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n');

function targetsTable(figures: readonly Figure[]): string {
  const rows = figures
    .map(cellsOf)
    .map(([what, value, unit, target, verdict, note]) => [
      note ? `${what} (${note})` : what,
      `${Number(Number(value).toFixed(1))} ${unit}`,
      target,
      verdict,
    ]);
  return table([['What', 'Result', 'Target', ''], ...rows]);
}

function botsTable({ careers }: Study): string {
  const rows = Object.entries(careers).map(([bot, games]) => [
    `\`${bot}\``,
    games.length,
    (median(games.map(({ minute }) => minute)) / 60).toFixed(1),
    median(games.map(({ level }) => level)),
    median(games.map(({ runs }) => runs.delivered)),
    median(games.map(({ runs }) => runs.failed)),
  ]);
  return table([['Bot', 'Seeds', 'Hours to the ending', 'Level', 'Runs delivered', 'Runs failed'], ...rows]);
}

/** Rewrites the manual's result and its two charts. */
export async function writePage(study: Study, figures: readonly Figure[]): Promise<void> {
  writeFileSync('docs/images/pacing.svg', pacingChart(study.careers.planner));
  writeFileSync('docs/images/coins.svg', coinsChart(study.careers.planner));
  const sides = `Each specialisation, and the real-time pace, is played on the first ${study.seeds.sides} of the planner’s seeds.`;
  const page = readFileSync(PAGE, 'utf8').replace(
    RESULT,
    `$1\n\n${targetsTable(figures)}\n\n${botsTable(study)}\n\n${sides}\n\n$2`,
  );
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

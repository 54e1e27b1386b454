import type { Command } from 'commander';
import { headline, mismatches, type Difference, type Mismatch } from '../lab/compare/differences';
import { isProfile, MAX_REPORT_BYTES, readReport, type Run } from '../lab/compare/read';
import { decimal, examples, jsonOption } from './arguments';
import { readInput } from './files';
import { print, printable, type Row } from './output';

/** The one failure of `compare` that exits with 1, so that a pipeline can tell it from a bad file. */
export class Regression extends Error {}

interface Comparison extends Difference {
  transports: number;
  mismatches: Mismatch[];
}

const UNITS: Record<string, string> = { nsPerTurn: 'ns a turn', frameMs: 'ms a frame' };

const countOf = (run: Run): number => (isProfile(run) ? run.simulated : run.transports);
const kindOf = ([run]: Run[]): string => (isProfile(run) ? 'profile' : 'stress');
const percentOf = (share = 0): string =>
  share.toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero', maximumFractionDigits: 1 });

function runsIn(file: string): Run[] {
  const { runs, problem } = readReport(readInput(file, MAX_REPORT_BYTES / 2 ** 20));
  if (problem)
    throw new Error(`Cannot compare ${file}: ${problem.en.replace(/^\w/, (first) => first.toLowerCase())}`);
  return runs;
}

/** The runs of two sweeps are paired by their counts. */
function pairsOf(before: Run[], after: Run[]): [Run, Run][] {
  if (before.length === 1 && after.length === 1) return [[before[0], after[0]]];
  return before.flatMap((a): [Run, Run][] => {
    const b = after.find((run) => countOf(run) === countOf(a));
    return b ? [[a, b]] : [];
  });
}

function warningsOf(comparisons: readonly Comparison[], unpaired: readonly Run[]): Set<string> {
  return new Set([
    ...comparisons.flatMap((each) =>
      each.mismatches.map(
        ({ name, before, after }) =>
          `the runs differ in ${name}: ${before ?? 'not given'} before, ${after ?? 'not given'} after.`,
      ),
    ),
    ...unpaired.map((run) => `only one file has a run of ${countOf(run).toLocaleString('en')} transports.`),
    ...comparisons
      .filter(({ spread }) => spread === undefined)
      .map(() => 'one sample a side has no spread, so noise counts as a change: measure with --repeat.'),
  ]);
}

function rowsOf(comparisons: readonly Comparison[]): Row[] {
  return [
    ['Transports', `Before, ${UNITS[comparisons[0].name]}`, 'After', 'Change', 'Spread', 'Verdict'],
    ...comparisons.map(({ transports, before, after, change, spread, verdict }): Row => {
      return [transports, before!, after!, percentOf(change), spread ?? '–', verdict];
    }),
  ];
}

function compare(a: string, b: string, flags: { maxRegression: number; json?: boolean }): void {
  const [before, after] = [runsIn(a), runsIn(b)];
  if (kindOf(before) !== kindOf(after))
    throw new Error(`Cannot compare ${a}, from ${kindOf(before)}, with ${b}, from ${kindOf(after)}.`);
  const pairs = pairsOf(before, after);
  if (pairs.length === 0) throw new Error(`${a} and ${b} have no count of transports in common.`);
  const runs = pairs.map((pair): Comparison => ({
    transports: countOf(pair[1]),
    ...headline(...pair, flags.maxRegression / 100),
    mismatches: mismatches(...pair),
  }));
  const unpaired = [...before, ...after].filter((run) => !pairs.flat().includes(run));
  for (const warning of warningsOf(runs, unpaired)) process.stderr.write(`Warning: ${printable(warning)}\n`);
  const worse = runs.find(({ verdict }) => verdict === 'worse');
  print(flags, { regressed: worse !== undefined, runs }, rowsOf(runs));
  if (!worse) return;
  throw new Regression(
    `${b} is worse: ${percentOf(worse.change)} in ${UNITS[worse.name]} with ${worse.transports.toLocaleString('en')} transports, beyond the spread and the ${flags.maxRegression}% allowed.`,
  );
}

export function registerCompare(program: Command): void {
  program
    .command('compare')
    .description('set two results of stress or profile side by side; exit 1 if the second is worse')
    .argument('<before>', 'what --json printed, or a report exported from the profiler')
    .argument('<after>', 'the same, after the change')
    .option('--max-regression <percent>', 'how much worse the second may be', decimal(0, 10_000), 5)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('stress --repeat 5 --json > after.json', 'compare before.json after.json --max-regression 10'),
    )
    .action(compare);
}

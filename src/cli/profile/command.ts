import type { Command } from 'commander';
import { csvOf } from '../../lab/csv';
import { medianReport, type Report } from '../../lab/profiler';
import { DRAW_MODES } from '../../lab/settings';
import { decimal, examples, jsonOption, oneOf } from '../arguments';
import { launchBrowser } from '../browser';
import { checkWritable, writeOutput } from '../files';
import { nthOf, ownGame, withMeasuringOptions, type MeasuringFlags } from '../measuring';
import { print } from '../output';
import { measureLab, traceOf, type Trial } from './measure';
import { csvRow, requireFps, rowsOf, traceFile } from './present';

const MOST_SECONDS = 300;
const VIEWPORT = { width: 1280, height: 720 };

interface ProfileFlags extends MeasuringFlags, Pick<Trial, 'draw' | 'detail'> {
  trace?: string;
  minFps?: number;
  headed?: boolean;
}

async function measureEach(
  flags: ProfileFlags,
  url: string,
  own: Pick<Trial, 'save' | 'packs'>,
): Promise<Report[]> {
  const browser = await launchBrowser({ headless: !flags.headed });
  try {
    const reports: Report[] = [];
    for (const transports of flags.transports) {
      const runs: Report[] = [];
      // Each in a page of its own, so that the spread includes whatever differs from one visit to the next.
      for (let nth = 0; nth < flags.repeat; nth++) {
        const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
        runs.push(await measureLab(page, url, { ...flags, transports, ...own }, nthOf(nth, flags)));
        if (flags.trace !== undefined && nth === 0)
          writeOutput(traceFile(flags.trace, transports, flags.transports), await traceOf(page));
        await page.close();
      }
      reports.push(medianReport(runs));
    }
    return reports;
  } finally {
    await browser.close();
  }
}

async function profile(flags: ProfileFlags): Promise<void> {
  for (const path of [flags.trace, flags.csv]) if (path !== undefined) checkWritable(path);
  const { save, packs } = await ownGame(flags);
  const { startServer } = await import('../serve/server');
  const server = await startServer();
  const runs = await measureEach(flags, server.url, { save, packs }).finally(server.close);
  if (flags.csv !== undefined) writeOutput(flags.csv, csvOf(runs.map(csvRow)));
  print(flags, runs.length === 1 ? runs[0] : { runs }, rowsOf(runs));
  requireFps(runs, flags.minFps ?? 0);
}

export function registerProfile(program: Command): void {
  withMeasuringOptions(program.command('profile'), 10_000)
    .description('run the Lab in a real browser at 1280 × 720 and report its frame times')
    .option('--seconds <s>', 'how long to measure each count', decimal(0.1, MOST_SECONDS), 5)
    .option(
      '--draw <mode>',
      'all draws each; auto may draw every second one past 500,000',
      oneOf(DRAW_MODES),
      'auto',
    )
    .option('--detail <level>', 'hold the picture at low, medium or full', oneOf(['low', 'medium', 'full']))
    .option('--trace <file>', 'write a trace that opens in Perfetto')
    .option('--min-fps <n>', 'fail if any count runs slower', decimal(0, 1000))
    .option('--headed', 'show the browser’s window, which lets it use the GPU')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'profile --transports 1000,100000,1e6 --min-fps 30',
        'profile --transports 100000 --draw all --trace trace.json',
        'profile --from my-game.json --repeat 3 --json',
      ),
    )
    .action(profile);
}

import type { Command } from 'commander';
import type { Report } from '../../lab/profiler';
import { DRAW_MODES, MOST_TRANSPORTS, PRESET_IDS } from '../../lab/settings';
import { decimal, examples, jsonOption, listOf, oneOf, seedOption, wholeNumber } from '../arguments';
import { launchBrowser } from '../browser';
import { checkWritable, writeOutput } from '../files';
import { print } from '../output';
import { measureLab, traceOf, type Trial } from './measure';
import { requireFps, rowsOf, traceFile } from './present';

const MOST_SECONDS = 300;
const VIEWPORT = { width: 1280, height: 720 };

interface ProfileFlags extends Omit<Trial, 'transports'> {
  transports: number[];
  trace?: string;
  minFps?: number;
  headed?: boolean;
  json?: boolean;
}

async function measureEach(flags: ProfileFlags, url: string): Promise<Report[]> {
  const browser = await launchBrowser({ headless: !flags.headed });
  try {
    const reports: Report[] = [];
    for (const transports of flags.transports) {
      const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
      reports.push(await measureLab(page, url, { ...flags, transports }));
      if (flags.trace !== undefined)
        writeOutput(traceFile(flags.trace, transports, flags.transports), await traceOf(page));
      await page.close();
    }
    return reports;
  } finally {
    await browser.close();
  }
}

async function profile(flags: ProfileFlags): Promise<void> {
  if (flags.trace !== undefined) checkWritable(flags.trace);
  const { startServer } = await import('../serve/server');
  const server = await startServer();
  const runs = await measureEach(flags, server.url).finally(server.close);
  print(flags, runs.length === 1 ? runs[0] : { runs }, rowsOf(runs));
  requireFps(runs, flags.minFps ?? 0);
}

export function registerProfile(program: Command): void {
  program
    .command('profile')
    .description('run the Lab in a real browser at 1280 × 720 and report its frame times')
    .option('--transports <n,…>', 'one count, or several', listOf(wholeNumber(1, MOST_TRANSPORTS)), [10_000])
    .option('--seconds <s>', 'how long to measure each count', decimal(0.1, MOST_SECONDS), 5)
    .addOption(seedOption())
    .option('--preset <name>', 'flow, jam or battle', oneOf(PRESET_IDS), 'flow')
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
      ),
    )
    .action(profile);
}

import type { Command } from 'commander';
import { MOST_TRANSPORTS, PRESET_IDS } from '../lab/settings';
import { stress, type StressResult, type StressSettings } from '../lab/stress';
import { decimal, examples, jsonOption, listOf, oneOf, seedOption, wholeNumber } from './arguments';
import { print, type Row } from './output';
import { startProgress, type Progress } from './progress';

const MEGABYTE = 1024 * 1024;
/** One tick, and one day. */
const SECONDS = { least: 0.05, most: 86_400 };

const WARM_FROM = 5000;
/** Two worlds, because V8 throws away what it compiled for the first as soon as there is a second. */
const WARM_UPS = [
  { transports: 500, seconds: 10 },
  { transports: WARM_FROM, seconds: 1600 },
];

interface StressFlags extends Omit<StressSettings, 'transports'> {
  transports: number[];
  maxNs?: number;
  json?: boolean;
}

const ROWS: [string, (run: StressResult) => string | number][] = [
  ['Transports', (run): number => run.transports],
  ['Entities', (run): number => run.entities],
  ['Turns', (run): number => run.turns],
  ['Events', (run): number => run.events],
  ['Fights', (run): number => run.fights],
  ['Souls spawned', (run): number => run.souls.spawned],
  ['  delivered', (run): number => run.souls.delivered],
  ['  lost', (run): number => run.souls.lost],
  ['  in transit', (run): number => run.souls.inTransit],
  ['Spawning, ms', (run): number => run.spawnMs],
  ['Stepping, ms', (run): number => run.wallMs],
  ['A turn, ns', (run): number => run.nsPerTurn],
  ['Memory, MB', (run): number => run.memoryMB],
  ['Hash', (run): string => run.hash],
];

function memoryMB(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

function measure(settings: StressSettings): StressResult {
  const count = settings.transports.toLocaleString('en');
  let shown: { stage: string; bar: Progress } | undefined;
  function progress(stage: string, done: number): void {
    if (shown?.stage !== stage) {
      shown?.bar.stop();
      shown = {
        stage,
        bar: startProgress(`${stage === 'spawning' ? 'Spawning' : 'Stepping'} ${count} transports`, 1),
      };
    }
    shown.bar.update(done);
  }
  try {
    return stress(settings, { clock: () => performance.now(), memoryMB, progress });
  } finally {
    shown?.bar.stop();
  }
}

/** Has the compiler optimise the systems on worlds of their own, so that a short run measures them and not it. */
function warmUp(flags: StressFlags): void {
  if (Math.max(...flags.transports) < WARM_FROM) return;
  for (const size of WARM_UPS)
    stress({ ...flags, ...size }, { clock: () => 0, memoryMB, progress: () => undefined });
}

function run(flags: StressFlags): void {
  warmUp(flags);
  const runs = flags.transports.map((transports) => measure({ ...flags, transports }));
  print(
    flags,
    runs.length === 1 ? runs[0] : { runs },
    ROWS.map(([label, cell]): Row => [label, ...runs.map(cell)]),
  );
  const slow = runs.find((each) => each.nsPerTurn > (flags.maxNs ?? Infinity));
  if (slow)
    throw new Error(
      `A turn took ${slow.nsPerTurn} ns with ${slow.transports.toLocaleString('en')} transports, over the --max-ns of ${flags.maxNs}.`,
    );
}

export function registerStress(program: Command): void {
  program
    .command('stress')
    .description('step a fleet with no screen, as fast as it goes, and report what a turn costs')
    .option('--transports <n,…>', 'one count, or several', listOf(wholeNumber(1, MOST_TRANSPORTS)), [100_000])
    .option('--seconds <s>', 'how much play, at the standard pace', decimal(SECONDS.least, SECONDS.most), 600)
    .addOption(seedOption())
    .option('--preset <name>', 'flow, jam or battle', oneOf(PRESET_IDS), 'flow')
    .option('--max-ns <n>', 'fail if a turn costs more at any count', decimal(0, 1e9))
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'stress --transports 1000,100000,1e6 --seconds 300',
        'stress --preset battle --max-ns 100 --json',
      ),
    )
    .action(run);
}

import { cpus } from 'node:os';
import type { Command } from 'commander';
import { csvOf } from '../lab/csv';
import { rangeOf } from '../lab/statistics';
import {
  fixedCostOfTick,
  stress,
  stressReport,
  type StressReport,
  type StressResult,
  type StressSettings,
} from '../lab/stress';
import { decimal, examples, jsonOption } from './arguments';
import { checkWritable, writeOutput } from './files';
import { nthOf, ownGame, sampleFields, withMeasuringOptions, type MeasuringFlags } from './measuring';
import { print, type Row } from './output';
import { packageVersion } from './package';
import { startProgress, type Progress } from './progress';

const MEGABYTE = 1024 * 1024;
/** One tick, and one day. */
const SECONDS = { least: 0.05, most: 86_400 };

/** Two worlds, because V8 throws away what it compiled for the first as soon as there is a second. */
const WARM_UPS = [
  { transports: 500, seconds: 10 },
  { transports: 5000, seconds: 1600 },
];
let isWarm = false;

interface StressFlags extends MeasuringFlags {
  maxNs?: number;
}

type World = Omit<StressSettings, 'transports'>;

const ROWS: [string, (run: StressReport) => string | number][] = [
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
  ['  its spread', (run): string | number => (run.samples.length > 1 ? rangeOf(run.samples) : '–')],
  ['  the courier’s own', (run): string | number => run.courierNsPerTurn ?? '–'],
  ['A tick’s fixed cost, ns', (run): number => run.fixedNsPerTick],
  ['Memory, MB', (run): number => run.memoryMB],
  ['Ticks', (run): number => run.ticks],
  ['Hash', (run): string => run.hash],
];

const clock = (): number => performance.now();

function memoryMB(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

function machine(): string {
  const cores = cpus();
  const node = `Node.js ${parseInt(process.versions.node)}`;
  return [`${cores[0]?.model.trim() ?? process.arch} × ${cores.length}`, process.platform, node].join(' · ');
}

function measure(settings: StressSettings, note: string): StressResult {
  const count = settings.transports.toLocaleString('en');
  let shown: { stage: string; bar: Progress } | undefined;
  function progress(stage: string, done: number): void {
    if (shown?.stage !== stage) {
      shown?.bar.stop();
      const doing = stage === 'spawning' ? 'Spawning' : 'Stepping';
      shown = { stage, bar: startProgress(`${doing} ${count} transports${note}`, 1) };
    }
    shown.bar.update(done);
  }
  try {
    return stress(settings, { clock, memoryMB, progress });
  } finally {
    shown?.bar.stop();
  }
}

/** Has the compiler optimise the systems on worlds of their own, so that a short run measures them and not it. */
function warmUp(world: World): void {
  if (isWarm) return;
  for (const size of WARM_UPS)
    stress({ ...world, ...size }, { clock: () => 0, memoryMB, progress: () => undefined });
  isWarm = true;
}

function csvRow({ souls, systems, samples, ...figures }: StressReport): Parameters<typeof csvOf>[0][number] {
  const ofSystems = Object.entries(systems).map(([name, ns]): [string, number] => [`${name}Ns`, ns]);
  return { ...figures, lost: souls.lost, ...sampleFields(samples), ...Object.fromEntries(ofSystems) };
}

async function run(flags: StressFlags): Promise<void> {
  const { seconds, seed, preset, csv } = flags;
  if (csv !== undefined) checkWritable(csv);
  const { scenario, packs } = await ownGame(flags);
  const world = { seconds, seed, preset, scenario, packs };
  warmUp(world);
  const results = flags.transports.map((transports) =>
    Array.from({ length: flags.repeat }, (_, nth) => measure({ ...world, transports }, nthOf(nth, flags))),
  );
  const fixed = fixedCostOfTick(world, clock);
  const setup = {
    seconds,
    seed,
    preset,
    from: scenario?.hash,
    packs: packs?.map(({ id }) => id),
    version: packageVersion(),
    machine: machine(),
  };
  const runs = results.map((each) => ({ ...stressReport(each, fixed), ...setup }));
  if (csv !== undefined) writeOutput(csv, csvOf(runs.map(csvRow)));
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
  withMeasuringOptions(program.command('stress'), 100_000)
    .description('step a fleet with no screen, as fast as it goes, and report what a turn costs')
    .option('--seconds <s>', 'how much play, at the standard pace', decimal(SECONDS.least, SECONDS.most), 600)
    .option('--max-ns <n>', 'fail if a turn costs more at any count', decimal(0, 1e9))
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'stress --transports 1000,100000,1e6 --seconds 300 --csv sweep.csv',
        'stress --from my-game.json --repeat 5 --json',
        'stress --preset battle --max-ns 100',
      ),
    )
    .action(run);
}

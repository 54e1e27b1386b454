// What a courier's turn costs in the built command, against bench/floor.mjs, and what a transport weighs.
import { execFileSync } from 'node:child_process';
import { TURN_TICKS } from '../src/data/fleet/couriers';
import { TICK_MS } from '../src/data/time';
import type { StressResult } from '../src/lab/stress';
import { Trial } from '../src/lab/trial';
import { report } from './report';
import { median } from './support/median';

/** Each is a fresh process, and they take turns so that a busy moment falls on all alike. */
const REPEATS = 5;
/** Turns in one run, whatever the count. */
const TURNS = 50e6;
const TURN_SECONDS = (TURN_TICKS * TICK_MS.standard) / 1000;

function node<Result>(...args: (string | number)[]): Result {
  return JSON.parse(
    execFileSync(process.execPath, args.map(String), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    }),
  );
}

function stress(
  transports: number,
  preset = 'flow',
  seconds = (TURNS / transports) * TURN_SECONDS,
): StressResult {
  return node(
    'dist/lib/cli.js',
    'stress',
    '--json',
    '--transports',
    transports,
    '--seconds',
    seconds,
    '--preset',
    preset,
  );
}

function usedBytes(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function settledBytes(): number {
  // Typed arrays' memory is only given back by the collection after the one that finds them dead.
  gc!();
  gc!();
  return usedBytes();
}

function spawned(transports: number): Trial {
  const trial = new Trial({ transports, seed: 1, preset: 'flow' });
  trial.spawnWhile(() => true);
  return trial;
}

/** After enough rounds for the pool of enemies to have reached its size. */
function bytesEach(transports: number): number {
  const before = settledBytes();
  const trial = spawned(transports);
  trial.session.advance(100 * TURN_TICKS);
  return (settledBytes() - before) / trial.spawned;
}

/** The heap's growth over a round, which is too short to fill the young generation. */
function garbageATurn(transports: number): number {
  const { session } = spawned(transports);
  session.advance(300 * TURN_TICKS);
  const rounds = Array.from({ length: 31 }, () => {
    const before = usedBytes();
    session.advance(TURN_TICKS);
    return usedBytes() - before;
  });
  return median(rounds) / transports;
}

const runs = Array.from({ length: REPEATS }, () => ({
  floor: node<{ nsPerTurn: number }>('bench/floor.mjs', 100_000),
  tenth: stress(100_000),
  million: stress(1_000_000),
}));
const [floor, tenth, million] = (['floor', 'tenth', 'million'] as const).map((which) =>
  median(runs.map((run) => run[which].nsPerTurn)),
);
const DAY_SECONDS = 86_400;

report([
  { what: 'The floor, at 100,000', value: floor, unit: 'ns' },
  { what: 'A turn at 100,000, all systems', value: tenth, unit: 'ns' },
  { what: '  against the floor', value: tenth / floor, unit: '×', atMost: 3.5 },
  { what: 'A turn at 1,000,000', value: million, unit: 'ns' },
  { what: '  against 100,000', value: million / tenth, unit: '×', atMost: 1.5 },
  { what: '  spawning them', value: median(runs.map((run) => run.million.spawnMs)), unit: 'ms' },
  { what: 'A turn at 100,000 in battle', value: stress(100_000, 'battle').nsPerTurn, unit: 'ns' },
  {
    what: 'A turn at 100,000 in a jam',
    value: stress(100_000, 'jam').nsPerTurn,
    unit: 'ns',
    note: 'those who wait take none',
  },
  {
    what: 'A tick with 10 couriers',
    value: (stress(10, 'flow', DAY_SECONDS).wallMs * TICK_MS.standard) / DAY_SECONDS,
    unit: 'µs',
  },
  { what: 'A transport, at 100,000', value: bytesEach(100_000), unit: 'bytes', atMost: 350 },
  { what: '  at 1,000,000', value: bytesEach(1_000_000), unit: 'bytes', atMost: 350 },
  {
    what: 'Garbage a turn',
    value: garbageATurn(100_000),
    unit: 'bytes',
    atMost: 1,
    note: 'one object a turn would be 16',
  },
]);

// How the cost of a turn grows with the fleet and its preset, and what a transport weighs.
import { TURN_TICKS } from '../src/data/fleet/couriers';
import { TICK_MS } from '../src/data/time';
import { Trial } from '../src/lab/trial';
import { report } from './report';
import { median } from './support/median';
import { stress, TURN_SECONDS } from './support/stress';

/** Each is a fresh process, and they take turns so that a busy moment falls on all alike. */
const REPEATS = 3;
/** Turns in one run, whatever the count. */
const TURNS = 50e6;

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
  tenth: stress(100_000, TURNS),
  million: stress(1_000_000, TURNS),
}));
const [tenth, million] = (['tenth', 'million'] as const).map((which) =>
  median(runs.map((run) => run[which].nsPerTurn)),
);
const DAY_SECONDS = 86_400;

report([
  { what: 'A turn at 100,000, all systems', value: tenth, unit: 'ns' },
  { what: 'A turn at 1,000,000', value: million, unit: 'ns' },
  { what: '  against 100,000', value: million / tenth, unit: '×', atMost: 1.5 },
  { what: '  spawning them', value: median(runs.map((run) => run.million.spawnMs)), unit: 'ms' },
  {
    what: 'A turn at 100,000 in battle',
    value: stress(100_000, TURNS, '--preset', 'battle').nsPerTurn,
    unit: 'ns',
  },
  {
    what: 'A turn at 100,000 in a jam',
    value: stress(100_000, TURNS, '--preset', 'jam').nsPerTurn,
    unit: 'ns',
    note: 'those who wait take none',
  },
  {
    what: 'A tick with 10 couriers',
    value: (stress(10, (10 * DAY_SECONDS) / TURN_SECONDS).wallMs * TICK_MS.standard) / DAY_SECONDS,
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

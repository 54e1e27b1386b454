import { TURN_TICKS } from '../data/fleet/couriers';
import { TICK_MS } from '../data/time';
import { entityCount, fleetCounts, soulCount, type Probe, type SoulCount } from '../game';
import { median, middleOf } from './statistics';
import { Trial, type TrialSettings } from './trial';

export interface StressSettings extends TrialSettings {
  /** Of play at the standard pace. */
  seconds: number;
}

/** One world, stepped once. */
export interface StressResult {
  transports: number;
  ticks: number;
  turns: number;
  deliveries: number;
  events: number;
  fights: number;
  souls: SoulCount;
  /** In the one world: couriers, the pool of enemies, tiles, buildings and the ruler. */
  entities: number;
  nsPerTurn: number;
  /** Nanoseconds a turn in each system, from the ticks that were timed. */
  systems: Record<string, number>;
  /** Stepping the world, and before that, spawning it. */
  wallMs: number;
  spawnMs: number;
  memoryMB: number;
  hash: string;
}

/** The same world, stepped once or more. */
export interface StressReport extends StressResult {
  /** Each run's `nsPerTurn`. */
  samples: number[];
  /** What a tick costs however few take a turn in it. */
  fixedNsPerTick: number;
  /** A turn without its share of that. Null where so little is left that it would be noise. */
  courierNsPerTurn: number | null;
}

/** What a stress run needs from wherever it runs. */
export interface Instruments {
  /** Milliseconds. */
  clock(): number;
  memoryMB(): number;
  /** `done` runs from 0 to 1 in each stage. */
  progress(stage: 'spawning' | 'stepping', done: number): void;
}

/** Turns, roughly, between two reports of progress. */
const SLICE_TURNS = 500_000;

/** Reading the clock around each system costs time too, so it is only done in the last of this many ticks. */
const TIMED_ONE_IN = 16;

/** Adds up the milliseconds spent in each system. */
function stopwatch(clock: () => number): Probe & { ms: Map<string, number> } {
  const ms = new Map<string, number>();
  let began = 0;
  return {
    ms,
    begin: () => void (began = clock()),
    end(system): void {
      if (system !== 'simulation') ms.set(system, clock() - began + (ms.get(system) ?? 0));
    },
  };
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Plays a trial as fast as it will go. All but the times and the memory follow from the settings. */
export function stress(settings: StressSettings, { clock, memoryMB, progress }: Instruments): StressResult {
  const began = clock();
  const trial = new Trial(settings);
  trial.spawnWhile(() => {
    progress('spawning', trial.spawned / trial.wanted);
    return true;
  });
  const spawnMs = clock() - began;

  const { session } = trial;
  const ticks = Math.round((settings.seconds * 1000) / TICK_MS.standard);
  const slice = Math.ceil((SLICE_TURNS * TURN_TICKS) / settings.transports);
  const probe = stopwatch(clock);
  let [wallMs, timedTurns] = [0, 0];
  for (let done = 0; done < ticks; done += slice) {
    progress('stepping', done / ticks);
    const now = Math.min(slice, ticks - done);
    const timed = Math.ceil(now / TIMED_ONE_IN);
    const start = clock();
    session.advance(now - timed);
    timedTurns -= session.look(fleetCounts).turns;
    session.setProbe(probe);
    session.advance(timed);
    session.setProbe(null);
    wallMs += clock() - start;
    timedTurns += session.look(fleetCounts).turns;
  }
  const perTurn = (ms: number, turns: number): number => (turns > 0 ? tenths((ms * 1e6) / turns) : 0);

  const { transports, turns, deliveries, events, fights } = session.look(fleetCounts);
  return {
    transports,
    ticks,
    turns,
    deliveries,
    events,
    fights,
    souls: session.look(soulCount),
    entities: session.look(entityCount),
    nsPerTurn: perTurn(wallMs, turns),
    systems: Object.fromEntries([...probe.ms].map(([system, ms]) => [system, perTurn(ms, timedTurns)])),
    wallMs: tenths(wallMs),
    spawnMs: tenths(spawnMs),
    memoryMB: tenths(memoryMB()),
    hash: session.hash(),
  };
}

const FIXED = { batches: 9, ticks: 1200 };

/** The nanoseconds of a tick in which one courier takes a turn, so that the whole schedule runs with next to nothing to do. */
export function fixedCostOfTick(settings: Omit<TrialSettings, 'transports'>, clock: () => number): number {
  const trial = new Trial({ ...settings, transports: TURN_TICKS });
  trial.spawnWhile(() => true);
  const batches = Array.from({ length: FIXED.batches }, () => {
    const start = clock();
    trial.session.advance(FIXED.ticks);
    return ((clock() - start) * 1e6) / FIXED.ticks;
  });
  return Math.round(median(batches));
}

/** Where the ticks take more than this share of the time, the rest says nothing of a courier. */
const MOST_FIXED_SHARE = 0.5;

/** The middle run, with the median cost of a turn. Its memory is the first run's, which no earlier world's garbage swells. */
export function stressReport(runs: readonly StressResult[], fixedNsPerTick: number): StressReport {
  const samples = runs.map((run) => run.nsPerTurn);
  const middle = middleOf(runs, (run) => run.nsPerTurn);
  const nsPerTurn = Math.round(100 * median(samples)) / 100;
  const fixedShare = (fixedNsPerTick * middle.ticks) / (nsPerTurn * middle.turns);
  return {
    ...middle,
    nsPerTurn,
    wallMs: tenths(median(runs.map((run) => run.wallMs))),
    memoryMB: runs[0].memoryMB,
    samples,
    fixedNsPerTick,
    courierNsPerTurn: fixedShare <= MOST_FIXED_SHARE ? tenths(nsPerTurn * (1 - fixedShare)) : null,
  };
}

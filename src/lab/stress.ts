import { TURN_TICKS } from '../data/fleet/couriers';
import { TICK_MS } from '../data/time';
import { entityCount, fleetCounts, soulCount, type Probe, type SoulCount } from '../game';
import { Trial, type TrialSettings } from './trial';

export interface StressSettings extends TrialSettings {
  /** Of play at the standard pace. */
  seconds: number;
}

export interface StressResult {
  transports: number;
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
    end: (system) => void ms.set(system, clock() - began + (ms.get(system) ?? 0)),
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

import { TURN_TICKS } from '../data/fleet/couriers';
import { TICK_MS } from '../data/time';
import { drillCounts, soulCount, type SoulCount } from '../game/fleet/drill';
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
  nsPerTurn: number;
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

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Plays a drill as fast as it will go. All but the times and the memory follow from the settings. */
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
  let wallMs = 0;
  for (let done = 0; done < ticks; done += slice) {
    progress('stepping', done / ticks);
    const start = clock();
    session.advance(Math.min(slice, ticks - done));
    wallMs += clock() - start;
  }

  const { transports, turns, deliveries, events, fights } = session.look(drillCounts);
  return {
    transports,
    turns,
    deliveries,
    events,
    fights,
    souls: session.look(soulCount),
    nsPerTurn: turns > 0 ? tenths((wallMs * 1e6) / turns) : 0,
    wallMs: tenths(wallMs),
    spawnMs: tenths(spawnMs),
    memoryMB: tenths(memoryMB()),
    hash: session.hash(),
  };
}

import { newSandbox, tickOf, TRIP_MINUTES, type Sandbox } from '../game';
import { PRESETS, type LabSettings } from './settings';

/** Couriers spawned between two looks at the clock: a millisecond or two of work. */
const BATCH = 500;

export type TrialSettings = Omit<LabSettings, 'draw'>;

/** A late realm with no weather, no wraiths and no end to the shift. Its gate passes the whole fleet every minute. */
function sandboxFor({ seed, preset }: TrialSettings): Sandbox {
  const { crossings, tiles } = PRESETS[preset];
  const crossing = crossings / TRIP_MINUTES;
  return newSandbox({
    seed,
    fleet: {
      weather: false,
      wraiths: false,
      shifts: false,
      flowPerCourier: { gate: 1, bridge: crossing, ferry: crossing },
      tiles,
    },
    buildings: { yanwangHall: 9, ghostGate: 3, naiheBridge: 9, wangchuanRiver: 9 },
    shares: { yellowSprings: 65, lostForest: 25, rebirthRoad: 10 },
  });
}

/** One world of the Lab. bitECS takes seconds over a million entities, so it is filled a slice at a time. */
export class Trial {
  readonly session: Sandbox;
  spawned = 0;
  /** The count asked for, until spawning is cancelled. */
  wanted: number;

  constructor(private readonly settings: TrialSettings) {
    this.session = sandboxFor(settings);
    this.wanted = settings.transports;
  }

  get tick(): number {
    return this.session.look(tickOf);
  }

  get isReady(): boolean {
    return this.spawned === this.wanted;
  }

  /** Whether these settings would make this very world. */
  suits({ transports, seed, preset }: TrialSettings): boolean {
    return transports === this.wanted && seed === this.settings.seed && preset === this.settings.preset;
  }

  /** Spawns at least one batch, and more while there is time. How it is sliced never changes the world it makes. */
  spawnWhile(hasTime: () => boolean): void {
    while (!this.isReady) {
      const batch = Math.min(BATCH, this.wanted - this.spawned);
      this.session.enlist(batch, this.wanted);
      this.spawned += batch;
      if (!hasTime()) return;
    }
  }

  /** Keeps those spawned so far. */
  cancel(): void {
    this.wanted = this.spawned;
  }
}

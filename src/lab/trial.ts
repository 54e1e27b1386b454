import { newDrill, type DrillSession } from '../game/fleet/drill';
import { PRESETS, type LabSettings } from './settings';

/** Couriers spawned between two looks at the clock: a millisecond or two of work. */
const BATCH = 500;

export type TrialSettings = Omit<LabSettings, 'draw'>;

/** One world of the Lab. bitECS takes seconds over a million entities, so it is filled a slice at a time. */
export class Trial {
  readonly session: DrillSession;
  spawned = 0;
  /** The count asked for, until spawning is cancelled. */
  wanted: number;

  constructor(private readonly settings: TrialSettings) {
    const { transports, seed, preset } = settings;
    const { crossings, tiles } = PRESETS[preset];
    this.session = newDrill(seed, { crossings, tiles });
    this.wanted = transports;
  }

  get tick(): number {
    return this.session.look((world) => world.tick);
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

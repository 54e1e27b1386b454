import type { Pack } from '../data/pack/schema';
import { newSandbox, sandboxFrom, tickOf, TRIP_MINUTES, type Sandbox, type Scenario } from '../game';
import { PRESETS, type LabSettings } from './settings';

/** Couriers spawned between two looks at the clock: a millisecond or two of work. */
const BATCH = 500;

export interface TrialSettings extends Pick<LabSettings, 'transports' | 'seed' | 'preset'> {
  /** A player's game, in place of the Lab's own late realm. */
  scenario?: Scenario;
  /** For the Lab's own realm. A player's game carries its own. */
  packs?: readonly Pack[];
}

/** There is no weather, no wraith and no end to the shift, and the gate passes the whole fleet every minute. */
function sandboxFor({ seed, preset, scenario, packs }: TrialSettings): Sandbox {
  const { crossings, tiles } = PRESETS[preset];
  const crossing = crossings / TRIP_MINUTES;
  const flowPerCourier = { gate: 1, bridge: crossing, ferry: crossing };
  const fleet = { weather: false, wraiths: false, shifts: false, flowPerCourier, tiles };
  if (scenario) return sandboxFrom(scenario, { seed, fleet });
  return newSandbox({
    seed,
    fleet,
    packs,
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
  readonly firstTick: number;

  constructor(private readonly settings: TrialSettings) {
    this.session = sandboxFor(settings);
    this.wanted = settings.transports;
    this.firstTick = this.session.look(tickOf);
  }

  /** Since the world was made. A player's game had a clock of its own before that. */
  get tick(): number {
    return this.session.look(tickOf) - this.firstTick;
  }

  get isReady(): boolean {
    return this.spawned === this.wanted;
  }

  /** Whether these settings would make this very world. */
  suits(other: TrialSettings): boolean {
    const alike = ['seed', 'preset', 'scenario', 'packs'] as const;
    return other.transports === this.wanted && alike.every((name) => other[name] === this.settings[name]);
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

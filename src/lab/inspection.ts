import { matchesOf, tickOf, trackEntity, type Change, type Probe, type Session } from '../game';

/** What one system has done since the inspection began. */
export interface SystemTally {
  /** The ticks and commands in which it ran. */
  steps: number;
  ms: number;
  /** Null for a system that works on resources. */
  matches: number | null;
  /** Its matches in the last step in which it had any. */
  latest: number;
}

/** What a tick or a command did to the entity that is watched, in the order in which it was done. */
export interface Step {
  serial: number;
  tick: number;
  command?: string;
  /** `by` is a system; without it, the command itself, or what reacted to it. */
  parts: { by?: string; changes: Change[] }[];
}

const MOST_STEPS = 12;

/** Watches a game through its probe. It only reads, so the game goes as it would have gone. */
export class Inspection implements Probe {
  readonly systems = new Map<string, SystemTally & { ranIn: number; matchedIn: number }>();
  /** The newest first. Steps that changed nothing are left out. */
  steps: Step[] = [];
  private changes: (() => Change[]) | undefined;
  private now: Omit<Step, 'parts'> = { serial: 0, tick: -1 };
  private began = 0;

  constructor(
    private readonly game: Session,
    private readonly clock: () => number,
  ) {}

  watch(entity: number | null): void {
    this.changes = entity === null ? undefined : this.game.look(trackEntity, entity);
    this.steps = [];
  }

  begin(name: string, label?: string): void {
    if (name === 'simulation') return;
    const tick = this.game.look(tickOf);
    if (name === 'command' || tick !== this.now.tick) {
      this.now = { serial: this.now.serial + 1, tick, command: label };
      if (name === 'command') return;
    }
    if (this.now.command !== undefined) this.note();
    this.count(name);
    this.began = this.clock();
  }

  end(name: string): void {
    const ms = this.clock() - this.began;
    const tally = this.systems.get(name);
    if (tally) tally.ms += ms;
    this.note(tally && name);
  }

  private count(system: string): void {
    const tally = this.systems.get(system) ?? {
      ranIn: 0,
      matchedIn: 0,
      steps: 0,
      ms: 0,
      matches: null,
      latest: 0,
    };
    const { serial } = this.now;
    const matches = this.game.look(matchesOf, system);
    this.systems.set(system, tally);
    if (tally.ranIn !== serial) tally.steps++;
    tally.ranIn = serial;
    if (matches !== null) tally.matches = matches + (tally.matches ?? 0);
    if (!matches) return;
    tally.latest = matches + (tally.matchedIn === serial ? tally.latest : 0);
    tally.matchedIn = serial;
  }

  private note(by?: string): void {
    const changes = this.changes?.();
    if (!changes?.length) return;
    if (this.steps[0]?.serial !== this.now.serial)
      this.steps = [{ ...this.now, parts: [] }, ...this.steps.slice(0, MOST_STEPS - 1)];
    this.steps[0].parts.push({ by, changes });
  }
}

import { busyTicks, type GameEvent, type Outcome, type Session } from '../game';
import { timed } from '../timing';
import { watchAbsence, type AwayReport } from './away';
import type { Clocks } from './clock';
import { Timekeeper } from './timekeeper';

export interface SittingHost {
  clocks: Clocks;
  /** Lets the page paint. */
  breathe(): Promise<void>;
  /** The player or a script has changed the game. */
  changed(): void;
  catchingUp(share: number): void;
  caughtUp(report: AwayReport): void;
  failed(error: unknown): void;
}

const FRAME_BUDGET_MS = 50;

/** One game for as long as this tab plays it: time passes in it, and whatever changes it is reported for saving. */
export class Sitting {
  /** The game as the page and scripts get it. */
  readonly session: Session;
  private readonly time: Timekeeper;
  /** Set while catching up. Calling it gives the report. */
  private absence: (() => AwayReport) | undefined;
  private catchingUp: Promise<void> = Promise.resolve();
  private isOver = false;

  constructor(
    private readonly game: Session,
    private readonly host: SittingHost,
  ) {
    this.time = new Timekeeper(game, host.clocks);
    // The first listener, so the autosave hears of an outcome before anything shows it.
    game.subscribe((_events, command) => {
      if (!command || command.type === 'newDay') return;
      game.meta.commands++;
      this.reportChange();
    });
    this.session = {
      ...game,
      dispatch: (command): Outcome => {
        this.settle();
        return game.dispatch(command);
      },
      advance: (ticks): GameEvent[] => {
        const events = game.advance(ticks);
        this.reportChange();
        return events;
      },
      save: (): string => {
        this.time.stamp();
        return timed('save', game.save);
      },
    };
  }

  /** Brings the game up to now, and returns how far it is into the next tick. A long way is left to `caughtUp`. */
  step(): number {
    if (this.absence || this.isOver) return 0;
    this.guarded(() => {
      this.time.count();
      if (this.time.isAway) this.catchUp();
      else this.time.pay(FRAME_BUDGET_MS);
    });
    return Math.min(1, this.time.owedTicks);
  }

  caughtUp(): Promise<void> {
    return this.catchingUp;
  }

  end(): void {
    this.isOver = true;
  }

  private reportChange(): void {
    if (!this.isOver) this.host.changed();
  }

  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.end();
      this.host.failed(error);
    }
  }

  /** No command runs in the past. Less than a frame's lag is left alone, so that a command moves no time. */
  private settle(): void {
    if (!this.absence && !this.isOver) {
      this.time.count();
      if (this.time.isAway) this.catchUp();
    }
    if (this.absence) this.payAbsence(Infinity);
  }

  private catchUp(): void {
    this.absence = watchAbsence(this.game, this.time.owedMs);
    this.catchingUp = this.inSlices();
  }

  /** The first slice runs at once, so a short absence is over before the page has shown anything of it. */
  private async inSlices(): Promise<void> {
    const { absence } = this;
    const owedAtFirst = this.time.owedTicks;
    // The fleet's shift is nearly all of the work, however long the absence.
    const work = Math.min(owedAtFirst, this.game.look(busyTicks) || Infinity);
    while (this.absence === absence && !this.isOver) {
      this.host.catchingUp(Math.min(1, (owedAtFirst - this.time.owedTicks) / work));
      this.payAbsence(FRAME_BUDGET_MS);
      await this.host.breathe();
    }
  }

  private payAbsence(budgetMs: number): void {
    this.guarded(() => {
      // The time that catching up takes is owed as well.
      this.time.count();
      if (this.isOver || !this.time.pay(budgetMs)) return;
      const report = this.absence!();
      this.absence = undefined;
      this.host.caughtUp(report);
    });
  }
}

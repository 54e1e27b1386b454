import { TICK_MS } from '../data/time';
import { paceOf, type Session } from '../game';
import { calendarDate, nextMidnight, Stopwatch, type Clocks } from './clock';

/** Every store is full and every shift over long before this. A clock reset to 1970 would otherwise owe 20,000 days. */
const LONGEST_AWAY_MS = 3 * 366 * 86_400_000;
/** Further behind than this, the game was not being shown. */
const AWAY_AFTER_MS = 5000;
const SLICE = { firstTicks: 64, aimMs: 8 };

/** Keeps a game level with the clock. A frame, a hidden tab and a year away all go through `pay`. */
export class Timekeeper {
  /** Real time that has passed and is not simulated yet. */
  owedMs = 0;
  private readonly stopwatch: Stopwatch;
  private readonly tickMs: number;
  private playMs: number;
  private toldDate = '';

  constructor(
    private readonly session: Session,
    private readonly clocks: Clocks,
  ) {
    const { timestamps } = session.meta;
    const savedAt = timestamps.lastSave === null ? clocks.wall() : Date.parse(timestamps.lastSave);
    this.stopwatch = new Stopwatch(clocks, savedAt, timestamps.rewound);
    this.tickMs = TICK_MS[session.look(paceOf)];
    this.playMs = timestamps.totalPlayTime;
    timestamps.lastLogin = new Date(clocks.wall()).toISOString();
    this.owedMs = Math.min(LONGEST_AWAY_MS, this.stopwatch.lap());
  }

  get isAway(): boolean {
    return this.owedMs > AWAY_AFTER_MS;
  }

  /** Whole and fractional ticks. */
  get owedTicks(): number {
    return this.owedMs / this.tickMs;
  }

  /** Adds the time that has passed to what is owed. */
  count(): void {
    const lap = this.stopwatch.lap();
    this.owedMs = Math.min(LONGEST_AWAY_MS, this.owedMs + lap);
    if (!this.isAway) this.playMs += lap;
  }

  /** Simulates what is owed for about as long as the budget, and says whether all of it was done. */
  pay(budgetMs: number): boolean {
    const began = this.clocks.steady();
    let slice = SLICE.firstTicks;
    this.tellDate();
    while (this.owedTicks >= 1) {
      const before = this.clocks.steady();
      if (before - began > budgetMs) return false;
      const toMidnight = Math.ceil((nextMidnight(this.instant) - this.instant) / this.tickMs);
      const ticks = Math.min(Math.floor(this.owedTicks), Math.max(1, toMidnight), slice);
      this.owedMs -= ticks * this.tickMs;
      this.session.advance(ticks);
      this.tellDate();
      const isQuick = this.clocks.steady() - before < SLICE.aimMs;
      slice = isQuick ? Math.max(slice, ticks * 2) : Math.ceil(ticks / 2);
    }
    return true;
  }

  /** Notes the instant that the simulation has reached, so that a save made in mid catch-up still owes the rest. */
  stamp(): void {
    Object.assign(this.session.meta.timestamps, {
      lastSave: new Date(this.instant).toISOString(),
      totalPlayTime: Math.floor(this.playMs),
      rewound: Math.round(this.stopwatch.rewound),
    });
  }

  private get instant(): number {
    return this.stopwatch.wallAt - this.owedMs;
  }

  /** The game refuses a date that is not later than its own, so a clock or a zone that goes back does nothing. */
  private tellDate(): void {
    const date = calendarDate(this.instant);
    if (date !== this.toldDate) this.session.dispatch({ type: 'newDay', date });
    this.toldDate = date;
  }
}

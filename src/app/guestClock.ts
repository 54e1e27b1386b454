/** The share of a frame that a guest's ticks may take. The rest keeps the page responsive. */
const BUDGET_MS = 12;
/** Time that has been owed for longer than this is given up, so the simulation slows instead of freezing the page. */
const MOST_OWED_MS = 250;

export interface Stepped {
  /** How far the game is into its next tick, from 0 to 1. */
  fraction: number;
  /** Time was given up. */
  isLagging: boolean;
}

/** Turns frames into whole ticks, for a game that is not saved and so owes nothing to the wall clock. */
export class GuestClock {
  private owedTicks = 0;

  constructor(
    private readonly tick: () => void,
    private readonly tickMs: number,
    private readonly now: () => number,
  ) {}

  step(dtMs: number, rate: number): Stepped {
    this.owedTicks += (dtMs * rate) / this.tickMs;
    const deadline = this.now() + BUDGET_MS;
    while (rate > 0 && this.owedTicks >= 1 && this.now() < deadline) {
      this.tick();
      this.owedTicks--;
    }
    const mostOwed = 1 + (MOST_OWED_MS * rate) / this.tickMs;
    const isLagging = rate > 0 && this.owedTicks > mostOwed;
    this.owedTicks = Math.min(this.owedTicks, mostOwed);
    return { fraction: Math.min(1, this.owedTicks), isLagging };
  }
}

/** The device's two clocks, in milliseconds. */
export interface Clocks {
  /** Can be set, either way. */
  wall(): number;
  /** Never jumps, but may stand still while the device sleeps. */
  steady(): number;
}

/** The two clocks drift, and are read a moment apart. */
const AGREE_WITHIN_MS = 2000;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The device's calendar date at an instant, as YYYY-MM-DD. */
export function calendarDate(instant: number): string {
  const date = new Date(instant);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** By the calendar and not by adding 24 hours: the days on which the clocks change have 23 and 25. */
export function nextMidnight(instant: number): number {
  const date = new Date(instant);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime();
}

/** Tells how much real time has passed, whatever is done to the wall clock meanwhile. */
export class Stopwatch {
  private steadyAt: number | null = null;

  /**
   * @param wallAt the wall clock's reading up to which time has been counted
   * @param rewound how far the wall clock has been set back, and not yet forward again
   */
  constructor(
    private readonly clocks: Clocks,
    public wallAt: number,
    public rewound: number,
  ) {}

  /** Milliseconds since the last lap; the first lap is the time since the game was saved. */
  lap(): number {
    const [wall, steady] = [this.clocks.wall(), this.clocks.steady()];
    const witnessed = steady - (this.steadyAt ?? steady);
    const gap = wall - this.wallAt - witnessed;
    const isInStep = this.steadyAt !== null && Math.abs(gap) < AGREE_WITHIN_MS;
    [this.wallAt, this.steadyAt] = [wall, steady];
    return isInStep ? witnessed : witnessed + this.credit(gap);
  }

  /**
   * A gap about as long as an earlier setting back is the clock being put right, and does not count twice.
   * A much shorter one is an absence: else a clock that was once a year ahead would stop time away for a year.
   */
  private credit(gap: number): number {
    const repaid = gap < 0 || gap > this.rewound / 2 ? Math.min(gap, this.rewound) : 0;
    this.rewound -= repaid;
    return gap - repaid;
  }
}

/** A tick is three game seconds. */
export const TICKS_PER_MINUTE = 20;
export const TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE;

export const PACES = ['standard', 'realtime'] as const;
export type Pace = (typeof PACES)[number];

/** Real milliseconds a tick: a game hour lasts a real minute, or a real hour. */
export const TICK_MS: Record<Pace, number> = { standard: 50, realtime: 3000 };

import type { DrillCounts } from '../game/fleet/drill';

export const RATE_IDS = ['turns', 'deliveries', 'fights', 'losses'] as const;

/** The rates are for a real second, so they rise with the speed and fall when the device lags. */
export interface Sample extends Record<(typeof RATE_IDS)[number], number> {
  /** Real seconds since the trial began. */
  at: number;
  gate: number;
  bridge: number;
  ferry: number;
  memoryMB: number | null;
  ticksPerSecond: number;
}

/** A minute, at one a second. */
export const MOST_SAMPLES = 60;

/** The Lab's recent past, for its charts. */
export class History {
  samples: readonly Sample[] = [];
  private last: { counts: DrillCounts; ms: number };
  private readonly beganMs: number;

  constructor(counts: DrillCounts, ms: number) {
    this.last = { counts, ms };
    this.beganMs = ms;
  }

  add(counts: DrillCounts, ms: number, memoryMB: number | null): void {
    const { last } = this;
    const rate = (of: (typeof RATE_IDS)[number] | 'tick'): number =>
      ((counts[of] - last.counts[of]) * 1000) / (ms - last.ms);
    const sample = {
      at: (ms - this.beganMs) / 1000,
      turns: rate('turns'),
      deliveries: rate('deliveries'),
      fights: rate('fights'),
      losses: rate('losses'),
      ...counts.queues,
      memoryMB,
      ticksPerSecond: rate('tick'),
    };
    this.samples = [...this.samples.slice(1 - MOST_SAMPLES), sample];
    this.last = { counts, ms };
  }
}

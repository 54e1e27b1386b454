import type { FleetCounts } from '../game';

type Rate = 'turns' | 'deliveries' | 'fights' | 'losses';

/** The rates are for a real second, so they rise with the speed and fall when the device lags. */
export interface Sample extends Record<Rate, number> {
  /** Real seconds since the trial began. */
  at: number;
  gate: number;
  bridge: number;
  ferry: number;
  memoryMB: number | null;
}

/** A minute, at one a second. */
const MOST_SAMPLES = 60;

/** The Lab's recent past, for its charts. */
export class History {
  samples: readonly Sample[] = [];
  private last: { counts: FleetCounts; ms: number };
  private readonly beganMs: number;

  constructor(counts: FleetCounts, ms: number) {
    this.last = { counts, ms };
    this.beganMs = ms;
  }

  /** A paused trial adds nothing, so its charts stand still. */
  add(counts: FleetCounts, ms: number, memoryMB: number | null): void {
    const { last } = this;
    this.last = { counts, ms };
    if (counts.tick === last.counts.tick) return;
    const rate = (of: Rate): number => ((counts[of] - last.counts[of]) * 1000) / (ms - last.ms);
    const sample = {
      at: (ms - this.beganMs) / 1000,
      turns: rate('turns'),
      deliveries: rate('deliveries'),
      fights: rate('fights'),
      losses: rate('losses'),
      ...counts.queues,
      memoryMB,
    };
    this.samples = [...this.samples.slice(1 - MOST_SAMPLES), sample];
  }
}

/** The turns within which this share of trips ended. Null before any has. */
export function tripPercentile(trips: readonly number[], share: number): number | null {
  let left = share * trips.reduce((sum, count) => sum + count, 0);
  return left === 0 ? null : trips.findIndex((count) => (left -= count) <= 0);
}

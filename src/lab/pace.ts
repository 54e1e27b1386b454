import { TICK_MS } from '../data/time';

/** Measures how much of the game time asked for has really passed. */
export class PaceMeter {
  private askedMs = 0;
  private firstTick: number;

  constructor(private readonly tick: () => number) {
    this.firstTick = tick();
  }

  restart(): void {
    this.askedMs = 0;
    this.firstTick = this.tick();
  }

  frame(dtMs: number, speed: number): void {
    this.askedMs += dtMs * speed;
  }

  /** 1 while it keeps up. The tick under way counts as done, since ticks are whole. */
  get pace(): number {
    return Math.min(1, ((this.tick() - this.firstTick + 1) * TICK_MS.standard) / this.askedMs);
  }
}

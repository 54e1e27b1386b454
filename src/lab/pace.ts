import { TICK_MS } from '../data/time';

/** Measures frames, and how much of the game time asked for has really passed. */
export class PaceMeter {
  /** Real time measured so far. */
  ms = 0;
  private frames = 0;
  private askedMs = 0;
  private firstTick: number;

  constructor(private readonly tick: () => number) {
    this.firstTick = tick();
  }

  restart(): void {
    this.ms = this.frames = this.askedMs = 0;
    this.firstTick = this.tick();
  }

  frame(dtMs: number, speed: number): void {
    this.ms += dtMs;
    this.frames++;
    this.askedMs += dtMs * speed;
  }

  get fps(): number {
    return this.ms > 0 ? (1000 * this.frames) / this.ms : 0;
  }

  /** 1 while it keeps up. The tick under way counts as done, since ticks are whole. */
  get pace(): number {
    return Math.min(1, ((this.tick() - this.firstTick + 1) * TICK_MS.standard) / this.askedMs);
  }
}

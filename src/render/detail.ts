import type { DetailLevel } from './contract';

export interface Detail {
  /** The most pixels in the canvas, in millions. Without a GPU, pixels are the cost. */
  megapixels: number;
  /** Past this many, `draw=auto` draws every second courier. */
  couriers: number;
  /** Couriers with a lantern at the usual zoom: more closer in, and fewer further out. */
  lanterns: number;
  /** The share of the canvas that lanterns may cover between them; past it they shrink. */
  glare: number;
  /** Swaying lilies, floating lamps and drifting motes in view, each. */
  life: number;
  /** Banks of mist that drift over the land. */
  mists: number;
  /** The share of a burst's particles that is thrown. */
  particles: number;
}

export const DETAILS: Record<DetailLevel, Detail> = {
  low: { megapixels: 1, couriers: 500_000, lanterns: 10_000, glare: 0.3, life: 7, mists: 0, particles: 0.5 },
  medium: {
    megapixels: 2.4,
    couriers: Infinity,
    lanterns: 10_000,
    glare: 0.3,
    life: 16,
    mists: 1,
    particles: 0.8,
  },
  full: { megapixels: 9, couriers: Infinity, lanterns: 30_000, glare: 1.2, life: 44, mists: 7, particles: 1 },
};

const LADDER: readonly DetailLevel[] = ['low', 'medium', 'full'];
/** Frames in a verdict, and the longest of them that it leaves out, so that one press decides nothing. */
const [WINDOW, FORGIVEN] = [40, 6];
const SLOW_MS = 24;
const SMOOTH_MS = 17.5;
/** Smooth verdicts in a row that earn a step up. Each step down quadruples it, so the picture does not flicker. */
const FIRST_PATIENCE = 6;
/** A phone that is saving power shows 30 frames a second, however little is drawn. */
const CAPPED_MS = { least: 30, most: 36 };
/** Frames left undrawn to tell such a cap from a slow GPU, whose frames come quicker at once. */
const REST = 6;

/** Chooses the detail from how fast frames come. */
export class Governor {
  private rung: number;
  private readonly top: number;
  private frames: number[] = [];
  private smooth = 0;
  private patience = FIRST_PATIENCE;
  private isCapped = false;
  private restLeft = 0;

  constructor(accelerated: boolean) {
    this.top = accelerated ? 2 : 1;
    this.rung = accelerated ? 2 : 0;
  }

  get level(): DetailLevel {
    return LADDER[this.rung];
  }

  /** This frame is not to be drawn. */
  get isResting(): boolean {
    return this.restLeft > 0;
  }

  note(frameMs: number): void {
    if (this.isResting) return this.noteRest(frameMs);
    if (this.frames.push(frameMs) < WINDOW) return;
    const median = this.frames.sort((a, b) => a - b)[WINDOW / 2];
    const slowest = this.frames[WINDOW - 1 - FORGIVEN];
    this.frames = [];
    if (median < CAPPED_MS.least) this.isCapped = false;
    const mayBeCapped = median >= CAPPED_MS.least && median <= CAPPED_MS.most;
    if (mayBeCapped && !this.isCapped && this.rung > 0) this.restLeft = REST;
    else this.judge(this.isCapped ? slowest / 2 : slowest);
  }

  private noteRest(frameMs: number): void {
    if (frameMs >= SLOW_MS) this.isCapped = --this.restLeft === 0;
    else {
      this.restLeft = 0;
      this.stepDown();
    }
  }

  private judge(frameMs: number): void {
    this.smooth = frameMs < SMOOTH_MS ? this.smooth + 1 : 0;
    if (frameMs > SLOW_MS && this.rung > 0) this.stepDown();
    else if (this.smooth >= this.patience && this.rung < this.top) {
      this.rung++;
      this.smooth = 0;
    }
  }

  private stepDown(): void {
    this.rung--;
    this.smooth = 0;
    this.patience *= 4;
  }
}

export const [WIDTH, HEIGHT] = [960, 300];
/** The side of a dot, in pixels. */
export const DOT = 1;
export const GOLD = 0xffc45c;
const STEPS = 4096;

/** What every way draws: dots that move along one road, each at its own speed and to its own side. */
export class Dots {
  readonly x: Float32Array;
  readonly y: Float32Array;
  private readonly roadY = Float32Array.from(
    { length: STEPS },
    (_, step) => HEIGHT * (0.5 + 0.17 * Math.sin(step / 400)),
  );
  private readonly start: Uint16Array;
  private readonly aside: Int8Array;

  constructor(readonly count: number) {
    [this.x, this.y] = [new Float32Array(count), new Float32Array(count)];
    this.start = new Uint16Array(count).map(() => Math.random() * STEPS);
    this.aside = new Int8Array(count).map(() => (Math.random() - Math.random()) * HEIGHT * 0.3);
  }

  move(frame: number): void {
    const { x, y, roadY, start, aside, count } = this;
    for (let dot = 0; dot < count; dot++) {
      const step = (start[dot] + (((2 + (dot & 7)) * frame) >> 1)) & (STEPS - 1);
      x[dot] = step * (WIDTH / STEPS);
      y[dot] = roadY[step] + aside[dot];
    }
  }
}

/** One way of drawing them, on a canvas of its own. */
export interface Painter {
  /** Makes ready for this many more dots. */
  add(count: number): void;
  draw(dots: Dots): void;
  close(): void;
}

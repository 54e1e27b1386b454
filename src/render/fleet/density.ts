import { box } from '../geometry/shapes';
import { blankCanvas } from '../paint/brush';
import type { Stage } from '../stage/stage';
import type { Flock } from './flock';

const AREA = box(0, -48, 6864, 756);
/** Units to a cell of the grid. */
const CELL = 12;
const COLUMNS = (AREA.right - AREA.left) / CELL;
const ROWS = (AREA.bottom - AREA.top) / CELL;
/** Couriers counted in a frame, and frames between repaints. */
const SLICE = 3000;
const REPAINT = 12;
/** The weight of the newest count in what is shown. */
const FRESHNESS = 0.3;
/** Couriers in a cell that make it half as bright as it can be. */
const HALF_LIT = 14;

/** The couriers past the budget, as a glow. It counts them into a coarse grid, a slice each frame, in rotation. */
export class Density {
  private readonly brush = blankCanvas(COLUMNS, ROWS);
  private readonly image = this.brush.createImageData(COLUMNS, ROWS);
  private readonly counts = new Float32Array(COLUMNS * ROWS);
  private readonly shown = new Float32Array(COLUMNS * ROWS);
  private cursor = 0;
  private counted = 0;
  private frames = 0;

  constructor(
    stage: Stage,
    private readonly flock: Flock,
  ) {
    stage.plaques.spread(this.brush.canvas, AREA).hidden = true;
  }

  /** Shows the couriers from `first` up to `count`. */
  update(first: number, count: number): void {
    const { canvas } = this.brush;
    const { flock, counts } = this;
    const rest = count - first;
    if (canvas.hidden !== rest <= 0) {
      canvas.hidden = rest <= 0;
      this.shown.fill(0);
      this.brush.clearRect(0, 0, COLUMNS, ROWS);
    }
    if (rest <= 0) return;
    const slice = Math.min(SLICE, rest);
    for (let step = 0; step < slice; step++) {
      flock.aim(first + (this.cursor = (this.cursor + 1) % rest));
      counts[
        Math.floor((flock.aimed[1] - AREA.top) / CELL) * COLUMNS +
          Math.floor((flock.aimed[0] - AREA.left) / CELL)
      ]++;
    }
    this.counted += slice;
    if (++this.frames % REPAINT === 0) this.repaint(rest / this.counted);
  }

  /** Each courier that was counted stands for `weight` of them. */
  private repaint(weight: number): void {
    const { counts, shown } = this;
    const { data } = this.image;
    for (let cell = COLUMNS + 1; cell < counts.length - COLUMNS - 1; cell++) {
      const around = counts[cell - 1] + counts[cell + 1] + counts[cell - COLUMNS] + counts[cell + COLUMNS];
      const couriers = (shown[cell] +=
        (((2 * counts[cell] + around) / 6) * weight - shown[cell]) * FRESHNESS);
      const light = couriers / (couriers + HALF_LIT);
      const heat = couriers / (couriers + HALF_LIT * 30);
      data[cell * 4] = 255;
      data[cell * 4 + 1] = 130 + 115 * heat;
      data[cell * 4 + 2] = 40 + 150 * heat;
      data[cell * 4 + 3] = 190 * light;
    }
    this.brush.putImageData(this.image, 0, 0);
    counts.fill(0);
    this.counted = 0;
  }
}

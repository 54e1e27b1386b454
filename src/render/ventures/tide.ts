import { Container } from 'pixi.js';
import { terraceOf, type RunPicture, type TileView } from '../../game';
import { blended, faded, INK } from '../art/palette';
import { box, contains, grown } from '../geometry/shapes';
import { times } from '../maths';
import { downwards, fill, stroke, type Motif } from '../paint/brush';
import type { Stage } from '../stage/stage';

/** Units from a tile's foot down to the bed of the water, and from its middle up to water that just covers it. */
const BED = 36;
const AWASH = 12;
const DEPTH = 100;
/** Terraces a second. */
const RISE = 2;

/** `half` is half the width of one sheet. A road has a sheet to each tile, and a floor is full from wall to wall. */
const WATERS = {
  blood: { top: '#e0202c', bed: '#6a0812', half: 28 },
  flood: { top: '#3a5aa0', bed: '#101830', half: 37 },
};
const POOL_SHEETS = 50;

function plinth(height: number): Motif {
  const block = `M-28 ${BED - 4}V${-height - 6}h56V${BED - 4}Z`;
  const courses = times(
    Math.ceil(height / 18) + 1,
    (row) => `M-28 ${20 - row * 18}h56m${row % 2 ? -20 : -38} 0v12`,
  );
  return {
    bounds: box(-30, -height - 8, 30, BED),
    paint: (brush): void => {
      fill(brush, downwards(brush, -height, BED, '#8a7c78', '#3c3440'), block);
      stroke(brush, faded(INK, 0.6), 1.2, block + courses.join(''));
    },
  };
}

function water({ top, bed, half }: (typeof WATERS)['blood']): Motif {
  const surface = `M${-half} ${-DEPTH}q${half / 2} -8 ${half} 0t${half} 0`;
  return {
    bounds: box(-half, -DEPTH - 8, half, 0),
    paint: (brush): void => {
      fill(
        brush,
        downwards(brush, -DEPTH, 0, faded(top, 0.92), faded(bed, 0.95), faded(bed, 0.85)),
        `${surface}V0H${-half}Z`,
      );
      stroke(brush, blended(top, '#ffffff', 0.6), 2, surface);
    },
  };
}

/** The terraces under the tiles, and the water that climbs them. */
export class Tide {
  private readonly plinths = new Container();
  private readonly waters = new Container();
  private laid = '';
  private level = { now: 0, goal: 0 };

  constructor(private readonly stage: Stage) {
    stage.ground.addChildAt(this.waters, 0);
    stage.ground.addChildAt(this.plinths, 0);
  }

  match(tiles: readonly TileView[], run: RunPicture | null, animated: boolean): void {
    const ground = run?.ground;
    const { board, prints, settings } = this.stage;
    const goal = ground?.water ?? 0;
    this.level = { goal, now: animated && !settings.reducedMotion ? this.level.now : goal };
    const laid = goal > 0 ? `${ground?.id}:${tiles.length}` : '';
    if (laid === this.laid) return;
    this.laid = laid;
    for (const old of [...this.plinths.removeChildren(), ...this.waters.removeChildren()]) old.destroy();
    const below = Boolean(ground?.depth);
    for (const tile of goal > 0 ? tiles : []) {
      if ((tile.route === 'descent') !== below) continue;
      const [{ x, y }, height] = [board.footOf(tile), board.terrace * terraceOf(tile.place)];
      this.plinths.addChild(prints.sprite(`plinth:${height}`, () => plinth(height))).position.set(x, y);
      if (!below && tile.route === run?.spot.route) this.flood('flood', x, y);
    }
    const [first] = board.course.points;
    if (below && goal > 0)
      times(POOL_SHEETS, (index) =>
        this.flood('blood', first.x + (index - 14) * 2 * WATERS.blood.half, first.y),
      );
  }

  private flood(kind: keyof typeof WATERS, x: number, y: number): void {
    this.waters
      .addChild(this.stage.prints.sprite(`water:${kind}`, () => water(WATERS[kind])))
      .position.set(x, y + BED);
  }

  update(seconds: number): void {
    const { level, stage } = this;
    if (!this.laid) return;
    level.now = Math.min(level.goal, level.now + seconds * RISE);
    const height = BED + AWASH + (level.now - 1) * stage.board.terrace + 2 * Math.sin(stage.clock * 1.6);
    const near = grown(stage.seen, DEPTH);
    for (const sheet of this.waters.children) sheet.scale.y = height / DEPTH;
    for (const part of [...this.waters.children, ...this.plinths.children])
      part.visible = contains(near, part);
  }
}

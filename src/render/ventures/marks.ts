import { Container, Sprite } from 'pixi.js';
import type { RunPicture, TileView, Spot } from '../../game';
import { signPicture } from '../art';
import type { Picture } from '../art/marks';
import { INK } from '../art/palette';
import { markPicture, platePicture, ROLE_COLOURS, type MarkRole } from '../art/ventures/plates';
import { keyOf, TILE_SIZE } from '../geometry/board';
import { box, contains, grown, type Point } from '../geometry/shapes';
import { clamp, ramp } from '../maths';
import { stroke, type Motif } from '../paint/brush';
import { motifOf } from '../stage/prints';
import type { Stage } from '../stage/stage';

const BADGE = { x: 19, y: -25, size: 0.56 };
const POP_SECONDS = 0.25;
/** A mark on a tile that has been passed no longer matters. */
const PASSED_ALPHA = 0.3;

/** Round a tile on which something will stop as the turn ends. */
const DUE: Motif = {
  bounds: box(-36, -36, 36, 36),
  paint: (brush) => {
    const sight = 'M-29 0a29 29 0 1 0 58 0a29 29 0 1 0 -58 0M0 -33v11M0 33v-11M-33 0h11M33 0h-11';
    stroke(brush, INK, 6, sight);
    stroke(brush, ROLE_COLOURS.harm, 3.4, sight);
  },
};

interface Marked {
  spot: Spot;
  role: MarkRole;
  look: string;
  /** Under the tile's seal and over it. */
  layers: [Container, Container];
  /** From 0 to 1, as it appears. */
  grown: number;
}

/**
 * What the rule has put on the tiles. On open road a mark takes the whole tile. On any other it is a plate under
 * the seal and a badge on its corner, so that both can be read.
 */
export class Marks {
  private readonly under = new Container();
  private readonly over = new Container();
  private readonly due = new Container();
  private readonly all = new Map<string, Marked>();

  /** The seals must be on the stage already. */
  constructor(private readonly stage: Stage) {
    stage.ground.addChildAt(this.under, 0);
    stage.ground.addChild(this.due, this.over);
  }

  spotsOf(role: MarkRole): Spot[] {
    return [...this.all.values()].flatMap((marked) => (marked.role === role ? marked.spot : []));
  }

  roleAt(spot: Spot): MarkRole | undefined {
    return this.all.get(keyOf(spot))?.role;
  }

  /** Everything that is drawn for each mark, for a tween to move. */
  get pieces(): { spot: Spot; piece: Point }[] {
    return [...this.all.values()].flatMap(({ spot, layers }) => layers.map((piece) => ({ spot, piece })));
  }

  match(tiles: readonly TileView[], run: RunPicture | null, animated: boolean): void {
    const { board, prints } = this.stage;
    const gone = new Set(this.all.keys());
    const isPassed = ({ place }: Spot): boolean =>
      run?.ground?.rule !== 'ring' && place < (run?.spot.place ?? 0);
    for (const tile of run?.ground ? tiles : []) {
      if (!tile.mark) continue;
      const marked = this.lay(tile, tile.mark, run?.ground?.veiled ?? false, animated);
      gone.delete(keyOf(tile));
      for (const part of marked.layers) {
        part.position.copyFrom(board.pointOf(tile));
        part.alpha = isPassed(tile) ? PASSED_ALPHA : 1;
      }
    }
    for (const key of gone) this.remove(key);
    for (const old of this.due.removeChildren()) old.destroy();
    for (const spot of run?.ground?.due ?? [])
      if (!isPassed(spot))
        this.due.addChild(prints.sprite('due', () => DUE)).position.copyFrom(board.pointOf(spot));
  }

  /** They are `dimmed` for a duel. */
  update(seconds: number, dimmed: boolean): void {
    const { clock, seen } = this.stage;
    const near = grown(seen, TILE_SIZE);
    this.due.alpha =
      this.over.alpha =
      this.under.alpha =
        clamp(this.over.alpha + seconds * (dimmed ? -3 : 3), 0.2, 1);
    for (const marked of this.all.values()) {
      const [under, over] = marked.layers;
      marked.grown = Math.min(1, marked.grown + seconds / POP_SECONDS);
      under.visible = over.visible = contains(near, over);
      const pulse = { harm: 0.035 * Math.sin(clock * 7), help: 0.05 * Math.sin(clock * 2.5), warning: 0 };
      for (const part of marked.layers) part.scale.set(ramp(0, 1, marked.grown) + pulse[marked.role]);
    }
  }

  private lay(
    tile: TileView,
    { role, sign }: NonNullable<TileView['mark']>,
    veiled: boolean,
    animated: boolean,
  ): Marked {
    const form = veiled && sign && tile.kind === null ? 'veil' : tile.kind === 'plain' ? 'whole' : 'badge';
    const [key, look] = [keyOf(tile), [role, sign, form].join()];
    const known = this.all.get(key);
    if (known?.look === look) return known;
    this.remove(key);
    const layers: Marked['layers'] = [
      this.under.addChild(new Container()),
      this.over.addChild(new Container()),
    ];
    const face = layers[1].addChild(
      form === 'veil' && sign
        ? this.print(`veil:${sign}`, () => signPicture(sign), 1.9)
        : this.print(
            `mark:${role}:${sign}`,
            () => markPicture(role, sign),
            form === 'whole' ? 0.92 : BADGE.size,
          ),
    );
    if (form === 'badge') {
      face.position.copyFrom(BADGE);
      layers[0].addChild(this.print(`plate:${role}`, () => platePicture(role), 1.16));
    }
    const marked = {
      spot: tile,
      role,
      look,
      layers,
      grown: animated && !this.stage.settings.reducedMotion ? 0 : 1,
    };
    this.all.set(key, marked);
    return marked;
  }

  private print(name: string, draw: () => Picture, size: number): Sprite {
    const sprite = this.stage.prints.sprite(name, () => motifOf(draw()));
    sprite.scale.set(size);
    return sprite;
  }

  private remove(key: string): void {
    for (const part of this.all.get(key)?.layers ?? []) part.destroy({ children: true });
    this.all.delete(key);
  }
}

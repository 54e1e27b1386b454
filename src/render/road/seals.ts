import { Container, Sprite, type Texture } from 'pixi.js';
import type { TileKind } from '../../data/road/routes';
import type { Spot, TileView } from '../../game';
import { MIST } from '../art/palette';
import { TILES } from '../../data/road/routes';
import { t } from '../../data/text';
import { brushFont } from '../art/paint';
import { tileSeal } from '../art/signs';
import { keyOf, pointOf, TILE_SIZE } from '../geometry/board';
import { box, contains, grown } from '../geometry/shapes';
import { clamp, type Point } from '../maths';
import { downwards, fill, standing, stroke, type Motif } from '../paint/brush';
import { scatter } from '../paint/chance';
import { motifOf, reprint } from '../stage/prints';
import type { Stage } from '../stage/stage';

type Face = TileKind | 'unseen' | 'broken';

/** The art draws a seal 40 units across. */
const SEAL_SCALE = TILE_SIZE / 40;
const FLIP_SECONDS = 0.3;
const SLAB = 'M-14 -18H14Q18 -18 18 -14V14Q18 18 14 18H-14Q-18 18 -18 14V-14Q-18 -18 -14 -18Z';

const UNSEEN: Motif = {
  bounds: box(-20, -20, 20, 20),
  paint: (brush) => {
    fill(brush, downwards(brush, -18, 18, '#3d5a5e', '#1d2e36'), SLAB);
    stroke(brush, `${MIST}70`, 1, SLAB);
    stroke(
      brush,
      MIST,
      1.5,
      'M-12 5H9Q14 4 12 -1Q10 -5 6 -3C7 -12 -6 -13 -6 -4Q-6 1 -1 0Q2 -2 0 -5M-6 -3Q-13 -4 -12 5M-7 10H5',
    );
  },
};

const BROKEN: Motif = {
  bounds: box(-22, -22, 22, 22),
  paint: (brush) => {
    fill(brush, '#07060c', SLAB);
    fill(
      brush,
      '#6d6250',
      'M-20 -17L-3 -20L-6 -8L-1 -3L-19 3ZM3 -19L20 -16L19 -2L6 0L1 -8ZM-19 8L-3 3L-1 20L-17 19ZM5 6L20 4L18 20L5 19Z',
    );
    stroke(brush, '#f0792f', 1.2, 'M0 -19L-3 -8L2 -1L1 19M2 -1L-18 5M2 2L19 1');
  },
};

interface Seal {
  spot: Spot;
  sprite: Sprite;
  face: Face;
  /** Seconds until it has turned over to show `face`, and for which it still rocks from a landing. */
  turning: number;
  rocking: number;
  texture: Texture;
}

/** The tiles of every route. A new deal turns them over in a wave. */
export class Seals {
  private readonly view = new Container();
  private readonly seals = new Map<string, Seal>();
  /** Each character that has been asked of the brush font. A seal baked before its own had loaded is baked again. */
  private readonly isLoaded = new Map<string, boolean>();
  private tiles: readonly TileView[] = [];

  constructor(private readonly stage: Stage) {
    stage.ground.addChild(this.view);
  }

  match(tiles: readonly TileView[], animated: boolean): void {
    const gone = new Set(this.seals.keys());
    this.tiles = tiles;
    for (const tile of tiles) {
      const key = keyOf(tile);
      const face = tile.broken ? 'broken' : (tile.kind ?? 'unseen');
      const seal = this.seals.get(key) ?? this.lay(key, tile, face);
      gone.delete(key);
      seal.sprite.position.copyFrom(this.stage.board.pointOf(tile));
      seal.texture = this.textureOf(face);
      if (seal.face !== face && animated)
        seal.turning = FLIP_SECONDS + Math.max(0, seal.sprite.x - this.stage.seen.left) / 4000;
      seal.face = face;
      if (seal.turning <= 0) reprint(seal.sprite, seal.texture);
    }
    for (const key of gone) {
      this.seals.get(key)?.sprite.destroy();
      this.seals.delete(key);
    }
  }

  /** Every seal, for a tween to move. */
  get pieces(): { spot: Spot; piece: Point }[] {
    return [...this.seals.values()].map(({ spot, sprite }) => ({ spot, piece: sprite }));
  }

  press(spot: Spot): void {
    const seal = this.seals.get(keyOf(spot));
    if (seal) seal.rocking = 1;
  }

  /** They are `dimmed` for a duel. */
  update(seconds: number, dimmed: boolean): void {
    this.view.alpha = clamp(this.view.alpha + seconds * (dimmed ? -3 : 3), 0.3, 1);
    const seen = grown(this.stage.seen, TILE_SIZE);
    for (const seal of this.seals.values()) {
      const { sprite } = seal;
      sprite.visible = contains(seen, sprite);
      if (seal.turning <= 0 && seal.rocking <= 0) continue;
      seal.turning = Math.max(0, seal.turning - seconds);
      seal.rocking = Math.max(0, seal.rocking - seconds * 3.5);
      if (seal.turning < FLIP_SECONDS / 2) reprint(sprite, seal.texture);
      const swell = 1 - 0.2 * seal.rocking * Math.cos((1 - seal.rocking) * 9);
      sprite.scale.set(swell * Math.min(1, Math.abs((2 * seal.turning) / FLIP_SECONDS - 1)), swell);
    }
  }

  private lay(key: string, spot: Spot, face: Face): Seal {
    const texture = this.textureOf(face);
    const sprite = this.view.addChild(new Sprite(texture));
    const seal = { spot, sprite, face, texture, turning: 0, rocking: 0 };
    const { x, y } = pointOf(spot);
    // Without a GPU, a tilted picture costs twice as much to draw.
    if (this.stage.surface.kind === 'webgl') sprite.rotation = (scatter(x + y) - 0.5) * 0.12;
    this.seals.set(key, seal);
    return seal;
  }

  private hasFont(character: string): boolean {
    if (!this.isLoaded.has(character)) {
      this.isLoaded.set(character, false);
      const reprintAll = (): void => {
        this.isLoaded.set(character, true);
        if (!this.view.destroyed) this.match(this.tiles, false);
      };
      document.fonts.load(`1em ${brushFont()}`, character).then(reprintAll, reprintAll);
    }
    return this.isLoaded.get(character)!;
  }

  private textureOf(face: Face): Texture {
    const { language, say } = this.stage.settings;
    const sign = language === 'zh' && face !== 'unseen' && face !== 'broken' ? TILES[face].sign : '';
    const character = sign && say(t(sign, sign));
    return this.stage.prints.of(`seal:${face}:${character && character + this.hasFont(character)}`, () => {
      const motif =
        face === 'unseen'
          ? UNSEEN
          : face === 'broken'
            ? BROKEN
            : motifOf(tileSeal(face, language, character));
      const size = SEAL_SCALE * (face === 'plain' || face === 'unseen' ? 0.74 : 0.94);
      return {
        bounds: grown(box(0, 0, 0, 0), 21 * size),
        paint: (brush) => standing(brush, { x: 0, y: 0 }, size, motif.paint),
      };
    });
  }
}

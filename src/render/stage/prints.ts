import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { paint, type Picture } from '../art';
import { box, grown } from '../geometry/shapes';
import { bake, type Motif } from '../paint/brush';

/** A picture of the art's, as a motif of the scenery's. */
export function motifOf(picture: Picture): Motif {
  const { x, y, width, height } = picture.bounds;
  return { bounds: box(x, y, x + width, y + height), paint: (brush) => paint(brush, picture) };
}

/** Textures, each baked once under its name. Names come from finite lists, so their number stays flat. */
export class Prints {
  private readonly textures = new Map<string, Texture>();

  /** `sharpness` is pixels to a unit. Mipmaps steady a zoomed-out picture, but double the cost of software WebGL. */
  constructor(
    private readonly sharpness: number,
    private readonly mipmaps: boolean,
  ) {}

  get count(): number {
    return this.textures.size;
  }

  /** A texture measured in the motif's units and anchored at its origin. `fineness` scales its pixels. */
  of(name: string, make: () => Motif, fineness = 1): Texture {
    const known = this.textures.get(name);
    if (known) return known;
    const motif = make();
    const resolution = this.sharpness * fineness;
    const bounds = grown(motif.bounds, 1 / resolution);
    const resource = bake({ bounds, paint: motif.paint }, resolution);
    // Given a fractional resolution, the constructor may miss the canvas's width by a rounding error, and wipe it.
    const source = new CanvasSource({ resource, resolution: 1, autoGenerateMipmaps: this.mipmaps });
    source.resolution = resolution;
    const defaultAnchor = { x: -bounds.left / source.width, y: -bounds.top / source.height };
    const texture = new Texture({ source, defaultAnchor });
    this.textures.set(name, texture);
    return texture;
  }

  sprite(name: string, make: () => Motif, fineness = 1): Sprite {
    return new Sprite(this.of(name, make, fineness));
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}

/** Gives a sprite another texture, with that texture's own anchor. */
export function reprint(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

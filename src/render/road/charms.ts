import type { CharmPicture } from '../../game';
import { pieceName, piecePicture } from '../art';
import type { Point } from '../geometry/shapes';
import { motifOf } from '../stage/prints';
import type { Stage } from '../stage/stage';

/** Units to the side of the escort at which the pieces of a chain pop up in turn, so that none hides the last. */
const FAN = [0, 84, -84, 168, -168];
const SIZE = 1.15;

/** The pictures of pieces, which pop up as they fire, and the length of the chain that they make. */
export class Charms {
  /** Pieces that have fired since the die was last rolled, or the picture last stood still. */
  chain = 0;

  constructor(private readonly stage: Stage) {}

  /** Where the next one shows, over a point. */
  slotOver({ x, y }: Point): Point {
    return { x: x + FAN[this.chain % FAN.length], y };
  }

  pop({ id, place, colour, picture }: CharmPicture, at: Point): void {
    if (!place || !colour) return;
    const piece = { id, place, colour, picture };
    const { air, prints, motion, settings } = this.stage;
    const sprite = air.addChild(
      prints.sprite(`piece:${pieceName(piece)}`, () => motifOf(piecePicture(piece))),
    );
    const line = motion.timeline(() => sprite.destroy());
    sprite.position.copyFrom(at);
    sprite.scale.set(SIZE);
    if (!settings.reducedMotion)
      line
        .from(sprite.scale, { x: 0.2, y: 0.2, duration: 0.25, ease: 'back.out(3)' })
        .from(sprite, { y: at.y + 30, duration: 0.25, ease: 'power2.out' }, 0);
    line.to(sprite, { alpha: 0, duration: 0.25 }, 0.8);
  }
}

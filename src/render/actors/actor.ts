import { Container, type Sprite } from 'pixi.js';
import { placeParts, type Gait, type Pose, type Puppet } from '../art';
import type { Point } from '../geometry/shapes';
import { scatter } from '../paint/chance';
import { motifOf } from '../stage/prints';
import { SPECKS } from '../stage/specks';
import type { Stage } from '../stage/stage';

const AT_REST = {
  /** Units above the ground, and towards what it faces. */
  lift: 0,
  lunge: 0,
  /** From −1, stretched, to 1, squashed. */
  squash: 0,
  /** From −1 to 1: which leg leads. */
  stride: 0,
  /** From −1, wound up, to 1, followed through. */
  swing: 0,
  /** From 0 to 1: thrown back by a blow; behind its guard; lying on the ground. */
  recoil: 0,
  brace: 0,
  fallen: 0,
  alpha: 1,
};

/** Units that each gait rises and falls while it waits. */
const BOB: Record<Gait, number> = { walk: 0.6, prowl: 1, float: 4, hop: 5 };

let made = 0;

/** A jointed puppet on the stage. Tweens move the few numbers in `body`, and its joints follow from those. */
export class Actor implements Point {
  x = 0;
  y = 0;
  readonly body = { ...AT_REST };
  readonly view = new Container();
  private readonly frame = new Container();
  private readonly shadow: Sprite;
  private readonly parts: Sprite[];
  private readonly phase = scatter(made++) * 20;

  constructor(
    stage: Stage,
    name: string,
    private readonly puppet: Puppet,
    public size: number,
    public facing: 1 | -1 = 1,
  ) {
    this.shadow = stage.prints.sprite('glow', () => SPECKS.glow);
    this.shadow.tint = '#000000';
    this.parts = puppet.parts.map((part) => {
      const sprite = stage.prints.sprite(`${name}:${part.role}`, () => motifOf(part));
      sprite.pivot.copyFrom(part.pivot);
      return sprite;
    });
    this.frame.addChild(...this.parts);
    this.view.addChild(this.shadow, this.frame);
    stage.figures.addChild(this.view);
  }

  get height(): number {
    return -this.puppet.bounds.y * this.size;
  }

  get width(): number {
    return this.puppet.bounds.width * this.size;
  }

  /** The point `share` of the way from its feet to the top of its head. */
  up(share: number): Point {
    return { x: this.x + this.body.lunge * this.facing, y: this.y - this.body.lift - this.height * share };
  }

  standAt({ x, y }: Point): void {
    this.x = x;
    this.y = y;
  }

  rest(): void {
    Object.assign(this.body, AT_REST);
    this.tint('#ffffff');
  }

  tint(colour: string): void {
    this.frame.tint = colour;
  }

  pose(seconds: number): void {
    const { lift, lunge, squash, recoil, fallen, alpha } = this.body;
    const { size, facing, frame, view } = this;
    const time = seconds + this.phase;
    const bob = BOB[this.puppet.gait] * Math.abs(Math.sin(time * (this.puppet.gait === 'hop' ? 4 : 1.2)));
    placeParts(this.puppet, this.joints(time)).forEach(({ x, y, rotation }, index) => {
      this.parts[index].position.set(x, y);
      this.parts[index].rotation = rotation;
    });
    view.position.set(this.x + (lunge - recoil * 20) * facing, this.y);
    view.alpha = alpha;
    view.zIndex = Math.round(this.y / 4);
    frame.y = -lift - bob;
    frame.rotation = -fallen * 1.45 * facing;
    frame.scale.set(size * facing * (1 + squash * 0.2), size * (1 - squash * 0.2));
    this.shadow.scale.set(this.height / 95, this.height / 330);
    this.shadow.alpha = 0.75 / (1 + lift / 30);
  }

  destroy(): void {
    this.view.destroy({ children: true });
  }

  private joints(time: number): Pose {
    const { stride, swing, recoil, brace, lift } = this.body;
    const breath = Math.sin(time * 1.7);
    const body = swing * 0.2 - recoil * 0.38 + brace * 0.12 + Math.abs(stride) * 0.08;
    // Winding up lifts the arm high; the blow brings it down to the level.
    const armFront =
      breath * 0.04 + (swing < 0 ? swing * 1.7 : swing * 0.35) - stride * 0.16 - brace * 0.95 - recoil * 0.7;
    const prop = Math.sin(time * 1.3) * 0.04 + swing * 0.45;
    const legs = stride * 0.6 + swing * 0.3 + brace * 0.25;
    return {
      body,
      armFront,
      prop,
      head: breath * 0.035 - recoil * 0.35 + brace * 0.2,
      armBack: stride * 0.6 - breath * 0.06 + swing * 0.6 + recoil * 0.9,
      legFront: -legs - body - recoil * 0.5,
      legBack: legs - body,
      // It hangs plumb whatever the arm does.
      lantern: Math.sin(time * 2.3) * 0.12 + lift * 0.016 - body - armFront - prop,
      tail: Math.sin(time * 2.6) * 0.17 + recoil * 0.4,
      wings: Math.sin(time * 2.1) * 0.06 + swing * 0.1,
    };
  }
}

import type { Sprite } from 'pixi.js';
import { Actor } from '../actors/actor';
import { puppetOf } from '../art';
import { JADE } from '../art/palette';
import { contains, grown } from '../geometry/shapes';
import { mix } from '../maths';
import { SPECKS } from '../stage/specks';
import type { Stage } from '../stage/stage';
import type { Flock } from './flock';
import { LOOK } from './looks';

const SIZE = 0.46;
/** Units from a courier's lantern back to its body, and down to its feet. */
const [ARM, LEGS] = [22, 22];
/** Up to this many, every courier is a figure; in a larger fleet only the one that is followed is. */
const SQUAD = 24;

/** The couriers under the lanterns. */
export class Bearers {
  private readonly figures = new Map<number, Actor>();
  private readonly ring: Sprite;

  constructor(
    private readonly stage: Stage,
    private readonly flock: Flock,
  ) {
    this.ring = stage.ground.addChild(stage.prints.sprite('ring', () => SPECKS.ring));
    this.ring.tint = JADE;
    this.ring.scale.set(0.8, 0.34);
  }

  update(count: number, followed: number | null, seconds: number): void {
    const squad = count <= SQUAD ? count : 0;
    const seen = grown(this.stage.seen, 60);
    for (const [courier, figure] of this.figures) {
      if (courier < squad || courier === followed) continue;
      figure.destroy();
      this.figures.delete(courier);
    }
    for (let courier = 0; courier < squad; courier++) this.cast(courier);
    const leader = followed === null ? undefined : this.cast(followed);
    for (const [courier, figure] of this.figures) {
      this.walk(figure, courier, seconds);
      figure.view.visible = contains(seen, figure);
      if (figure.view.visible) figure.pose(this.stage.clock);
    }
    this.ring.visible = leader !== undefined;
    if (leader) this.ring.position.set(leader.x, leader.y);
  }

  private cast(courier: number): Actor {
    const figure = this.figures.get(courier) ?? new Actor(this.stage, 'courier', puppetOf('courier'), SIZE);
    this.figures.set(courier, figure);
    return figure;
  }

  private walk(figure: Actor, courier: number, seconds: number): void {
    const { x, y, look } = this.flock.find(courier);
    const { body } = figure;
    figure.facing = look === LOOK.homeward ? -1 : 1;
    const next = { x: x - ARM * figure.facing, y: y + LEGS };
    const moving = Math.abs(next.x - figure.x) > seconds * 6;
    const beat = Math.sin(this.stage.clock * 11 + courier);
    body.stride = mix(body.stride, moving ? beat : 0, 0.5);
    body.swing = look === LOOK.fighting ? beat * 0.8 : 0;
    body.alpha = look === LOOK.homeward ? 0.7 : 1;
    figure.standAt(next);
  }
}

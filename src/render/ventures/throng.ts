import { Container } from 'pixi.js';
import type { WorldPicture } from '../../game';
import { faded, LAMPLIGHT } from '../art/palette';
import { skyLanterns } from '../beats/bursts';
import { trail } from '../geometry/board';
import { box, type Point } from '../geometry/shapes';
import { mix, times } from '../maths';
import { fill, haze, oval, standing, stroke, type Brush, type Motif } from '../paint/brush';
import { pick, seeded } from '../paint/chance';
import { isWave } from '../places';
import type { Stage } from '../stage/stage';

/** The crowd is printed in files this far apart, the first of them this far behind the ruler. */
const FILE = 130;
const BEHIND = 200;
const FILES = 12;
const SKY_LANTERNS_A_SECOND = 7;
const FLAMES = ['#ffb45a', '#ffd27a', '#ff8a4a', '#ffe2a0'];

function bearer(brush: Brush, flame: string): void {
  fill(brush, '#1c1626', 'M-9 0Q-10 -24 -3 -29a6 6 0 1 1 7 0Q10 -22 8 0Z');
  stroke(brush, faded(flame, 0.75), 1, 'M5 -39a6 6 0 0 1 -1 10Q10 -22 8 0M5 -20L15 -46');
  haze(brush, flame, 0.55, { x: 16, y: -38 }, 22);
  oval(brush, flame, 16, -38, 5, 5.6);
  oval(brush, '#fff6d8', 16, -38, 2.4, 3.4);
}

/** A slice of the crowd, from the nearest bearers back to where only their lights are seen. */
function file(seed: number): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    // The far ranks have pressed on ahead, so that even a narrow window holds some of them.
    const across = (y: number): number => chance(-75, 75) - y * (y < 0 ? 1.5 : 0.45);
    haze(brush, LAMPLIGHT, 0.3, { x: 10, y: -30 }, 130, 110);
    times(900, () => {
      const y = -50 - 130 * chance() ** 0.7;
      oval(brush, pick(chance, FLAMES), across(y), y, mix(2.2, 0.6, (-y - 50) / 130));
    });
    times(46, (rank) => {
      const y = -56 + rank * 2.7;
      standing(brush, { x: across(y), y }, mix(0.4, 1.1, rank / 45), () =>
        bearer(brush, pick(chance, FLAMES)),
      );
    });
  };
  return { bounds: box(-125, -185, 350, 85), paint };
}

/** The ten thousand of 中元夜, with their lanterns, pressing on behind the ruler. */
export class Throng {
  private readonly view = new Container();
  private road: Point[] = [];
  private head = 0;
  private owed = 0;

  constructor(
    private readonly stage: Stage,
    private readonly ruler: Point,
  ) {
    stage.ground.addChild(this.view);
  }

  match({ run }: WorldPicture): void {
    const follows = run && isWave(run);
    this.road = follows ? trail(run.spot.route, run.spot.lane ?? 'wild') : [];
    this.view.visible = this.road.length > 0;
    if (!follows || this.view.children.length > 0) return;
    for (let index = 0; index < FILES; index++)
      this.view.addChildAt(
        this.stage.prints.sprite(`throng:${index % 2}`, () => file(index % 2), 0.7),
        0,
      );
  }

  update(seconds: number): void {
    const { stage, ruler, view } = this;
    if (!view.visible) return;
    const far = Math.abs(ruler.x - this.head) > 900 || stage.settings.reducedMotion;
    this.head = mix(this.head, ruler.x, far ? 1 : 1 - 0.1 ** seconds);
    view.children.forEach((sprite, index) => {
      const x = this.head - BEHIND - (FILES - 1 - index) * FILE;
      sprite.position.set(x, this.heightAt(x) + 2 * Math.sin(stage.clock * 3 + index * 2));
      sprite.visible = x > stage.seen.left - 2 * FILE;
    });
    this.owed += stage.settings.reducedMotion ? 0 : seconds * SKY_LANTERNS_A_SECOND;
    for (; this.owed >= 1; this.owed--)
      stage.particles.throw(skyLanterns(1, 260, 0), { x: this.head - BEHIND - 180, y: ruler.y - 90 });
  }

  private heightAt(x: number): number {
    const index = this.road.findLastIndex((point) => point.x <= x);
    const [from, to] = [this.road[index], this.road[index + 1]];
    return from && to ? mix(from.y, to.y, (x - from.x) / (to.x - from.x)) : (from ?? to).y;
  }
}

import { Container, Sprite } from 'pixi.js';
import type { Point } from '../geometry/shapes';
import { mix, TAU } from '../maths';
import { pick, seeded } from '../paint/chance';
import { reprint, type Prints } from './prints';
import { SPECKS, type SpeckId } from './specks';

type Range = readonly [number, number];

/** Distances are units, and times seconds. */
export interface Burst {
  speck: SpeckId;
  count: number;
  life: number;
  colours?: readonly string[];
  /** How far from the point they begin. */
  spread?: Point;
  /** Thrown in every direction, on top of the `drift` that all share. */
  speed?: number;
  drift?: Point;
  gravity?: number;
  spin?: number;
  /** At birth and at death. */
  size?: Range;
  /** Squashes a ring so that it lies on the ground. */
  flat?: boolean;
  /** They appear one by one over this long. */
  over?: number;
  alpha?: number;
}

interface Particle {
  sprite: Sprite;
  burst: Burst;
  age: number;
  vx: number;
  vy: number;
  spin: number;
  size: number;
}

const MOST = 700;
const STILL: Point = { x: 0, y: 0 };

/** Scraps, sparks and flying lanterns, from a pool of sprites that stops growing at `MOST`. */
export class Particles {
  readonly view = new Container();
  /** The share of each burst that is thrown. */
  share = 1;
  private readonly live: Particle[] = [];
  private readonly idle: Sprite[] = [];
  private readonly chance = seeded(3);

  constructor(private readonly prints: Prints) {}

  throw(burst: Burst, at: Point): void {
    const { chance } = this;
    const {
      speck,
      colours = ['#ffffff'],
      spread = STILL,
      drift = STILL,
      speed = 0,
      spin = 0,
      over = 0,
    } = burst;
    const count = Math.min(Math.ceil(burst.count * this.share), MOST - this.live.length);
    for (let made = 0; made < count; made++) {
      const sprite = this.idle.pop() ?? this.view.addChild(new Sprite());
      const [angle, pace, size] = [chance(0, TAU), chance(0.3, 1) * speed, count > 1 ? chance(0.6, 1.25) : 1];
      reprint(
        sprite,
        this.prints.of(speck, () => SPECKS[speck]),
      );
      sprite.position.set(at.x + chance(-1, 1) * spread.x, at.y + chance(-1, 1) * spread.y);
      Object.assign(sprite, { tint: pick(chance, colours), rotation: spin ? angle : 0, visible: false });
      const [vx, vy] = [Math.cos(angle) * pace + drift.x * size, Math.sin(angle) * pace + drift.y * size];
      this.live.push({ sprite, burst, age: -chance(0, over), vx, vy, spin: chance(-spin, spin), size });
    }
  }

  update(seconds: number): void {
    const { live } = this;
    for (let index = live.length - 1; index >= 0; index--) {
      const particle = live[index];
      const { sprite, burst } = particle;
      const lived = (particle.age += seconds) / burst.life;
      sprite.visible = lived >= 0 && lived < 1;
      if (sprite.visible) this.move(particle, lived, seconds);
      if (lived < 1) continue;
      this.idle.push(sprite);
      live[index] = live[live.length - 1];
      live.pop();
    }
  }

  private move(particle: Particle, lived: number, seconds: number): void {
    const { sprite, burst } = particle;
    const size = particle.size * (burst.size ? mix(burst.size[0], burst.size[1], 1 - (1 - lived) ** 2) : 1);
    particle.vy += (burst.gravity ?? 0) * seconds;
    sprite.x += particle.vx * seconds;
    sprite.y += particle.vy * seconds;
    sprite.rotation += particle.spin * seconds;
    sprite.scale.set(size, burst.flat ? size * 0.42 : size);
    sprite.alpha = (burst.alpha ?? 1) * Math.min(1, 0.2 + lived * 10, (1 - lived) * 2.4);
  }
}

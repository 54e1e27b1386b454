import { Container } from 'pixi.js';
import { TRAIT_IDS } from '../../data/ids';
import type { SignId } from '../../data/ventures/signs';
import { type GroundView, spotOf, type Spot } from '../../game';
import { Actor } from '../actors/actor';
import { puppetOf, soulPuppet, type Puppet } from '../art';
import { AZURE, CINNABAR, FROST, INK, PAPER } from '../art/palette';
import type { PuppetId } from '../art/puppets';
import { likenessPuppet, oxPuppet, wavePuppet } from '../art/ventures/walkers';
import { along, box, type Point } from '../geometry/shapes';
import { clamp, times } from '../maths';
import { stroke, type Motif } from '../paint/brush';
import type { Timeline } from '../stage/motion';
import type { Stage } from '../stage/stage';

interface Troupe {
  /** The name that a member's prints are kept under, and its puppet. */
  member(index: number): [string, Puppet];
  count: number;
  size: number;
  /** From where a pawn usually stands. */
  aside?: Point;
}

const one = (id: PuppetId) => (): [string, Puppet] => [id, puppetOf(id)];

function passerBy(index: number): [string, Puppet] {
  const trait = TRAIT_IDS[index % TRAIT_IDS.length];
  return [`soul:${trait}:common`, soulPuppet(trait, 'common')];
}

const CROWD: Troupe = { member: passerBy, count: 8, size: 1 };

const TROUPES: Partial<Record<SignId, Troupe>> = {
  herd: { member: () => ['ox', oxPuppet()], count: 3, size: 0.72 },
  double: { member: () => ['double', likenessPuppet(FROST, AZURE)], count: 1, size: 0.9 },
  half: {
    member: () => ['half', likenessPuppet(PAPER, CINNABAR)],
    count: 1,
    size: 0.9,
    aside: { x: 26, y: -22 },
  },
  squad: { member: one('courier'), count: 3, size: 0.72 },
  wave: { member: () => ['flood', wavePuppet()], count: 2, size: 1 },
  oldYama: { member: one('oldYama'), count: 1, size: 0.85 },
};

/** It walks along the far side of the road, where it hides no tile of it. */
const VERGE = 24;
const SECONDS_A_TILE = 0.11;
const ROPE_LENGTH = 100;

const ROPE: Motif = {
  bounds: box(0, -4, ROPE_LENGTH, 18),
  paint: (brush) => {
    stroke(brush, INK, 5, `M0 0Q50 26 ${ROPE_LENGTH} 0`);
    stroke(brush, '#e8c890', 3, `M0 0Q50 26 ${ROPE_LENGTH} 0`);
  },
};

/** Whoever the rule has walking the board beside the ruler: one figure, or a troupe behind its leader. */
export class Pawn implements Point {
  x = 0;
  y = 0;
  private actors: Actor[] = [];
  private shown: GroundView['pawn'] = null;
  private facing: 1 | -1 = 1;
  private hurry = 0;
  private readonly rope: Container;

  constructor(
    private readonly stage: Stage,
    private readonly ruler: Actor,
  ) {
    this.rope = stage.air.addChild(stage.prints.sprite('rope', () => ROPE));
  }

  /** Where its leader stands at a tile. */
  footing(spot: Spot): Point {
    const { x, y } = this.stage.board.pointOf(spot);
    const aside = (this.shown && TROUPES[this.shown.sign]?.aside) ?? { x: -12, y: 0 };
    return { x: x + aside.x, y: y + aside.y - VERGE };
  }

  match(pawn: GroundView['pawn']): void {
    if (pawn?.sign !== this.shown?.sign) {
      for (const actor of this.actors) actor.destroy();
      this.actors = pawn ? this.cast(TROUPES[pawn.sign] ?? CROWD) : [];
    }
    this.shown = pawn;
    this.hurry = 0;
    if (!pawn) return;
    Object.assign(this, this.footing(pawn.spot));
    this.facing = this.stage.board.headingAt(pawn.spot);
  }

  /** Walks it on to a tile, by way of those between, from the start of a timeline. */
  walk(to: Spot, line: Timeline): void {
    const { shown } = this;
    const tiles = shown ? to.place - shown.spot.place : 0;
    if (!shown || tiles <= 0) return;
    const way = times(tiles + 1, (step) =>
      this.footing(spotOf(to.route, to.lane ?? shown.spot.lane ?? 'wild', shown.spot.place + step)),
    );
    const walked = { tiles: 0 };
    const step = (): void => {
      const next = along(way, walked.tiles);
      if (next.x !== this.x) this.facing = next.x < this.x ? -1 : 1;
      Object.assign(this, next);
      this.hurry = Number(walked.tiles < tiles);
    };
    this.shown = { ...shown, spot: to };
    line.to(walked, { tiles, duration: tiles * SECONDS_A_TILE, ease: 'none', onUpdate: step }, 0);
  }

  update(clock: number, dimmed: boolean): void {
    this.actors.forEach((actor, index) => {
      const back = (index * actor.width * 1.3) / Math.max(3, this.actors.length ** 0.7);
      actor.standAt({ x: this.x - back * this.facing, y: this.y - [0, 20, 8][index % 3] });
      actor.facing = this.facing;
      actor.body.stride = this.hurry * Math.sin(clock * 26 + index);
      actor.body.lift = this.hurry * 6 * Math.abs(actor.body.stride);
      actor.body.alpha = dimmed ? 0.2 : 1;
      actor.pose(clock);
    });
    this.rope.visible = this.shown?.sign === 'half' && !dimmed;
    if (this.rope.visible) this.tie(this.ruler.up(0.4), this.actors[0].up(0.4));
  }

  /** The further apart they are, the less it sags. */
  private tie(...ends: [Point, Point]): void {
    const [from, to] = ends.sort((a, b) => a.x - b.x);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    this.rope.position.copyFrom(from);
    this.rope.rotation = Math.atan2(to.y - from.y, to.x - from.x);
    this.rope.scale.set(length / ROPE_LENGTH, clamp(1.5 - length / 200, 0.6, 1.2));
  }

  private cast({ member, count, size }: Troupe): Actor[] {
    return times(count, (index) => new Actor(this.stage, ...member(index), size));
  }
}

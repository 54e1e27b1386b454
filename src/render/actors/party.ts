import type { Sprite } from 'pixi.js';
import { OLD_YAMA } from '../../data/story/oldYama';
import type { SoulView, Spot } from '../../game';
import { puppetOf, soulPuppet } from '../art';
import { LAMPLIGHT } from '../art/palette';
import { SITES } from '../geometry/layout';
import type { Point } from '../geometry/shapes';
import { mix } from '../maths';
import { SPECKS } from '../stage/specks';
import type { Stage } from '../stage/stage';
import { Actor } from './actor';

/** Where the ruler waits between runs. */
const POST: Point = { x: SITES.ghostGate.x + 90, y: SITES.ghostGate.y + 26 };
/** Units between souls, who close up so that the line is never longer than `LINE`. */
const GAP = 34;
const LINE = 120;
/** The share of the way to its place in the line that a soul has left after a second. */
const LAG = 0.00002;

/** The ruler, and the line of souls behind. */
export class Party {
  readonly ruler: Actor;
  /** By life. One that is `loose` is being moved by a tween, and keeps no place in the line. */
  readonly souls = new Map<string, { actor: Actor; loose: boolean; soldier: boolean }>();
  private readonly light: Sprite;

  constructor(private readonly stage: Stage) {
    this.ruler = new Actor(stage, 'ruler', puppetOf('ruler'), 1);
    this.ruler.standAt(POST);
    this.light = stage.ground.addChild(stage.prints.sprite('glow', () => SPECKS.glow));
    this.light.tint = LAMPLIGHT;
    this.light.scale.set(3, 1.3);
  }

  /** A 将魂, who fights beside the ruler. */
  get soldier(): Actor | undefined {
    return [...this.souls.values()].find(({ soldier }) => soldier)?.actor;
  }

  set visible(visible: boolean) {
    this.ruler.view.visible = this.light.visible = visible;
  }

  /** Where one stands on a tile. */
  footing(spot: Spot): Point {
    const { x, y } = this.stage.board.pointOf(spot);
    return { x, y: y + 6 };
  }

  /** Turns the ruler along the road, and half transparent if that hides one of these tiles. */
  lookOut(spot: Spot, sights: readonly Point[]): void {
    const { ruler } = this;
    const hides = ({ x, y }: Point): boolean =>
      Math.abs(x - ruler.x) < 36 && y < ruler.y - 30 && y > ruler.y - 100;
    ruler.facing = this.stage.board.headingAt(spot);
    if (sights.some(hides)) ruler.body.alpha = 0.55;
  }

  /** Puts everyone where the game says they are. */
  match(spot: Spot | null, souls: readonly SoulView[]): void {
    const at = spot ? this.footing(spot) : POST;
    const far = Math.hypot(at.x - this.ruler.x, at.y - this.ruler.y) > 700;
    this.ruler.standAt(at);
    this.ruler.rest();
    this.ruler.facing = 1;
    for (const [life, { loose }] of this.souls)
      if (far || loose || !souls.some((soul) => soul.life === life)) this.dismiss(life);
    for (const soul of souls) this.admit(soul).rest();
  }

  admit({ life, trait, grade }: Pick<SoulView, 'life' | 'trait' | 'grade'>): Actor {
    const known = this.souls.get(life);
    if (known) return known.actor;
    const actor =
      life === OLD_YAMA.id
        ? new Actor(this.stage, 'oldYama', puppetOf('oldYama'), 0.7)
        : new Actor(this.stage, `soul:${trait}:${grade}`, soulPuppet(trait, grade), 1);
    actor.standAt({ x: this.ruler.x - 14 - GAP * (this.souls.size + 1), y: this.ruler.y - 8 });
    this.souls.set(life, { actor, loose: false, soldier: trait === 'general' });
    return actor;
  }

  /** Takes a soul out of the line, for a tween to move. */
  release(life: string): Actor | undefined {
    const soul = this.souls.get(life);
    if (soul) soul.loose = true;
    return soul?.actor;
  }

  dismiss(life: string): void {
    this.souls.get(life)?.actor.destroy();
    this.souls.delete(life);
  }

  update(seconds: number, clock: number): void {
    const { ruler, light } = this;
    const share = 1 - LAG ** seconds;
    let ahead = { x: ruler.x - 14 * ruler.facing, y: ruler.y - 8, lift: ruler.body.lift };
    for (const { actor, loose } of this.souls.values()) {
      if (!loose) {
        actor.x = mix(
          actor.x,
          ahead.x - ruler.facing * Math.min(GAP, LINE / this.souls.size),
          Math.min(1, share * 1.6),
        );
        actor.y = mix(actor.y, ahead.y, share);
        actor.body.lift = mix(actor.body.lift, ahead.lift, Math.min(1, share * 2.4));
        ahead = { x: actor.x, y: actor.y, lift: actor.body.lift };
      }
      actor.facing = ruler.facing;
      actor.pose(clock);
    }
    ruler.pose(clock);
    light.position.set(ruler.x + 36 * ruler.facing, ruler.y - 4);
    light.alpha = (0.4 + 0.05 * Math.sin(clock * 7) * Math.sin(clock * 2.9)) * ruler.body.alpha;
  }
}

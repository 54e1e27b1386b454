import { t } from '../../data/text';
import type { TileView } from '../../game';
import { Actor } from '../actors/actor';
import { soulPuppet } from '../art';
import { keyOf, pointOf } from '../geometry/board';
import type { Stage } from '../stage/stage';

const NAMELESS = { name: t('证人', 'Witness'), trait: 'fresh' } as const;
const TINTS = { witness: '#ffffff', friend: '#ffe2a0', foe: '#ff8f7d' };
/** They stand behind their tile, and leave its seal in view. */
const BEHIND = 22;

/** Those who wait beside the road for the escort, each under a name. */
export class Waiters {
  private readonly actors = new Map<string, Actor>();

  constructor(private readonly stage: Stage) {}

  match(tiles: readonly TileView[]): void {
    const gone = new Set(this.actors.keys());
    const labels = tiles.flatMap(({ waiter, ...spot }) => {
      if (!waiter) return [];
      const { name, trait } = waiter.soul ?? NAMELESS;
      const key = `${keyOf(spot)} ${waiter.role} ${trait}`;
      const actor =
        this.actors.get(key) ??
        new Actor(this.stage, `soul:${trait}:common`, soulPuppet(trait, 'common'), 1.25, -1);
      this.actors.set(key, actor);
      gone.delete(key);
      actor.standAt({ x: pointOf(spot).x, y: pointOf(spot).y - BEHIND });
      actor.tint(TINTS[waiter.role]);
      return {
        kind: `waiter scene-waiter-${waiter.role}`,
        text: this.stage.settings.say(name),
        ...actor.up(1.25),
      };
    });
    this.stage.tags.set('waiters', labels);
    for (const key of gone) {
      this.actors.get(key)!.destroy();
      this.actors.delete(key);
    }
  }

  /** They keep out of a duel. */
  update(clock: number, hidden: boolean): void {
    for (const actor of this.actors.values()) {
      actor.body.alpha = hidden ? 0 : 1;
      actor.pose(clock);
    }
  }
}

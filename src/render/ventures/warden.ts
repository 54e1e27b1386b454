import type { EnemyId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import type { KindView, RunPicture } from '../../game';
import { Actor } from '../actors/actor';
import { puppetName, puppetOf } from '../art';
import { mix, ramp } from '../maths';
import type { Stage } from '../stage/stage';

/** It looks this much smaller from across the floor than in the fight. */
const AFAR = 1;
/** It comes out of the dark after the floor is painted, so that no one frame has to make both. */
const ENTRANCE_SECONDS = 0.6;

/** How much larger a grudge makes a warden. */
export const swellOf = (grudge: number): number => 1 + grudge * 0.6;

export const signedShare = (share: number): string =>
  `${share > 0 ? '+' : '−'}${Math.round(Math.abs(share) * 100)}%`;

/** The warden, waiting at the far end of its floor. */
export class Warden {
  actor: Actor | null = null;
  private kind: EnemyId | null = null;
  private look: KindView | null = null;
  private grudge = 0;
  private waited = 0;

  constructor(private readonly stage: Stage) {}

  match(run: RunPicture | null): void {
    const warden = run && run.spot.place < ROUTES.descent.length ? run.ground?.warden : null;
    const kind = (warden?.id ?? null) as EnemyId | null;
    if (kind !== this.kind || warden?.figure !== this.look?.figure) {
      this.actor?.destroy();
      [this.actor, this.kind, this.waited] = [null, kind, 0];
    }
    this.look = warden ?? null;
    this.swell(warden?.grudge ?? 0);
  }

  swell(grudge: number): void {
    const { look, stage } = this;
    const { x, y } = stage.board.course.lair;
    const name = look && stage.settings.say(look.name);
    this.grudge = grudge;
    stage.tags.set('warden', [
      ...(name ? [{ kind: 'lair', text: name, x, y: y + 22 }] : []),
      ...(grudge === 0
        ? []
        : [
            {
              kind: `lair scene-${grudge > 0 ? 'swollen' : 'shrunk'}`,
              text: signedShare(grudge),
              x,
              y: y - 8,
            },
          ]),
    ]);
  }

  update(seconds: number, dimmed: boolean): void {
    const { kind, stage } = this;
    if (!kind || (this.waited += Math.min(seconds, 0.05)) < ENTRANCE_SECONDS) return;
    const figure = this.look?.figure;
    const actor = (this.actor ??= new Actor(
      stage,
      puppetName(kind, figure),
      puppetOf(kind, figure),
      AFAR,
      -1,
    ));
    actor.standAt(stage.board.course.lair);
    actor.size = mix(
      actor.size,
      AFAR * swellOf(this.grudge),
      stage.settings.reducedMotion ? 1 : 1 - 0.01 ** seconds,
    );
    actor.pose(stage.clock);
    actor.view.alpha *= ramp(0, 0.25, this.waited - ENTRANCE_SECONDS) * (dimmed ? 0.3 : 1);
  }
}

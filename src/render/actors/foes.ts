import type { Sprite } from 'pixi.js';
import type { EnemyId } from '../../data/ids';
import { INTENTS, type Intent } from '../../data/road/enemies';
import type { EnemyView, KindView, PloyView } from '../../game';
import { actIcon, bake, puppetName, puppetOf } from '../art';
import { ragePicture } from '../art/ventures/plates';
import { layer } from '../dom';
import type { Point } from '../geometry/shapes';
import { times } from '../maths';
import { motifOf } from '../stage/prints';
import { pin } from '../stage/signs';
import type { Stage } from '../stage/stage';
import { Actor } from './actor';

/** Units between the ruler and the first enemy's near edge. */
const REACH = 105;
const ICON_SCALE = 2;
const ENRAGED = 1.1;

/** An enemy, with its health and its next act over its head. */
export class Foe {
  readonly actor: Actor;
  readonly tag: HTMLElement;
  private readonly intent = layer('scene-intent');
  private readonly bar = layer('scene-health');
  private readonly meter = layer('scene-meter');
  private aura: Sprite | null = null;
  private said = '';

  constructor(
    private readonly stage: Stage,
    readonly kind: EnemyId,
    readonly look: KindView,
    readonly maxHealth: number,
    swell: number,
  ) {
    const { boss, figure } = look;
    this.actor = new Actor(
      stage,
      puppetName(kind, figure),
      puppetOf(kind, figure),
      boss ? 1.25 * swell : 1,
      -1,
    );
    this.tag = stage.tags.add({ kind: boss ? 'foe scene-boss' : 'foe', text: '', x: 0, y: 0 });
    this.tag.append(this.intent, this.meter, this.bar);
    this.tag.hidden = true;
    this.showHealth(maxHealth);
  }

  standAt(at: Point): void {
    this.actor.standAt(at);
    pin(this.tag, { x: at.x, y: at.y - this.actor.height - 6 });
  }

  showHealth(health: number): void {
    this.bar.style.setProperty('--share', String(health / this.maxHealth));
    if (health <= 0) this.tag.hidden = true;
  }

  showIntent(intent: Intent | null, shielded = false): void {
    const words = intent ? this.stage.settings.say(INTENTS[intent].name) : '';
    this.bar.classList.toggle('scene-shielded', shielded);
    this.intent.style.visibility = intent ? '' : 'hidden';
    if (!intent) return;
    this.tag.hidden = false;
    if (words === this.said) return;
    this.said = words;
    this.intent.dataset.intent = intent;
    this.intent.replaceChildren(bake(actIcon(intent === 'smash' ? 'strike' : intent), ICON_SCALE), words);
  }

  /** A warden's meter, as a bead for each point. */
  showPloy({ meter, full, peaks, phase }: PloyView): void {
    if (phase > 1) this.enrage();
    this.meter.classList.toggle('scene-peaking', peaks);
    this.meter.replaceChildren(...times(full, (bead) => layer(bead < meter ? 'scene-filled' : '')));
  }

  /** In its second phase a warden is larger, and stands in a ring of fire. */
  enrage(): void {
    const { actor, stage } = this;
    if (this.aura) return;
    actor.size *= ENRAGED;
    this.aura = actor.view.addChildAt(
      stage.prints.sprite('rage', () => motifOf(ragePicture())),
      1,
    );
    this.aura.y = -actor.height * 0.5;
    this.tag.classList.add('scene-enraged');
    this.standAt(actor);
  }

  pose(clock: number): void {
    this.actor.pose(clock);
    if (!this.aura) return;
    this.aura.rotation = clock * 0.5;
    this.aura.scale.set((this.actor.height / 175) * (1 + 0.04 * Math.sin(clock * 9)));
  }

  destroy(): void {
    this.actor.destroy();
    this.tag.remove();
  }
}

/** Whoever faces the ruler, by the number that the fight gave them. */
export class Foes {
  readonly all = new Map<number, Foe>();
  /** How much larger than usual a warden comes on. */
  swell = 1;

  constructor(
    private readonly stage: Stage,
    private readonly ruler: Point,
    private readonly lookOf: (kind: EnemyId) => KindView,
  ) {}

  /** The far edge of the fight and the height of the tallest enemy, while there is one. */
  get extent(): { right: number; height: number } | null {
    const actors = [...this.all.values()].map(({ actor }) => actor);
    if (actors.length === 0) return null;
    return {
      right: Math.max(...actors.map(({ x, width }) => x + width / 2)),
      height: Math.max(120, ...actors.map(({ height }) => height)),
    };
  }

  /** A newcomer takes the nearest gap that is wide enough. */
  admit({ id, kind, maxHealth }: Pick<EnemyView, 'id' | 'kind' | 'maxHealth'>): Foe {
    const known = this.all.get(id);
    if (known?.kind === kind) return known;
    this.dismiss(id);
    const foe = new Foe(this.stage, kind, this.lookOf(kind), maxHealth, this.swell);
    const room = (actor: Actor): number => Math.max(46, actor.width * 0.42);
    const others = [...this.all.values()].map(({ actor }) => actor);
    let x = this.ruler.x + REACH + room(foe.actor);
    while (others.some((other) => Math.abs(other.x - x) < room(other) + room(foe.actor))) x += 8;
    foe.standAt({ x, y: this.ruler.y + [0, 20, -14][this.all.size % 3] });
    this.all.set(id, foe);
    return foe;
  }

  dismiss(id: number): void {
    this.all.get(id)?.destroy();
    this.all.delete(id);
  }

  match(enemies: readonly EnemyView[], ploy: PloyView | null = null): void {
    for (const id of this.all.keys()) if (!enemies.some((enemy) => enemy.id === id)) this.dismiss(id);
    for (const enemy of enemies) {
      const foe = this.admit(enemy);
      foe.actor.rest();
      // One that has charged stands wound up.
      foe.actor.body.swing = enemy.intent === 'smash' ? -0.8 : 0;
      foe.showIntent(enemy.intent, enemy.shielded);
      foe.showHealth(enemy.health);
      if (ploy?.enemy === enemy.id) foe.showPloy(ploy);
    }
  }

  update(clock: number): void {
    const tagged = [...this.all.values()].filter(({ tag }) => !tag.hidden);
    this.stage.element.toggleAttribute('data-foes', tagged.length > 1);
    for (const foe of this.all.values()) foe.pose(clock);
  }
}

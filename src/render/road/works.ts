import { Container, Graphics, type Sprite } from 'pixi.js';
import type { SealColour } from '../../data/ids';
import type { Spot, WorkView, WorldPicture } from '../../game';
import { pieceName, workPicture } from '../art';
import { CINNABAR, EMBER, GOLD, INK, JADE, LIGHT, PAPER } from '../art/palette';
import { pointOf } from '../geometry/board';
import { box, contains, grown, placed, type Point } from '../geometry/shapes';
import { clamp, mix } from '../maths';
import { oval, standing, stroke, type Motif } from '../paint/brush';
import { motifOf, reprint } from '../stage/prints';
import { SPECKS } from '../stage/specks';
import type { Stage } from '../stage/stage';

type Plot = Pick<Spot, 'route' | 'place'>;

/** The light that a piece of each colour gives off. */
export const GLOWS: Record<SealColour, string> = { red: EMBER, teal: JADE, gold: GOLD };

const SIZE = 1.35;
/** Units from the middle of a tile back to the foot of its work, and from there up to the roof. */
const [SETBACK, HEIGHT] = [27, 74];
/** A work and its tile, about the middle of the tile. */
export const PLOT_AREA = box(-36, -SETBACK - HEIGHT, 36, 32);
/** The share of the way to its plot that a moved work has left after a second. */
const LAG = 0.00001;
const SEAL_STRIPS = 'M-17 -36L17 -6M17 -36L-17 -6';

export function middleOf({ route, place }: Plot): Point {
  return pointOf({ route, place, lane: null });
}

export function roofOf(plot: Plot): Point {
  const { x, y } = middleOf(plot);
  return { x, y: y - SETBACK - HEIGHT };
}

/** A shut work is dark, and has paper seals pasted across it. */
function motifFor({ piece, shut }: WorkView): Motif {
  const work = motifOf(workPicture(piece));
  const paint: Motif['paint'] = (brush) => {
    oval(brush, `${INK}90`, 0, 0, 28, 5);
    work.paint(brush);
    if (!shut) return;
    brush.globalCompositeOperation = 'source-atop';
    oval(brush, '#1c2030b8', 0, -30, 90);
    brush.globalCompositeOperation = 'source-over';
    stroke(brush, PAPER, 6, SEAL_STRIPS);
    stroke(brush, CINNABAR, 1.4, SEAL_STRIPS);
  };
  const origin = { x: 0, y: 0 };
  return {
    bounds: placed(grown(work.bounds, 6), origin, SIZE),
    paint: (brush) => standing(brush, origin, SIZE, paint),
  };
}

interface Standing {
  work: WorkView;
  sprite: Sprite;
  glow: Sprite;
  /** Each falls from 1 to 0: as it rises from the ground, and as it bounces after firing. */
  rising: number;
  bouncing: number;
  /** The couriers' landings when they were last counted, and how brightly they have lit it. */
  landings: number;
  traffic: number;
}

const isAt = (a: Plot, b: Plot): boolean => a.route === b.route && a.place === b.place;

/** The works behind their tiles, with a cord between those that combine. */
export class Works {
  /** The one in the player's hand floats over its plot. */
  lifted: Plot | null = null;
  private readonly view = new Container();
  private readonly glows = this.view.addChild(new Container());
  private readonly cords = this.view.addChild(new Graphics());
  private all: Standing[] = [];
  private tied = '';

  constructor(private readonly stage: Stage) {
    stage.ground.addChild(this.view);
  }

  /** A work that has left one plot for another slides there. */
  match(works: readonly WorkView[], animated: boolean): void {
    const left = new Set(this.all);
    const claim = (fits: (old: WorkView) => boolean): Standing | undefined => {
      const found = [...left].find(({ work }) => fits(work));
      if (found) left.delete(found);
      return found;
    };
    const stayed = works.map((work) => claim((old) => old.piece.id === work.piece.id && isAt(old, work)));
    this.all = works.map((work, index) => {
      const each =
        stayed[index] ?? claim((old) => old.piece.id === work.piece.id) ?? this.raise(work, animated);
      each.work = work;
      reprint(
        each.sprite,
        this.stage.prints.of(`work:${pieceName(work.piece)}:${work.shut}`, () => motifFor(work)),
      );
      return each;
    });
    for (const { sprite, glow } of left) [sprite, glow].forEach((part) => part.destroy());
    this.tie(works);
  }

  /** Lights each work by the couriers that have landed on it since the last count. */
  count(works: WorldPicture['works']): void {
    for (const each of this.all) {
      const landings = works.find((work) => isAt(work, each.work))?.landings ?? 0;
      const fresh = landings - each.landings;
      if (fresh > 0) each.traffic = Math.max(each.traffic, clamp(0.5 + Math.log10(fresh) / 4, 0, 1));
      each.landings = landings;
    }
  }

  fire(plot: Plot): void {
    const each = this.all.find(({ work }) => isAt(work, plot));
    if (each) each.bouncing = 1;
  }

  at(point: Point): WorkView | undefined {
    return this.all.find(({ work }) => contains(placed(PLOT_AREA, middleOf(work)), point))?.work;
  }

  /** They are `dimmed` for a duel. */
  update(seconds: number, dimmed: boolean): void {
    const { settings, clock } = this.stage;
    const seen = grown(this.stage.seen, 90);
    const share = settings.reducedMotion ? 1 : 1 - LAG ** seconds;
    this.view.alpha = clamp(this.view.alpha + seconds * (dimmed ? -3 : 3), 0.45, 1);
    for (const each of this.all) {
      const { work, sprite, glow } = each;
      const { x, y } = middleOf(work);
      const isLifted = this.lifted !== null && isAt(this.lifted, work);
      const lift = isLifted ? 12 + 3 * Math.sin(clock * 5) : 0;
      each.rising = Math.max(0, each.rising - seconds * 3);
      each.bouncing = Math.max(0, each.bouncing - seconds * 1.8);
      each.traffic = Math.max(0, each.traffic - seconds * 0.2);
      const swell = settings.reducedMotion ? 0 : 0.32 * each.bouncing * Math.sin((1 - each.bouncing) * 13);
      sprite.position.set(mix(sprite.x, x, share), mix(sprite.y, y - SETBACK - lift, share));
      sprite.scale.set(1 - swell / 2, (1 + swell) * (1 - each.rising ** 2));
      sprite.visible = contains(seen, sprite);
      const pulse = work.shut ? 0 : each.traffic * (0.6 + 0.2 * Math.sin(clock * 4 - work.place));
      glow.alpha = Math.max(each.bouncing, pulse, isLifted ? 0.8 : 0);
      glow.visible = sprite.visible && glow.alpha > 0;
      glow.position.set(sprite.x, sprite.y - HEIGHT / 2);
      glow.scale.set(1.9 + each.bouncing);
    }
  }

  private raise(work: WorkView, animated: boolean): Standing {
    const { prints, settings } = this.stage;
    const sprite = this.view.addChild(
      prints.sprite(`work:${pieceName(work.piece)}:${work.shut}`, () => motifFor(work)),
    );
    const glow = this.glows.addChild(prints.sprite('glow', () => SPECKS.glow));
    const { x, y } = middleOf(work);
    sprite.position.set(x, y - SETBACK);
    glow.tint = GLOWS[work.piece.colour];
    const rising = Number(animated && !settings.reducedMotion);
    return { work, sprite, glow, rising, bouncing: 0, landings: Infinity, traffic: 0 };
  }

  /** A red cord, hung with lamps, arches from roof to roof. */
  private tie(works: readonly WorkView[]): void {
    const spans = works.flatMap((work) =>
      work.combinations.flatMap(({ partners }) =>
        partners.map((place) => [roofOf(work), roofOf({ route: work.route, place })]),
      ),
    );
    const tied = JSON.stringify(spans);
    if (tied === this.tied) return;
    this.tied = tied;
    const cords = this.cords.clear();
    for (const [from, to] of spans) {
      const at = (share: number): Point => ({
        x: mix(from.x, to.x, share),
        y: mix(from.y, to.y, share) + 14 - 150 * share * (1 - share),
      });
      const points = Array.from({ length: 13 }, (_, step) => at(step / 12));
      cords.poly(points, false).stroke({ color: INK, width: 6 });
      cords.poly(points, false).stroke({ color: '#f04a38', width: 3 });
      for (const { x, y } of [0.25, 0.5, 0.75].map(at))
        cords
          .ellipse(x, y + 5, 4, 5)
          .fill(LIGHT)
          .stroke({ color: CINNABAR, width: 1.5 });
    }
  }
}

import { Graphics } from 'pixi.js';
import { NEIGHBOURS } from '../../data/pieces/numbers';
import type { TileView } from '../../game';
import { blended, CINNABAR, EMBER, INDIGO, JADE, LIGHT, PAPER } from '../art/palette';
import { toScreen, toWorld } from '../camera/camera';
import type { Operator } from '../camera/operator';
import type { Workbench } from '../contract';
import { pointOf, SPOTS } from '../geometry/board';
import { around, box, contains, grown, type Point } from '../geometry/shapes';
import { clamp } from '../maths';
import type { Label } from '../stage/signs';
import type { Stage } from '../stage/stage';
import { middleOf, roofOf } from './works';

/** A road that would not fit at this zoom is seen a stretch at a time. A finger needs larger tiles than a mouse. */
const LEAST_ZOOM = { wide: 0.52, narrow: 0.62, narrowUnder: 900 };
/** Units from a tile at which the pointer is still over it. */
const REACH = 110;
/** A work that is carried this near the edge of the window moves the camera, at this speed. In CSS pixels. */
const EDGE = { width: 36, speed: 420 };
const TALLEST_BAR = 46;

function heatColour(heat: number): string {
  return heat < 0.6 ? blended(INDIGO, CINNABAR, heat / 0.6) : blended(EMBER, LIGHT, (heat - 0.6) / 0.4);
}

/** The road as a workbench: its plots, the heat of the couriers' landings, and the pointer's work on it. */
export class Bench {
  shown: Workbench | null = null;
  private readonly marks = new Graphics();
  /** What the camera was last framed for. */
  private framed = '';
  /** The place that the pointer last chose, which the camera need not go to. */
  private pointed: number | null = null;
  private carried: Point | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly operator: Operator,
  ) {
    stage.ground.addChildAt(this.marks, 0);
  }

  match(bench: Workbench | null): void {
    const before = this.shown;
    this.shown = bench;
    this.marks.clear();
    this.stage.element.toggleAttribute('data-bench', bench !== null);
    this.stage.tags.set('bench', bench ? this.labels(bench) : []);
    if (!bench) {
      if (before) this.operator.followEscort(true);
      this.carried = null;
      this.framed = '';
      return;
    }
    this.paint(bench);
    const { view, camera } = this.stage;
    const isSeen = contains(grown(camera.free, -24), toScreen(view, middleOf(bench)));
    if (bench.place !== before?.place && bench.place !== this.pointed && !isSeen) this.frame(bench);
  }

  /** The tiles under a layout that is only being tried. What a work leaves behind it is not known until it has gone. */
  dress(tiles: readonly TileView[]): readonly TileView[] {
    const { shown } = this;
    if (!shown) return tiles;
    return tiles.map((tile) => {
      if (shown.works.some(({ route, place }) => route === tile.route && place === tile.place))
        return { ...tile, kind: 'work' };
      return tile.kind === 'work' ? { ...tile, kind: null } : tile;
    });
  }

  /** The place of the road's tile that is nearest to a point of the window. */
  placeAt(screen: Point): number | null {
    const { x, y } = toWorld(this.stage.view, screen);
    let [best, least]: [number | null, number] = [null, REACH];
    for (const spot of SPOTS.filter(({ route }) => route === this.shown?.route)) {
      const tile = pointOf(spot);
      // A work stands over its tile, so height counts for less.
      const distance = Math.hypot(tile.x - x, (tile.y - 24 - y) * 0.7);
      if (distance < least) [best, least] = [spot.place, distance];
    }
    return best;
  }

  point(screen: Point): void {
    const place = this.placeAt(screen);
    if (place === null || place === this.pointed) return;
    this.pointed = place;
    this.shown?.onPoint(place);
  }

  lift(screen: Point): boolean {
    const place = this.placeAt(screen);
    return place !== null && this.shown !== null && this.shown.onLift(place);
  }

  carry(screen: Point): void {
    this.carried = screen;
    this.point(screen);
  }

  /** `screen` is null when the gesture was broken off. */
  drop(screen: Point | null): void {
    this.carried = this.pointed = null;
    this.shown?.onDrop(screen && contains(this.stage.camera.free, screen) ? this.placeAt(screen) : null);
  }

  update(seconds: number): void {
    const { shown, carried } = this;
    if (!shown) return;
    const { free, room } = this.stage.camera;
    const framed = `${shown.route} ${room.x} ${Math.round(room.y / 80)}`;
    if (framed !== this.framed && !carried) {
      this.framed = framed;
      this.frame(shown);
    }
    if (!carried) return;
    const push = Number(carried.x < free.left + EDGE.width) - Number(carried.x > free.right - EDGE.width);
    if (push === 0) return;
    this.operator.drag(push * EDGE.speed * seconds, 0);
    this.point(carried);
  }

  private frame(bench: Workbench): void {
    const { room } = this.stage.camera;
    const zoom = room.x < LEAST_ZOOM.narrowUnder ? LEAST_ZOOM.narrow : LEAST_ZOOM.wide;
    const plots = bench.plots.map(({ place }) => middleOf({ route: bench.route, place }));
    const road = around(plots, 60);
    const [top, bottom] = [road.top - 100, road.bottom + 50];
    const width = Math.min(road.right - road.left, room.x / zoom);
    const height = Math.min(bottom - top, room.y / zoom);
    const { x, y } = middleOf(bench);
    const left = clamp(x - width / 2, road.left, road.right - width);
    const foot = clamp(y - 20 + height / 2, top + height, bottom);
    this.operator.frame(box(left, foot - height, left + width, foot));
  }

  private paint({ route, place, plots, heat, holding, refused }: Workbench): void {
    const { marks } = this;
    const isPlot = (at: number): boolean => plots.some((plot) => plot.place === at);
    const square = (at: Point, half: number): Graphics =>
      marks.roundRect(at.x - half, at.y - half, half * 2, half * 2, 8);
    for (const { spot, share } of heat) {
      const at = pointOf(spot);
      const color = heatColour(share ** 2);
      square(at, 27).fill({ color, alpha: 0.85 });
      if (!isPlot(spot.place)) continue;
      marks.rect(at.x - 13, at.y + 36, 26, TALLEST_BAR).fill({ color: PAPER, alpha: 0.18 });
      marks.rect(at.x - 13, at.y + 36 + TALLEST_BAR * (1 - share), 26, TALLEST_BAR * share).fill(color);
    }
    for (const plot of plots) {
      const at = middleOf({ route, place: plot.place });
      if (holding && !refused && Math.abs(plot.place - place) <= NEIGHBOURS)
        marks.roundRect(at.x - 36, at.y - 106, 72, 140, 8).fill({ color: JADE, alpha: 0.26 });
      if (plot.allowed) square(at, 31).stroke({ color: JADE, width: 3 });
    }
    square(middleOf({ route, place }), 36).stroke({ color: refused ? '#ff7560' : '#ffffff', width: 7 });
  }

  /** Each combination's name, which is a riddle until it is found. */
  private labels({ works }: Workbench): Label[] {
    return works.flatMap((work) => {
      const names = work.combinations.map(({ found, name }) => (found ? this.stage.settings.say(name) : '?'));
      const { x, y } = roofOf(work);
      return names.length > 0 ? { kind: 'combination', text: names.join(' · '), x, y: y - 30 } : [];
    });
  }
}

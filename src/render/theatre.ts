import { BUILDING_IDS, ROUTE_IDS, type BuildingId, type RouteId } from '../data/ids';
import {
  charmPicture,
  kindView,
  lanterns,
  worldPicture,
  type CharmPicture,
  type GameEvent,
  type Session,
  type Thing,
  type WorldPicture,
} from '../game';
import { Foes } from './actors/foes';
import { Party } from './actors/party';
import { Director } from './beats/director';
import { toScreen, toWorld } from './camera/camera';
import { listenForGestures, type Gestures } from './camera/gestures';
import { Operator, routeArea, type Subjects } from './camera/operator';
import { BETWEEN_RUNS, sightsOf, type Sights } from './camera/sights';
import type { Cue, Focus, SceneCallbacks, Subject, Workbench } from './contract';
import { Fleet } from './fleet/fleet';
import { centre, grown, type Point } from './geometry/shapes';
import { pointOfThing, thingsAt, type Cast } from './picking';
import { AREAS, TITLE_PICTURE } from './places';
import { Bench } from './road/bench';
import { Charms } from './road/charms';
import { Guides } from './road/guides';
import { Seals } from './road/seals';
import { Waiters } from './road/waiters';
import { Works } from './road/works';
import { Scenery } from './scenery';
import type { Stage } from './stage/stage';
import { Town } from './town/town';
import { Venture } from './ventures/venture';
import { swellOf } from './ventures/warden';

/** Seconds between looks at the game while nothing is happening. */
const GLANCE = 1;

const isRoute = (target: Focus): target is RouteId => (ROUTE_IDS as readonly string[]).includes(target);
const isBuilding = (target: Focus): target is BuildingId =>
  (BUILDING_IDS as readonly string[]).includes(target);

/** Everything on the stage, kept in step with one game. */
export class Theatre {
  readonly director: Director;
  readonly operator: Operator;
  readonly fleet: Fleet;
  private readonly scenery: Scenery;
  private readonly seals: Seals;
  private readonly venture: Venture;
  private readonly guides: Guides;
  private readonly waiters: Waiters;
  private readonly party: Party;
  private readonly foes: Foes;
  private readonly town: Town;
  private readonly works: Works;
  private readonly charms: Charms;
  private readonly bench: Bench;
  private game: Session | null = null;
  private picture: WorldPicture = TITLE_PICTURE;
  private sights: Sights = BETWEEN_RUNS;
  private sinceGlance = 0;

  constructor(
    readonly stage: Stage,
    private readonly callbacks: SceneCallbacks,
    signal: AbortSignal,
  ) {
    this.scenery = new Scenery(stage);
    const fleet = (this.fleet = new Fleet(stage));
    const town = (this.town = new Town(stage));
    const party = (this.party = new Party(stage));
    const works = (this.works = new Works(stage));
    const charms = (this.charms = new Charms(stage));
    const seals = (this.seals = new Seals(stage));
    const venture = (this.venture = new Venture(stage, party.ruler));
    const foes = (this.foes = new Foes(stage, party.ruler, (kind) => this.game!.look(kindView, kind)));
    this.guides = new Guides(stage);
    this.waiters = new Waiters(stage);
    const subjects: Subjects = {
      escort: party.ruler,

      sights: () => this.sights,

      duel: () => foes.extent,
      courier: (index) => fleet.find(index),
    };
    const operator = (this.operator = new Operator(stage, subjects, () => callbacks.onCourier?.(null)));
    const bench = (this.bench = new Bench(stage, operator));
    const charm = (id: string): CharmPicture => this.game!.look(charmPicture, id);
    const cue = (sound: Cue): void => callbacks.onCue?.(sound);
    const picture = (): WorldPicture => this.picture;
    const showTiles = (animated: boolean): void => this.showTiles(animated);
    this.director = new Director(
      {
        stage,
        operator,
        party,
        foes,
        seals,
        venture,
        town,
        works,
        charms,
        bench,
        picture,
        showTiles,
        charm,
        cue,
      },
      () => this.settle(),
    );
    const gestures: Gestures = {
      drag: (dx, dy) => operator.drag(dx, dy),
      pinch: (factor, at) => operator.pinch(factor, at),
      tap: (at) => this.actionAt(at)?.(),
      hover: (at) => {
        bench.point(at);
        return this.actionAt(at) !== undefined;
      },
      lift: (at) => bench.lift(at),
      carry: (to) => bench.carry(to),
      drop: (at) => bench.drop(at),
    };
    listenForGestures(stage.element, gestures, signal);
  }

  show(game: Session | null): void {
    this.director.finish();
    this.game = game;
    this.party.visible = game !== null;
    this.stage.plaques.element.hidden = game === null;
    this.settle(false);
    if (game) this.focus(this.picture.finale ? 'rebirthWheel' : 'escort');
    else this.operator.frame(AREAS.title);
    this.operator.cut();
  }

  play(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    // Beats need the new deal at once; all else waits until they have been seen.
    if (this.director.wants(events)) {
      const marked = this.picture.run?.ground && !events.some(({ type }) => type === 'runBegan');
      this.look(true, !marked);
    }
    this.director.play(events);
    if (this.director.busy) this.guides.match(null);
    else this.sinceGlance = GLANCE;
  }

  /** Puts everything where the game says it is. */
  settle(animated = true): void {
    const { run, buildings } = this.look(animated);
    this.party.match(run?.spot ?? null, run?.souls ?? []);
    if (run?.enemies.length === 0) this.party.lookOut(run.spot, run.depth ? this.sights.tiles : []);
    this.foes.match(run?.enemies ?? [], run?.ploy);
    this.venture.matchFigures(this.picture);
    this.guides.match(run);
    this.waiters.match(this.picture.tiles);
    this.charms.chain = 0;
    this.town.match(buildings);
    this.fleet.setBridge(buildings.naiheBridge.level);
  }

  focus(target: Focus): void {
    if (target === 'escort') this.operator.followEscort(true);
    else if (isRoute(target)) this.operator.frame(routeArea(target));
    else this.operator.frame(isBuilding(target) ? grown(this.town.areaOf(target), 60) : AREAS[target]);
  }

  layOut(bench: Workbench | null): void {
    this.bench.match(bench);
    this.works.lifted = bench?.holding && !bench.refused ? bench : null;
    this.look(true);
  }

  locate(target: Subject): Point {
    const { left, top } = this.stage.element.getBoundingClientRect();
    const { x, y } = toScreen(this.stage.view, this.pointOf(target) ?? this.party.ruler.up(0.5));
    return { x: x + left, y: y + top };
  }

  find(thing: Thing): Point | null {
    const point = pointOfThing(this.cast, thing);
    return point && toScreen(this.stage.view, point);
  }

  update(seconds: number, tickFraction: number): void {
    const { stage, fleet } = this;
    if ((this.sinceGlance += seconds) >= GLANCE && !this.director.busy) this.settle();
    const duelling = this.foes.all.size > 0;
    fleet.fly(this.game?.look(lanterns), seconds, tickFraction);
    this.bench.update(seconds);
    this.operator.aim(seconds);
    stage.advance(seconds);
    fleet.pose(this.operator.courier, duelling, seconds);
    fleet.gather(this.picture.run?.depth === null && this.operator.onEscort, seconds);
    this.party.update(seconds, stage.duelClock);
    this.foes.update(stage.duelClock);
    this.seals.update(seconds, duelling);
    this.venture.update(seconds, duelling);
    this.works.update(seconds, duelling);
    this.guides.update();
    this.waiters.update(stage.clock, duelling);
    this.town.update();
    this.scenery.update(seconds, this.picture, duelling && this.operator.onEscort);
  }

  /** Reads the game, and updates what no beat has to wait for. */
  private look(animated: boolean, withTiles = true): WorldPicture {
    const { board } = this.stage;
    const { run } = (this.picture = this.game?.look(worldPicture) ?? TITLE_PICTURE);
    board.match(run?.ground ?? null);
    this.sights = run ? sightsOf(run, board) : BETWEEN_RUNS;
    this.foes.swell = swellOf(run?.ground?.warden?.grudge ?? 0);
    this.sinceGlance = 0;
    this.scenery.match(this.picture);
    if (withTiles) this.showTiles(animated);
    this.works.match(this.bench.shown?.works ?? this.picture.works, animated);
    this.works.count(this.picture.works);
    return this.picture;
  }

  private showTiles(animated: boolean): void {
    const start = this.picture.run?.ground?.start ?? 0;
    const tiles = this.picture.tiles.filter(({ route, place }) => route !== 'descent' || place >= start);
    this.seals.match(this.bench.dress(tiles), animated);
    this.venture.matchTiles({ ...this.picture, tiles }, animated);
  }

  private get cast(): Cast {
    const { party, foes, town, fleet } = this;
    return { party, foes, town, fleet, tiles: this.picture.tiles };
  }

  private pointOf(target: Subject): Point | null {
    if (typeof target === 'number') return this.fleet.find(target);
    return target === 'escort' ? null : centre(this.town.areaOf(target));
  }

  /** What a tap would do. Tiles, works and buildings win over the lanterns that cross them, which can be caught anywhere else. */
  private actionAt(screen: Point): (() => void) | undefined {
    const { callbacks, bench, stage } = this;
    if (!this.game) return undefined;
    if (bench.shown) {
      const place = bench.placeAt(screen);
      return place === null ? undefined : (): void => bench.shown?.onPress(place);
    }
    const point = toWorld(stage.view, screen);
    const { inspect } = stage.settings;
    if (inspect) {
      const things = thingsAt(this.cast, point);
      return things.length > 0 ? (): void => inspect(things) : undefined;
    }
    const landing = stage.settings.touchable && this.guides.commandAt(point);
    if (landing) return () => callbacks.onLanding?.(landing);
    const work = stage.settings.touchable && this.works.at(point);
    if (work)
      return () =>
        callbacks.onWork?.(work, this.picture.run !== null && this.picture.run.phase !== 'receipt');
    const building = this.town.buildingAt(point);
    if (building) return () => callbacks.onBuilding?.(building);
    const courier = this.fleet.courierAt(point);
    if (courier === undefined) return undefined;
    return () => {
      this.operator.followCourier(courier);
      callbacks.onCourier?.(courier);
    };
  }
}

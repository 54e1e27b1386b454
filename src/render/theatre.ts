import { BUILDING_IDS, ROUTE_IDS, type BuildingId, type DepthId, type RouteId } from '../data/ids';
import type { GameEvent, Session } from '../game';
import { worldPicture, type WorldPicture } from '../game/picture';
import { Foes } from './actors/foes';
import { Party } from './actors/party';
import { Director } from './beats/director';
import { toScreen, toWorld } from './camera/camera';
import { listenForGestures } from './camera/gestures';
import { Operator, routeArea } from './camera/operator';
import type { Focus, SceneCallbacks } from './contract';
import { BRINK } from './geometry/layout';
import { centre, grown, type Point } from './geometry/shapes';
import { entrance } from './land/entrance';
import { flora } from './land/flora';
import { ground } from './land/ground';
import { bedrock, cavern } from './land/hells/cavern';
import { river } from './land/river';
import { roads } from './land/roads';
import { Air } from './life/air';
import { Meadow } from './life/meadow';
import { Waters } from './life/waters';
import { AREAS, moodAt, TITLE_PICTURE } from './places';
import { Guides, placeNames } from './road/guides';
import { Seals } from './road/seals';
import { lanesOf } from './geometry/board';
import type { Stage } from './stage/stage';
import { Town } from './town/town';

/** Seconds between looks at the game while nothing is happening. */
const GLANCE = 1;

const isRoute = (target: Focus): target is RouteId => (ROUTE_IDS as readonly string[]).includes(target);
const isBuilding = (target: Focus): target is BuildingId => (BUILDING_IDS as readonly string[]).includes(target);

/** Everything on the stage, kept in step with one game. */
export class Theatre {
  readonly director: Director;
  readonly operator: Operator;
  private readonly seals: Seals;
  private readonly guides: Guides;
  private readonly party: Party;
  private readonly foes: Foes;
  private readonly town: Town;
  private readonly meadow: Meadow;
  private readonly waters: Waters;
  private readonly air: Air;
  private game: Session | null = null;
  private picture: WorldPicture = TITLE_PICTURE;
  private painted: { lanes: number; depth: DepthId | null } = { lanes: 0, depth: null };
  private sinceGlance = 0;

  constructor(
    readonly stage: Stage,
    private readonly callbacks: SceneCallbacks,
    signal: AbortSignal,
  ) {
    stage.land.set('scenery', [...bedrock(), ...ground(), ...river(), ...entrance(), ...flora()]);
    const town = (this.town = new Town(stage));
    const party = (this.party = new Party(stage));
    const seals = (this.seals = new Seals(stage));
    const foes = (this.foes = new Foes(stage, party.ruler));
    this.guides = new Guides(stage);
    this.meadow = new Meadow(stage);
    this.waters = new Waters(stage);
    this.air = new Air(stage);
    const subjects = { escort: party.ruler, duel: () => foes.extent, courier: () => null };
    const operator = (this.operator = new Operator(stage, subjects, () => callbacks.onCourier?.(null)));
    const company = { stage, operator, party, foes, seals, town, picture: () => this.picture, cue: callbacks.onCue ?? ((): void => undefined) };
    this.director = new Director(company, () => this.settle());
    listenForGestures(
      stage.element,
      {
        drag: (dx, dy) => operator.drag(dx, dy),
        pinch: (factor, at) => operator.pinch(factor, at),
        tap: (at) => this.actionAt(at)?.(),
        invites: (at) => this.actionAt(at) !== undefined,
      },
      signal,
    );
  }

  show(game: Session | null): void {
    this.director.finish();
    this.game = game;
    this.party.visible = game !== null;
    this.stage.plaques.element.hidden = game === null;
    this.settle(false);
    if (game) this.operator.followEscort(true);
    else this.operator.frame(AREAS.title);
    this.operator.aim();
    this.stage.camera.cut();
  }

  play(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    this.look(true);
    this.director.play(events);
    if (this.director.busy) this.guides.match(null);
    else this.settle();
  }

  /** Puts everything where the game says it is. */
  settle(animated = true): void {
    const { run, buildings } = this.look(animated);
    this.party.match(run?.spot ?? null, run?.souls ?? []);
    this.foes.match(run?.enemies ?? []);
    this.guides.match(run);
    this.town.match(buildings);
  }

  focus(target: Focus): void {
    if (target === 'escort') this.operator.followEscort(true);
    else if (isRoute(target)) this.operator.frame(routeArea(target));
    else this.operator.frame(isBuilding(target) ? grown(this.town.areaOf(target), 60) : AREAS[target]);
  }

  locate(target: 'escort' | BuildingId): Point {
    const { left, top } = this.stage.element.getBoundingClientRect();
    const { x, y } = toScreen(this.stage.view, target === 'escort' ? this.party.ruler.up(0.5) : centre(this.town.areaOf(target)));
    return { x: x + left, y: y + top };
  }

  update(seconds: number, _tickFraction: number): void {
    const { stage } = this;
    if ((this.sinceGlance += seconds) > GLANCE && !this.director.busy) this.settle();
    this.operator.aim();
    stage.advance(seconds);
    this.party.update(seconds, stage.duelClock);
    this.foes.update(stage.duelClock);
    this.seals.update(seconds);
    this.guides.update();
    this.town.update();
    this.weather();
    this.meadow.update();
    this.waters.update(seconds);
    this.air.update(seconds);
  }

  /** Reads the game, and updates what no beat has to wait for. */
  private look(animated: boolean): WorldPicture {
    const { land, plaques, settings } = this.stage;
    const picture = (this.picture = this.game?.look(worldPicture) ?? TITLE_PICTURE);
    const lanes = lanesOf('rebirthRoad', picture.karma).length;
    const depth = picture.run?.depth ?? this.painted.depth ?? 'rift';
    if (lanes !== this.painted.lanes) land.set('roads', roads(picture.karma));
    if (depth !== this.painted.depth) land.set('cavern', cavern(depth));
    this.painted = { lanes, depth };
    this.sinceGlance = 0;
    this.seals.match(picture.tiles, animated);
    plaques.set('places', placeNames(settings.language, picture.karma));
    return picture;
  }

  private weather(): void {
    const { camera, backdrop, wash } = this.stage;
    const mood = moodAt(camera.goal, this.picture);
    const air = this.foes.all.size > 0 ? 'duel' : '';
    backdrop.setMood(mood);
    this.air.climate = camera.goal.y > BRINK ? 'depths' : this.game ? mood : 'festival';
    this.waters.crowd = mood === 'festival' ? 3 : 1;
    if (wash.dataset.air !== air) wash.dataset.air = air;
  }

  private actionAt(screen: Point): (() => void) | undefined {
    if (!this.game) return undefined;
    const building = this.town.buildingAt(toWorld(this.stage.view, screen));
    return building && ((): void => this.callbacks.onBuilding?.(building));
  }
}

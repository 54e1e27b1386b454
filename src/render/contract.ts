import type { BuildingId, RoadId, RouteId, SealColour } from '../data/ids';
import type { Language, Text } from '../data/text';
import type { Command, GameEvent, Session, Spot, Thing, WorkView } from '../game';

export type DetailLevel = 'low' | 'medium' | 'full';

/** CSS pixels along each edge that the interface covers. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface SceneSettings {
  /** For what is drawn differently in Chinese. Words go through `say`, which knows every language. */
  language: Language;
  say: (text: Text) => string;
  speed: 1 | 2 | 4 | 'instant';
  reducedMotion: boolean;
  shake: boolean;
  detail: 'auto' | DetailLevel;
  /** `auto` draws every courier up to a budget, and past it every second one. */
  draw: 'auto' | 'all';
  /** Whether the game is the player's to command, so that its landings and works can be touched. */
  touchable: boolean;
  /** While there is one, a press does nothing in the game, and tells this what lies under it. */
  inspect: ((things: Thing[]) => void) | null;
  /** Null guesses them from the shape of the window. */
  insets: Insets | null;
}

/** A sound that belongs to the moment when something is seen. `step` counts the hops of one move, or the pieces of one chain, from 0. */
export type Cue =
  | { type: 'hop'; step: number }
  | { type: 'piece'; piece: string; colour: SealColour | null; step: number }
  | { type: 'spilt' | 'sleeve' | 'built' | 'combination' }
  | { type: 'hit' | 'critical' | 'hurt' | 'dodge' | 'block' | 'defeat' | 'release' }
  | { type: 'relief' | 'omen' | 'scald' | 'pound' | 'grind' | 'march' | 'hiss' | 'surge' | 'creak' }
  | { type: 'swell' | 'shrink' | 'rage' | 'peak' | 'drink' }
  | { type: 'chest' | 'trap' | 'soulLost' | 'delivery' | 'upgrade' | 'boss' | 'jamBroken' };

export interface SceneCallbacks {
  onBuilding?: (building: BuildingId) => void;
  /** The courier whose lantern was clicked, or null when the camera stops following one. */
  onCourier?: (courier: number | null) => void;
  onCue?: (cue: Cue) => void;
  /** A tile that the roll in hand can land on was touched. */
  onLanding?: (command: Command) => void;
  onWork?: (work: WorkView, isOnRun: boolean) => void;
}

/** A road that is being laid out. While there is one, the camera stays on it and the pointer speaks to it alone. */
export interface Workbench {
  route: RoadId;
  /** The tile that is pointed at. */
  place: number;
  /** Whether a work is held over it, and whether the game refuses it there. */
  holding: boolean;
  refused: boolean;
  plots: readonly { place: number; allowed: boolean }[];
  /** They are drawn in place of those that stand. */
  works: readonly WorkView[];
  /** Each tile's landings, as a share of the busiest one's. */
  heat: readonly { spot: Spot; share: number }[];
  onPoint(place: number): void;
  onPress(place: number): void;
  /** A drag begins. Unless this takes up a work, it moves the camera. */
  onLift(place: number): boolean;
  /** Null is off the road. */
  onDrop(place: number | null): void;
}

export type SceneOptions = Partial<SceneSettings> & SceneCallbacks;

/** `fleet` frames the roads that couriers walk, and `crossing` the queue at the bridge. */
export type Focus = 'escort' | 'city' | 'fleet' | 'crossing' | 'world' | BuildingId | RouteId;

/** A number is a courier. */
export type Subject = 'escort' | BuildingId | number;

export interface SceneStats {
  renderer: 'webgl' | 'canvas' | 'none';
  /** Couriers drawn at their own place, as a lantern or into a pixel. */
  drawn: number;
  drawCalls: number;
  textures: number;
  tweens: number;
  detail: DetailLevel;
  /** Times that drawing failed and the scene was built again. */
  recoveries: number;
  gpuMs?: number;
}

/** The picture of the world. It reads the game and never changes it, and none of its methods throws. */
export interface Scene {
  /** Null shows the backdrop of the title screen. */
  show(game: Session | null): void;
  /** Animates what a command or a tick has already done. */
  play(events: readonly GameEvent[]): void;
  /** `tickFraction`, from 0 to 1, is how far the clock is towards the next tick. */
  update(dtMs: number, tickFraction: number): void;
  draw(): void;
  /** Completes every animation at once. */
  finish(): void;
  /** True until what `play` was given has been seen. */
  readonly busy: boolean;
  configure(settings: Partial<SceneSettings>): void;
  focus(target: Focus): void;
  follow(courier: number | null): void;
  layOut(bench: Workbench | null): void;
  /** Where a thing is in the window, in CSS pixels. */
  locate(target: Subject): { x: number; y: number };
  /** The same for anything that can be inspected, or null while it is not shown. */
  find(thing: Thing): { x: number; y: number } | null;
  stats(): SceneStats;
  destroy(): void;
}

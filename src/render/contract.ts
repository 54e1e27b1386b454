import type { BuildingId, RouteId } from '../data/ids';
import type { Language } from '../data/text';
import type { GameEvent, Session } from '../game';

export type DetailLevel = 'low' | 'medium' | 'full';

/** CSS pixels along each edge that the interface covers. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface SceneSettings {
  language: Language;
  speed: 1 | 2 | 4 | 'instant';
  reducedMotion: boolean;
  shake: boolean;
  detail: 'auto' | DetailLevel;
  /** `auto` draws couriers one by one up to a budget and the rest as density. */
  draw: 'auto' | 'all';
  /** Null guesses them from the shape of the window. */
  insets: Insets | null;
}

/** A sound that belongs to the moment when something is seen. `step` counts the hops of one move from 0. */
export type Cue =
  | { type: 'hop'; step: number }
  | { type: 'hit' | 'critical' | 'hurt' | 'dodge' | 'block' | 'defeat' | 'release' }
  | { type: 'chest' | 'trap' | 'soulLost' | 'delivery' | 'upgrade' | 'boss' | 'jamBroken' };

export interface SceneCallbacks {
  onBuilding?: (building: BuildingId) => void;
  /** The courier whose lantern was clicked, or null when the camera stops following one. */
  onCourier?: (courier: number | null) => void;
  onCue?: (cue: Cue) => void;
}

export type SceneOptions = Partial<SceneSettings> & SceneCallbacks;

/** `fleet` frames the roads that couriers walk, and `crossing` the queue at the bridge. */
export type Focus = 'escort' | 'city' | 'fleet' | 'crossing' | 'world' | BuildingId | RouteId;

/** A number is a courier. */
export type Subject = 'escort' | BuildingId | number;

export interface SceneStats {
  renderer: 'webgl' | 'canvas' | 'none';
  /** Couriers drawn as a lantern of their own. */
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
  /** Where a thing is in the window, in CSS pixels. */
  locate(target: Subject): { x: number; y: number };
  stats(): SceneStats;
  destroy(): void;
}

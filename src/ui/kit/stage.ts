// What is being shown, and how its clock runs. Pages write these signals; the frame loop obeys them.
import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RouteId } from '../../data/ids';
import type { Profiler } from '../../lab/profiler';
import type { Cue, Scene } from '../../render/contract';
import { route } from './route';
import type { Session } from '../../game';

/** The player's game of the story. */
export const played = signal<Session | null>(null);

/** Stops the player's own game, clock and commands alike: during a catch-up, or while another tab has it. */
export const held = signal(false);

/** The player's Long Descent, while it is on the stage. */
export const descending = signal<Session | null>(null);

const guest = signal<Session | null>(null);

/** The game that is stepped, drawn, looked at and sent commands. */
export const session = computed(() => guest.value ?? (route.value.path === '' ? played.value : null));

/** Whether the game on the stage is one of the player's own, and not a guest's. */
export const isOwn = computed(
  () => session.value !== null && session.value === (descending.value ?? played.value),
);

/** False while the game on the stage is held: what happens in it then is neither shown nor heard. */
export function isLive(): boolean {
  return !held.peek() || session.peek() !== played.peek();
}

/** Multiplies a guest's clock; 0 pauses it. */
export const rate = signal(1);

/** True while the device cannot keep up, and the simulation runs slower than its clock. */
export const lagging = signal(false);

/** Times each frame while a profiler is open. Null costs nothing. */
export const probe = signal<Profiler | null>(null);

/** Null until the picture has loaded. */
export const scene = signal<Scene | null>(null);

/** The courier whose lantern the camera follows. */
export const followed = signal<number | null>(null);

/** Set it to turn the board of contracts to a route, or back to what it opens on. The board clears it. */
export const wantedRoute = signal<RouteId | 'usual' | null>(null);

/** Puts a game other than the story's on the stage while the caller is mounted: the Lab's, the daily road's, a replay, a descent. */
export function useStage(game: Session | null): void {
  useLayoutEffect(() => {
    guest.value = game;
    return (): void => {
      guest.value = null;
      followed.value = null;
    };
  }, [game]);
  useLayoutEffect(() => (): void => void (rate.value = 1), []);
}

export type FrameListener = (dtMs: number) => void;

export const frameListeners = new Set<FrameListener>();

/** Joins the one frame loop, after the game has stepped and before it is drawn. Returns the way to leave. */
export function onFrame(listener: FrameListener): () => void {
  frameListeners.add(listener);
  return () => void frameListeners.delete(listener);
}

export const cueListeners = new Set<(cue: Cue) => void>();

/** Hears each moment of the picture as it is seen. Returns the way to stop. */
export function onCue(listener: (cue: Cue) => void): () => void {
  cueListeners.add(listener);
  return () => void cueListeners.delete(listener);
}

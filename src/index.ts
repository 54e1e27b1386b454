/** The library: the whole game, with no screen. */
import { newSession, openSession, type Game, type NewGame, type Session } from './game';

export type { Command, Game, GameEvent, Outcome, Refusal, Summary } from './game';

export interface GameOptions extends Omit<NewGame, 'seed' | 'name'> {
  /** Only a Long Descent can do without one. */
  name?: string;
  /** The same seed and the same commands always give the same game. Random if left out. */
  seed?: number;
}

function publicPart({ actions, dispatch, advance, view, hash, save }: Session): Game {
  return { actions, dispatch, advance, view, hash, save };
}

/** Begins a game. Throws an error that names the option at fault. */
export function createGame(options: GameOptions): Game {
  return publicPart(
    newSession({
      ...options,
      name: options?.mode === 'descent' ? (options.name ?? '阎王') : (options?.name as string),
      seed: options?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    }),
  );
}

/** Opens the text of a save, moving no time. Throws an error that names the cause. */
export function loadGame(text: string): Game {
  return publicPart(openSession(text));
}

import type { GameEvent } from '../ecs/events';
import type { Command } from './commands';
import type { Refusal } from './refusal';
import type { Summary } from './summary';

export type Outcome = { ok: true; events: GameEvent[] } | { ok: false; error: Refusal };

/** One game, with no screen. Commands go in; events and views come out. */
export interface Game {
  /** The commands that are legal now. The first is the primary one, and amounts are examples. */
  actions(): Command[];
  /** Resolves a command at once. A refused one changes nothing. */
  dispatch(command: Command): Outcome;
  /** Moves time on by whole ticks of three game seconds, and returns what happened. */
  advance(ticks: number): GameEvent[];
  view(): Summary;
  /** A fingerprint of the simulation's state, without timestamps or settings. */
  hash(): string;
  /** The save, as JSON text. */
  save(): string;
}

import type { Blanks } from '../../data/text';
import type { RefusalCode } from '../../data/vocabulary';
import type { GameEvent } from '../../ecs/events';
import type { World } from '../../ecs/world';

export type { GameEvent, World };
export type { Progress } from '../../systems/needs';
export type Command = { type: string } & Record<string, unknown>;
export interface Refusal {
  code: RefusalCode;
  blanks?: Blanks;
}
export interface Choice {
  command: Command;
  refusal?: Refusal;
}
export interface Session {
  look<Args extends unknown[], Value>(view: (world: World, ...args: Args) => Value, ...args: Args): Value;
  dispatch(command: Command): { ok: true; events: GameEvent[] } | { ok: false; error: Refusal };
  subscribe(listener: (events: readonly GameEvent[], command: Command | null) => void): () => void;
}

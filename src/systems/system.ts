import type { Text } from '../data/text';
import type { Modifier } from '../data/vocabulary';
import type { GameEvent } from '../ecs/events';
import type { Party } from '../ecs/travel/party';
import type { World } from '../ecs/world';

/** Something that time does to the world. */
export interface System {
  name: string;
  /** Does whatever is due at `world.tick`. It must be harmless when nothing is. */
  run(world: World): void;
  /** The next tick at which it has work, or Infinity. Time jumps there when nothing is due sooner. */
  nextDue(world: World): number;
}

/** One step of a traveller's turn. It runs when one of its worklists holds somebody, and leaves them empty. */
export interface TurnSystem {
  name: string;
  lists: readonly number[];
  run(world: World, party: Party): void;
}

/** Runs after every command, with what the command brought about. */
export type Reaction = (world: World, events: readonly GameEvent[]) => void;

/** One named reason why stats differ from their base. */
export interface Bonus {
  name: Text;
  modifiers: readonly Modifier[];
}

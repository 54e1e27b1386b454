import type { World } from '../ecs/world';
import { check, type Command } from './commands';
import type { Refusal } from './refusal';

/** Something to press. A screen shows the refusal on it, and so never works out a rule for itself. */
export interface Choice {
  command: Command;
  refusal?: Refusal;
}

export function choice(world: World, command: Command): Choice {
  return { command, refusal: check(world, command) };
}

import { seedStreams } from '../../ecs/streams';
import { builtInContent } from '../../rules/content';
import { readSave } from '../../save/read';
import { fieldsOf, hashOf } from '../../save/save';
import { newWorld } from '../newWorld';
import { sandboxOf, type Sandbox, type SandboxOptions } from './sandbox';

/** A player's game with its fleet sent home: the die, the belt, the roads, the realm and the fleet's orders. */
export interface Scenario {
  /** The ruler's. */
  name: string;
  /** Of the game as it was saved. */
  hash: string;
  save: string;
}

/** Throws a `SaveError` that names the cause. */
export function scenarioOf(save: string): Scenario {
  const { world, meta } = readSave(save);
  const unhired = newWorld({ name: 'Sandbox', seed: 0 });
  unhired.fleet.orders = world.fleet.orders;
  const { fleet } = fieldsOf({ world: unhired, meta });
  return {
    name: world.ruler.name,
    hash: hashOf(world),
    save: JSON.stringify({ ...fieldsOf({ world, meta }), fleet }),
  };
}

/** Its couriers are new ones, whose dice follow from the seed, and its clock runs at the standard pace. */
export function sandboxFrom(
  scenario: Scenario,
  { seed, fleet }: Pick<SandboxOptions, 'seed' | 'fleet'>,
): Sandbox {
  const { world } = readSave(scenario.save, { ...builtInContent(), fleet });
  world.streams.fleet = seedStreams(seed).fleet;
  return { ...sandboxOf(world), pace: 'standard' };
}

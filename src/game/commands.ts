import type { World } from '../ecs/world';
import { react, type Probe } from '../systems/schedule';
import { newDay } from './calendar';
import type { CommandDef, CommandOf } from './command';
import { FLEET_COMMANDS } from './fleet/commands';
import { PIECE_COMMANDS } from './pieces/commands';
import { REALM_COMMANDS } from './realm/commands';
import { refusal, type Refusal } from './refusal';
import { autoWalk } from './road/autoWalk';
import { ROAD_COMMANDS } from './road/commands';
import { FIGHT_COMMANDS } from './road/fighting';
import { MOVE_COMMANDS } from './road/moves';
import { usualStep } from './road/usual';
import { RULER_COMMANDS } from './ruler/commands';
import { STORY_COMMANDS } from './story/commands';

const DEFINITIONS = [
  ...ROAD_COMMANDS,
  autoWalk,
  ...RULER_COMMANDS,
  ...REALM_COMMANDS,
  ...FLEET_COMMANDS,
  ...STORY_COMMANDS,
  ...PIECE_COMMANDS,
  newDay,
];

/** Everything that a player, a bot or a script can ask of the game. */
export type Command = CommandOf<(typeof DEFINITIONS)[number]>;

const BY_TYPE = new Map<string, CommandDef>(
  DEFINITIONS.map((definition) => [definition.type, definition as CommandDef]),
);
const LONGEST_QUOTE = 40;

type Examined = { refusal: Refusal } | { refusal?: undefined; definition: CommandDef; checked: object };

const IN_DESCENT = new Set<string>([
  ...[...MOVE_COMMANDS, ...FIGHT_COMMANDS, ...PIECE_COMMANDS].map(({ type }) => type),
  ...['descend', 'goOn', 'cast', 'use'],
]);

/** A Long Descent has no realm and no story. Once it is over, all that is left is to put the last receipt away. */
function outOfDescent({ descent }: World, type: string): Refusal | undefined {
  if (descent?.outcome && type !== 'goOn') return refusal('descentOver');
  return descent && !IN_DESCENT.has(type) ? refusal('notInDescent') : undefined;
}

/** Takes anything at all, since commands also come from scripts and files. */
function examine(world: World, asked: unknown): Examined {
  const type = (asked as { type?: unknown } | null | undefined)?.type;
  const definition = typeof type === 'string' ? BY_TYPE.get(type) : undefined;
  if (!definition)
    return {
      refusal: refusal('unknownCommand', {
        type: typeof type === 'string' ? type.slice(0, LONGEST_QUOTE) : typeof type,
      }),
    };

  const parsed = definition.schema.safeParse(asked);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return { refusal: refusal('badCommand', { field: path.join('.'), problem: message }) };
  }
  const checked = parsed.data as object;
  const refused = outOfDescent(world, definition.type) ?? definition.refuse(world, checked);
  return refused ? { refusal: refused } : { definition, checked };
}

export function check(world: World, asked: Command): Refusal | undefined {
  return examine(world, asked).refusal;
}

/** Plays a command at once and in full, or says why not and changes nothing. It moves no time. */
export function play(world: World, asked: Command, probe?: Probe): Refusal | undefined {
  const examined = examine(world, asked);
  if (examined.refusal) return examined.refusal;
  if (!examined.definition.unattended) world.lastCommandAt = world.tick;
  examined.definition.run(world, examined.checked);
  react(world, probe);
  return undefined;
}

/** The usual next step on the road comes first. `types` narrows the rest. */
export function legalCommands(world: World, types: Iterable<string> = BY_TYPE.keys()): Command[] {
  if (world.descent?.outcome && !world.road.run) return [];
  const primary = usualStep(world);
  const isPrimary = (other: Command): boolean =>
    other.type === primary.type && JSON.stringify(other) === JSON.stringify(primary);
  const offered = [...types].flatMap((type) =>
    BY_TYPE.get(type)!
      .offers(world)
      .map((offer) => ({ type, ...offer }) as Command),
  );
  return [primary, ...offered.filter((each) => !check(world, each) && !isPrimary(each))];
}

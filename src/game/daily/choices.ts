import { SKILLS } from '../../data/ruler/skills';
import type { World } from '../../ecs/world';
import { legalCommands, type Command } from '../commands';
import { targetOf } from '../road/fighting';

const OPEN: readonly Command['type'][] = [
  'accept',
  'roll',
  'rest',
  'takeWay',
  'land',
  'choose',
  'attack',
  'guard',
  'release',
  'cast',
  'use',
  'judge',
  'ask',
];

/** Every different thing that can be done next, the primary one first. A code stores a place in this list. */
export function dailyChoices(world: World): Command[] {
  return legalCommands(world, OPEN);
}

function isAimed(command: Command): boolean {
  return (
    command.type === 'attack' ||
    command.type === 'release' ||
    (command.type === 'cast' && SKILLS[command.skill].casting!.power !== undefined)
  );
}

/** The same for two legal commands that mean the same, whatever defaults they leave out. */
function meaningOf(world: World, command: Command): string {
  const { target, ...rest } = command as Command & { target?: number };
  const aim = isAimed(command) ? targetOf(world, target) : null;
  const fields = Object.entries({ route: 'yellowSprings', tier: 0, nudge: 0, ...rest, aim }).filter(
    ([, value]) => value !== undefined,
  );
  return fields.sort().join();
}

export function indexAmong(world: World, choices: readonly Command[], command: Command): number {
  const meaning = meaningOf(world, command);
  return choices.findIndex((each) => meaningOf(world, each) === meaning);
}

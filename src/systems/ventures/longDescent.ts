import { FACES } from '../../data/road/numbers';
import { LESSON_IDS } from '../../data/story/lessons';
import { DESCENT, STARTING_DICE, type StartingDieId } from '../../data/ventures/descent';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { bareBuild, type Build } from '../../rules/pieces/build';
import { learn } from '../ruler/skills';
import { raiseTally } from '../ruler/tallies';
import { statOf } from '../stats';

export function startingBuild(die: StartingDieId): Build {
  const { chisel, faces } = STARTING_DICE[die];
  return { ...bareBuild(), chisel, faces: FACES.map((face) => faces[face] ?? null) };
}

/** Makes a new world into a Long Descent, at the head of the first stairs. */
export function beginDescent(world: World, edict: number, die: StartingDieId): void {
  const { level, soulPower, items, skills } = DESCENT;
  world.descent = { die, stairs: [], health: 1, outcome: null };
  world.pieces.build = startingBuild(die);
  Object.assign(world.story, { edict, scenes: [], skippedLessons: [...LESSON_IDS] });
  Object.assign(world.ruler, { level, soulPower, coins: 0, items: { ...items }, skills: {}, carried: [] });
  for (const skill of skills) learn(world, skill);
  raiseTally(world, 'depthsCleared', 1);
  world.components.Traveller.stamina[rulerOf(world)] = statOf(world, 'maxStamina');
}

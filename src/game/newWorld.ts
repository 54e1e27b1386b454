import { NAME_LIMIT } from '../data/ruler/growth';
import { FIRST_SKILLS, type FirstSkill } from '../data/ruler/skills';
import { PACES, type Pace } from '../data/time';
import { newRuler } from '../ecs/ruler/state';
import type { World } from '../ecs/world';
import { builtInContent, type Content } from '../rules/content';
import { digest } from '../rules/digest';
import { nameProblem, tidyName } from '../rules/names';
import { createWorld } from '../systems/creation';
import { react } from '../systems/schedule';
import { refusal, type Refusal } from './refusal';

export interface NewGame {
  name: string;
  /** A whole number, of which the low 32 bits count. */
  seed: number;
  skill?: FirstSkill;
  pace?: Pace;
}

export function checkName(name: string): Refusal | undefined {
  const problem = nameProblem(name);
  return problem && refusal(problem, { limit: NAME_LIMIT });
}

function problemWith({ name, seed, skill, pace }: Required<NewGame>): string | undefined {
  if (typeof name !== 'string') return 'name must be a text.';
  if (!Number.isSafeInteger(seed)) return 'seed must be a whole number.';
  if (!FIRST_SKILLS.includes(skill)) return `skill must be one of ${FIRST_SKILLS.join(', ')}.`;
  if (!PACES.includes(pace)) return `pace must be one of ${PACES.join(', ')}.`;
  return checkName(name)?.text.en;
}

export function newWorld(
  { name, seed, skill = 'ghost_claw', pace = 'standard' }: NewGame,
  content: Content = builtInContent(),
): World {
  const problem = problemWith({ name, seed, skill, pace });
  if (problem) throw new RangeError(problem);
  const tidy = tidyName(name);
  const world = createWorld({
    seed: seed >>> 0,
    pace,
    ruler: newRuler(digest(`${seed} ${tidy}`), tidy, skill),
    content,
  });
  react(world);
  world.outbox.length = 0;
  return world;
}

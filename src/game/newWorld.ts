import { NAME_LIMIT } from '../data/ruler/growth';
import { FIRST_SKILLS, type FirstSkill } from '../data/ruler/skills';
import { PACES, type Pace } from '../data/time';
import { STARTING_DIE_IDS, type StartingDieId } from '../data/ventures/descent';
import { newRuler } from '../ecs/ruler/state';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { digest } from '../rules/digest';
import { nameProblem, tidyName } from '../rules/names';
import { contentOf } from '../save/pack';
import { createWorld } from '../systems/creation';
import { react } from '../systems/schedule';
import { beginDescent } from '../systems/ventures/longDescent';
import { refusal, type Refusal } from './refusal';

export const MODES = ['story', 'descent'] as const;
export type Mode = (typeof MODES)[number];

export interface NewGame {
  name: string;
  /** A whole number, of which the low 32 bits count. */
  seed: number;
  skill?: FirstSkill;
  pace?: Pace;
  mode?: Mode;
  /** For a Long Descent: how many of the edicts hold, and the die that it starts with. */
  edict?: number;
  die?: StartingDieId;
  /** Content packs, each as the object that its file holds. The save carries them. */
  packs?: readonly object[];
}

export function checkName(name: string): Refusal | undefined {
  const problem = nameProblem(name);
  return problem && refusal(problem, { limit: NAME_LIMIT });
}

function problemWith(
  { name, seed, skill, pace, mode, edict, die }: Required<Omit<NewGame, 'packs'>>,
  { edicts }: Content,
): string | undefined {
  if (!MODES.includes(mode)) return `mode must be one of ${MODES.join(', ')}.`;
  if (!Number.isInteger(edict) || edict < 0 || edict > edicts.length)
    return `edict must be a whole number from 0 to ${edicts.length}.`;
  if (!STARTING_DIE_IDS.includes(die)) return `die must be one of ${STARTING_DIE_IDS.join(', ')}.`;
  if (mode === 'story' && (edict > 0 || die !== 'bare')) return 'edict and die are for the mode descent.';
  if (typeof name !== 'string') return 'name must be a text.';
  if (!Number.isSafeInteger(seed)) return 'seed must be a whole number.';
  if (!FIRST_SKILLS.includes(skill)) return `skill must be one of ${FIRST_SKILLS.join(', ')}.`;
  if (!PACES.includes(pace)) return `pace must be one of ${PACES.join(', ')}.`;
  return checkName(name)?.text.en;
}

export function newWorld(
  {
    name,
    seed,
    skill = 'ghost_claw',
    pace = 'standard',
    mode = 'story',
    edict = 0,
    die = 'bare',
    packs,
  }: NewGame,
  content: Content = contentOf(packs),
): World {
  const problem = problemWith({ name, seed, skill, pace, mode, edict, die }, content);
  if (problem) throw new RangeError(problem);
  const tidy = tidyName(name);
  const world = createWorld({
    seed: seed >>> 0,
    pace,
    ruler: newRuler(digest(`${seed} ${tidy}`), tidy, skill),
    content,
  });
  if (mode === 'descent') beginDescent(world, edict, die);
  react(world);
  world.outbox.length = 0;
  return world;
}

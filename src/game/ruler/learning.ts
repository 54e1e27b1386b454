import { z } from 'zod';
import type { Cost } from '../../data/effects';
import { SKILL_IDS, type SkillId } from '../../data/ids';
import { SKILLS } from '../../data/ruler/skills';
import type { World } from '../../ecs/world';
import { freeSkillsDue } from '../../systems/ruler/levels';
import { pay } from '../../systems/ruler/purses';
import { knows, learn as master } from '../../systems/ruler/skills';
import { statOf } from '../../systems/stats';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';

const skillId = z.enum(SKILL_IDS);

function cannotAfford(world: World, cost: Cost, free: boolean): Refusal | undefined {
  if (!free) return cannotPay(world, cost);
  return freeSkillsDue(world) > 0 ? undefined : refusal('noFreeSkill');
}

/** A free pick waives the cost but not the prerequisites. A book, which is used as an item, waives both. */
const learn = command(
  'learn',
  { skill: skillId, free: z.boolean().default(false) },
  {
    refuse: (world, { skill, free }) =>
      knows(world, skill)
        ? refusal('alreadyKnown')
        : (lacks(world, SKILLS[skill].needs) ?? cannotAfford(world, SKILLS[skill].cost, free)),
    run(world, { skill, free }): void {
      if (free) world.ruler.freeSkillsTaken++;
      else pay(world, SKILLS[skill].cost, 'skills');
      master(world, skill);
    },
    offers: (world) => SKILL_IDS.map((skill) => ({ skill, free: freeSkillsDue(world) > 0 })),
  },
);

function cannotCarry(world: World, skill: SkillId, carried: boolean): Refusal | undefined {
  const limit = statOf(world, 'activeSlots');
  if (!knows(world, skill)) return refusal('notKnown');
  if (!SKILLS[skill].casting) return refusal('notActive');
  if (world.road.run?.fight) return refusal('notInFight');
  if (world.ruler.carried.includes(skill) === carried) return refusal('unchanged');
  return carried && world.ruler.carried.length >= limit ? refusal('slotsFull', { limit }) : undefined;
}

const carry = command(
  'carry',
  { skill: skillId, carried: z.boolean() },
  {
    refuse: (world, { skill, carried }) => cannotCarry(world, skill, carried),
    run({ ruler }, { skill, carried }): void {
      ruler.carried = carried ? [...ruler.carried, skill] : ruler.carried.filter((other) => other !== skill);
    },
    offers: ({ ruler }) => SKILL_IDS.map((skill) => ({ skill, carried: !ruler.carried.includes(skill) })),
  },
);

export const LEARNING_COMMANDS = [learn, carry];

import { SKILL_IDS, type SkillId } from '../../data/ids';
import { MAX_PROFICIENCY, SKILLS } from '../../data/ruler/skills';
import type { StatId } from '../../data/vocabulary';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { forgetStats, statOf } from '../stats';
import { gain } from './purses';
import { addTally } from './tallies';

export function knows(world: World, skill: SkillId): boolean {
  return skill in world.ruler.skills;
}

export function learn(world: World, skill: SkillId): void {
  const { ruler } = world;
  ruler.skills[skill] = 0;
  if (SKILLS[skill].casting && ruler.carried.length < statOf(world, 'activeSlots')) ruler.carried.push(skill);
  addTally(world, 'skillsLearnt');
  forgetStats(world);
  world.emit({ type: 'skillLearnt', skill });
}

export function deepen(world: World, skill: SkillId, points: number): void {
  const { skills } = world.ruler;
  if (skills[skill] !== undefined) skills[skill] = Math.min(MAX_PROFICIENCY, skills[skill] + points);
}

/** Counts one use of a skill, if it is known. Returns whether it is, so a passive reads `if (practise(…))`. */
export function practise(world: World, skill: SkillId): boolean {
  if (!knows(world, skill)) return false;
  deepen(world, skill, SKILLS[skill].practice);
  addTally(world, 'skillUses');
  return true;
}

/** A stat that is about to change a result. The passive skills behind it gain proficiency. */
export function practiseStat(world: World, stat: StatId): number {
  for (const skill of SKILL_IDS) {
    if (SKILLS[skill].modifiers?.some((modifier) => modifier.stat === stat)) practise(world, skill);
  }
  return statOf(world, stat);
}

export function castCost(world: World, skill: SkillId): number {
  return Math.round(SKILLS[skill].casting!.soulPower * statOf(world, 'castCost'));
}

/** Pays for an active skill and starts its cooldown. */
export function spendCast(world: World, skill: SkillId): void {
  const run = world.road.run!;
  const { cooldown } = SKILLS[skill].casting!;
  gain(world, 'soulPower', -castCost(world, skill), 'skills');
  if (cooldown === 'run' || world.parties.ruler.ground?.venture.terrain?.rule === 'hush')
    run.spent.push(skill);
  else if (run.fight) run.fight.readyAt[skill] = world.components.Fighter.step[rulerOf(world)] + cooldown + 1;
  practise(world, skill);
  world.emit({ type: 'skillCast', skill });
}

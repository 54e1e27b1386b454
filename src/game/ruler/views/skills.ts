import { SKILL_IDS, type SkillId } from '../../../data/ids';
import { SKILLS } from '../../../data/ruler/skills';
import type { World } from '../../../ecs/world';
import { progress, type Progress } from '../../../systems/needs';
import { itemCount } from '../../../systems/ruler/inventory';
import { freeSkillsDue } from '../../../systems/ruler/levels';
import { castCost } from '../../../systems/ruler/skills';
import { statOf } from '../../../systems/stats';
import { choice, type Choice } from '../../choice';

export interface SkillView {
  skill: SkillId;
  /** Null until it is learnt. */
  proficiency: number | null;
  carried: boolean;
  /** What a cast costs as things stand. Null for a passive skill. */
  soulPower: number | null;
  needs: Progress[];
  learn: Choice;
  /** These two are null while there is no free pick, or no book. */
  learnFree: Choice | null;
  readBook: Choice | null;
  /** Takes it up or puts it down. Null for a passive skill. */
  carry: Choice | null;
}

export function skillView(world: World, skill: SkillId): SkillView {
  const { skills, carried } = world.ruler;
  return {
    skill,
    proficiency: skills[skill] ?? null,
    carried: carried.includes(skill),
    soulPower: SKILLS[skill].casting ? castCost(world, skill) : null,
    needs: SKILLS[skill].needs.map((need) => progress(world, need)),
    learn: choice(world, { type: 'learn', skill }),
    learnFree: freeSkillsDue(world) > 0 ? choice(world, { type: 'learn', skill, free: true }) : null,
    readBook:
      itemCount(world, `book_${skill}`) > 0 ? choice(world, { type: 'use', item: `book_${skill}` }) : null,
    carry: SKILLS[skill].casting
      ? choice(world, { type: 'carry', skill, carried: !carried.includes(skill) })
      : null,
  };
}

export function skillsView(world: World): { slots: number; skills: SkillView[] } {
  return { slots: statOf(world, 'activeSlots'), skills: SKILL_IDS.map((skill) => skillView(world, skill)) };
}

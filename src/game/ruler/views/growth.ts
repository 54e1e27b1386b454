import { SKILL_IDS } from '../../../data/ids';
import { GROWTH, type GrowingStat } from '../../../data/ruler/growth';
import type { Modifier } from '../../../data/vocabulary';
import type { World } from '../../../ecs/world';
import { blockChance, blowDamage, criticalChance } from '../../../rules/combat';
import { HOME } from '../../../rules/fleet/homeward';
import { attributeAt } from '../../../rules/growth';
import { chanceOfKind } from '../../../rules/odds';
import { SQUARES } from '../../../rules/squares';
import { rulerConditions } from '../../../systems/road/situation';
import { freeSkillsDue, sealsDue } from '../../../systems/ruler/levels';
import { knows } from '../../../systems/ruler/skills';
import { statOf } from '../../../systems/stats';
import { gearView } from './belongings';

/** What the levels after `from`, up to `to`, add to the attributes. */
export function levelGains(_world: World, from: number, to: number): Modifier[] {
  return (Object.keys(GROWTH) as GrowingStat[])
    .map((stat) => ({ stat, add: attributeAt(stat, to) - attributeAt(stat, from) }))
    .filter(({ add }) => add > 0);
}

/** The chances, from 0 to 1, that depend on the ruler alone and not on an enemy or a place. */
export function chancesView(
  world: World,
): Record<'critical' | 'block' | 'absorbed' | 'good' | 'bad', number> {
  const defense = statOf(world, 'defense');
  const { fortune } = rulerConditions(world, SQUARES[HOME]);
  return {
    critical: criticalChance(statOf(world, 'luck')),
    block: blockChance(defense),
    absorbed: 1 - blowDamage(1, defense),
    good: chanceOfKind(world.content, 'good', fortune),
    bad: chanceOfKind(world.content, 'bad', fortune),
  };
}

/** Seals and free skills that are waiting to be chosen. */
export function picksDue(world: World): { seals: number; skills: number } {
  const unlearnt = SKILL_IDS.filter((skill) => !knows(world, skill)).length;
  return { seals: sealsDue(world), skills: Math.min(unlearnt, freeSkillsDue(world)) };
}

/** Empty slots for which the ruler has a piece, and kinds of reward that are waiting for room. */
export function belongingsDue(world: World): number {
  const held = Object.keys(world.ruler.held).length;
  return held + gearView(world).filter(({ worn, spares }) => !worn && spares.length > 0).length;
}

export function pickCount(world: World): number {
  const { seals, skills } = picksDue(world);
  return seals + skills;
}

import { FREE_SKILL_EVERY, GROWTH, MAX_LEVEL, SEAL_EVERY } from '../../data/ruler/growth';
import { TITLE_IDS, TITLES, type TitleId } from '../../data/ruler/titles';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { expToNext } from '../../rules/growth';
import { forgetStats } from '../stats';

export function earnTitle(world: World, title: TitleId): void {
  const { ruler } = world;
  if (ruler.titles.includes(title)) return;
  ruler.titles.push(title);
  ruler.title = title;
  forgetStats(world);
  world.emit({ type: 'titleEarned', title });
}

/** Turns banked experience into levels. The stamina and health that a level adds come filled. */
export function levelUp(world: World): void {
  const {
    ruler,
    components: { Traveller, Fighter },
  } = world;
  while (ruler.level < MAX_LEVEL && ruler.exp >= expToNext(ruler.level)) {
    ruler.exp -= expToNext(ruler.level++);
    Traveller.stamina[rulerOf(world)] += GROWTH.maxStamina.gain;
    Fighter.health[rulerOf(world)] += GROWTH.maxHealth.gain;
    forgetStats(world);
    world.emit({ type: 'levelled', level: ruler.level });
    for (const title of TITLE_IDS)
      if (ruler.level >= (TITLES[title].level ?? Infinity)) earnTitle(world, title);
  }
  if (ruler.level === MAX_LEVEL) ruler.exp = 0;
}

export function sealsDue({ ruler }: World): number {
  const { red, teal, gold } = ruler.seals;
  return Math.max(0, Math.floor(ruler.level / SEAL_EVERY) - red - teal - gold);
}

export function freeSkillsDue({ ruler }: World): number {
  return Math.max(0, Math.floor(ruler.level / FREE_SKILL_EVERY) - ruler.freeSkillsTaken);
}

import type { Purse } from '../../data/effects';
import { SKILL_IDS, type ItemId, type SkillId } from '../../data/ids';
import { VIGOR_PILL } from '../../data/ruler/growth';
import { ITEMS, type ItemDef } from '../../data/ruler/items';
import { BOOK_PROFICIENCY, MAX_PROFICIENCY } from '../../data/ruler/skills';
import type { World } from '../../ecs/world';
import { applyEffects } from '../effects';
import { escortOf, phaseOf, runOf } from '../road/situation';
import { ATTACK, decide } from '../travel/decisions';
import { takeItem } from './inventory';
import { amountOf, capOf } from './purses';
import { deepen, knows, learn } from './skills';
import { addTally, tally } from './tallies';

const isShortOf =
  (purse: Purse) =>
  (world: World): boolean =>
    amountOf(world, purse) < capOf(world, purse);

function isWalking(world: World): boolean {
  const walking = !['contract', 'judge', 'receipt'].includes(phaseOf(world));
  return walking && runOf(world).errand !== 'skirmish' && escortOf(world).turns > 0;
}

const MOMENTS: Record<NonNullable<ItemDef['use']>['when'], (world: World) => boolean> = {
  tired: isShortOf('stamina'),
  drained: isShortOf('soulPower'),
  hurt: (world) => phaseOf(world) !== 'receipt' && isShortOf('health')(world),
  fighting: (world) => phaseOf(world) === 'fight',
  walking: isWalking,
  growing: (world) => tally(world, 'vigorPills') < VIGOR_PILL.most,
};

function skillIn(item: ItemId): SkillId | undefined {
  return SKILL_IDS.find((skill) => item === `book_${skill}`);
}

/** A floor has time for one pill. */
export function isDosed(world: World, item: ItemId): boolean {
  return ITEMS[item].use?.when === 'hurt' && world.road.run?.venture?.dosed === true;
}

/** False whenever using the item would only waste it. */
export function hasUse(world: World, item: ItemId): boolean {
  const { use, kind } = ITEMS[item];
  if (kind === 'book')
    return phaseOf(world) !== 'fight' && world.ruler.skills[skillIn(item)!] !== MAX_PROFICIENCY;
  return use !== undefined && !isDosed(world, item) && MOMENTS[use.when](world);
}

/** In a fight, an item takes the ruler's round. */
export function useItem(world: World, item: ItemId): void {
  const skill = skillIn(item);
  takeItem(world, item);
  addTally(world, 'itemsUsed');
  if (world.road.run?.depth && ITEMS[item].use?.when === 'hurt') runOf(world).venture!.dosed = true;
  world.emit({ type: 'itemUsed', item });
  if (!skill) applyEffects(world, ITEMS[item].use!.effects, 'events');
  else if (knows(world, skill)) deepen(world, skill, BOOK_PROFICIENCY);
  else learn(world, skill);
  if (phaseOf(world) === 'fight') decide(world, { ...ATTACK, action: 'pass' });
}

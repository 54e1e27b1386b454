import type { Effect, RoadEffect } from '../data/effects';
import { SKILL_IDS } from '../data/ids';
import type { Source } from '../data/ledger';
import { DROPS, type DropTable } from '../data/road/drops';
import { draw } from '../ecs/streams';
import type { World } from '../ecs/world';
import { rareChance } from '../rules/drops';
import { luckyChance } from '../rules/odds';
import { pick } from '../rules/random';
import { figure, refigure } from './figures';
import { raiseBuilding } from './realm/raise';
import { applyRoadEffect } from './road/effects';
import { findLoot } from './road/loot';
import { giveItem, giveStray } from './ruler/inventory';
import { earnTitle } from './ruler/levels';
import { gain } from './ruler/purses';
import { deepen } from './ruler/skills';
import { addTally, setFlag } from './ruler/tallies';

/** The one interpreter for what events, items, recipes and rewards do. `source` is for the ledger. */
export function applyEffects(world: World, effects: readonly Effect[], source: Source): void {
  for (const effect of effects) apply(world, effect, source);
}

function apply(world: World, effect: Effect, source: Source): void {
  switch (effect.type) {
    case 'gain':
      return void gain(world, effect.purse, effect.amount, source);
    case 'item':
      return giveItem(world, effect.item, effect.count);
    case 'drop':
      return dropFrom(world, effect.table, DROPS[effect.table]);
    case 'stray':
      return giveStray(world, effect.grade);
    case 'loot':
      return findLoot(world, effect.coins);
    case 'tally':
      addTally(world, effect.tally, effect.amount);
      return refigure(world);
    case 'flag':
      setFlag(world, effect.flag);
      return refigure(world);
    case 'title':
      return earnTitle(world, effect.title);
    case 'proficiency':
      return SKILL_IDS.forEach((skill) => deepen(world, skill, effect.amount));
    case 'redeem':
      return void gain(
        world,
        'yinde',
        effect.amount + gain(world, 'yezhang', -effect.amount, source),
        source,
      );
    case 'raise':
      return raiseBuilding(world, effect.building);
    case 'chance': {
      const won = draw(world, 'road') < luckyChance(effect, figure(world, 'luck'));
      world.emit({ type: 'gambled', won });
      return applyEffects(world, (won ? effect.win : effect.lose).effects, source);
    }
    default:
      return applyRoadEffect(world, effect satisfies RoadEffect);
  }
}

export function chanceOfRare(world: World, counter: string, table: DropTable): number {
  return rareChance(table, world.ruler.pity[counter] ?? 0, figure(world, 'rareDrops'));
}

/** One draw from a loot table. `counter` names its pity counter. */
export function dropFrom(world: World, counter: string, table: DropTable): void {
  const { pity } = world.ruler;
  const rare = draw(world, 'road') < chanceOfRare(world, counter, table);
  pity[counter] = rare ? 0 : (pity[counter] ?? 0) + 1;
  if (rare) world.emit({ type: 'rareDrop' });
  apply(world, pick(rare ? table.rare : table.usual, draw(world, 'road')), 'loot');
}

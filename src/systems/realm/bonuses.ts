import { BUILDING_NAMES } from '../../data/realm/names';
import { LAMPS } from '../../data/realm/numbers';
import { SPECIALISATIONS } from '../../data/realm/specialisations';
import { fill, t } from '../../data/text';
import { buildingsWith } from '../../ecs/realm/buildings';
import { rowOf } from '../../ecs/rows';
import type { World } from '../../ecs/world';
import { buildingModifiers, specialisationModifiers } from '../../rules/buildings';
import type { Bonus } from '../system';

const AT_LEVEL = t('{name} {level} 级', '{name}, level {level}');
const LAMPS_LIT = t('长明灯 ×{count}', 'Everlasting lamps ×{count}');

export function lampBonus(count: number): Bonus {
  const times = 1 + LAMPS.fee * count;
  return {
    name: fill(LAMPS_LIT, { count }),
    modifiers: [
      { stat: 'handFee', times },
      { stat: 'fleetFee', times },
    ],
  };
}

export function realmBonuses(world: World): Bonus[] {
  const bonuses: Bonus[] = [];
  for (const building of buildingsWith(world)) {
    const { kind, level, specialisation } = rowOf(world.components.Building, building);
    bonuses.push({
      name: fill(AT_LEVEL, { name: BUILDING_NAMES[kind], level }),
      modifiers: buildingModifiers(kind, level),
    });
    if (specialisation)
      bonuses.push({
        name: SPECIALISATIONS[specialisation].name,
        modifiers: specialisationModifiers(specialisation, level),
      });
  }
  return world.realm.lamps > 0 ? [...bonuses, lampBonus(world.realm.lamps)] : bonuses;
}

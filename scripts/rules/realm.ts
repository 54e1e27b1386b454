import { BUILDING_IDS } from '../../src/data/ids';
import { BUILDINGS } from '../../src/data/realm/buildings';
import { BUILDING_NAMES } from '../../src/data/realm/names';
import {
  COOLDOWN,
  HALL,
  LAMPS,
  RANK_LEVELS,
  STORE_HOURS,
  SWITCH_CRYSTALS,
  WORKSHOP,
} from '../../src/data/realm/numbers';
import { RECIPES, type Recipe } from '../../src/data/realm/recipes';
import { SPECIALISATION_BLUEPRINT, SPECIALISATIONS } from '../../src/data/realm/specialisations';
import { ZONES } from '../../src/data/realm/zones';
import { both, cost, goods, hours, modifiers, needs, number, percent, table } from './words';

const buildings = BUILDING_IDS.map((id) => ({ ...BUILDINGS[id], name: BUILDING_NAMES[id] }));
const takes = ({ cost: price, strays }: Recipe): string =>
  strays ? `${strays.grade} stray ×${strays.count}` : cost(price);

export const REALM = `
## Buildings

- No building may outgrow the hall, until the hall reaches level ${HALL.unbound}.
- Level L costs the first price × growth^(L − 1), and some levels take materials.
- An upgrade is instant, and starts that building's cooldown of ${hours(COOLDOWN.ticks)}. Each hand delivery takes ${hours(COOLDOWN.perDelivery)} off every cooldown, and a soul crystal takes ${hours(COOLDOWN.perCrystal)} off one.
- A store holds ${STORE_HOURS} hours of output, and then production stops.
- From hall ${LAMPS.hall}, each lamp lit adds ${percent(LAMPS.fee)} to every fee. The first costs ${number(LAMPS.coins)} coins, and each ×${LAMPS.growth} the one before.

${table(
  ['Zone', 'Needs, besides the zone before'],
  Object.values(ZONES).map((zone) => [both(zone.name), needs(zone.needs)]),
)}

${table(
  ['Building', 'Zone', 'Levels', 'First price', 'Growth', 'Also needs', 'Function'],
  buildings.map((each) => [
    both(each.name),
    ZONES[each.zone].name.en,
    each.maxLevel,
    each.coins,
    each.maxLevel > 1 ? `×${each.growth}` : '',
    [needs(each.needs), each.blueprint && `a blueprint for ${each.blueprint} Reputation`]
      .filter(Boolean)
      .join(', '),
    each.about.en,
  ]),
)}

${table(
  ['Building', ...RANK_LEVELS.map((level) => `Materials for level ${level}`)],
  buildings
    .filter(({ maxLevel }) => maxLevel >= RANK_LEVELS[0])
    .map(({ name, materials }) => [name.en, ...RANK_LEVELS.map((level) => goods(materials[level]))]),
)}

${table(
  ['Building', 'At level 1', 'At its highest level'],
  buildings
    .filter(({ maxLevel }) => maxLevel > 1)
    .map((each) => [
      each.name.en,
      ...[1, each.maxLevel].map((level) =>
        modifiers(each.modifiers(level).filter(({ times }) => times !== 1)),
      ),
    ]),
)}

${table(
  ['Building', 'Level', 'New function'],
  buildings.flatMap(({ name, milestones }) =>
    milestones.map((milestone) => [name.en, milestone.level, `${milestone.name.en}: ${milestone.about.en}`]),
  ),
)}

At level ${RANK_LEVELS[0]} a building takes one of two specialisations, which deepens at ${RANK_LEVELS.slice(1).join(' and ')}. Its blueprint costs Reputation, and changing sides ${SWITCH_CRYSTALS} soul crystals besides.

${table(
  ['Building', 'Specialisation', 'Reputation', 'At first', 'At its deepest'],
  Object.values(SPECIALISATIONS).map(({ building, name, ranks }) => [
    BUILDING_NAMES[building].en,
    both(name),
    SPECIALISATION_BLUEPRINT[BUILDINGS[building].zone],
    modifiers(ranks.map((values) => values[0])),
    ranks[0].length > 1 ? modifiers(ranks.map((values) => values.at(-1)!)) : '',
  ]),
)}

A workshop queues ${WORKSHOP.queue} jobs and does them in order. It stops when ${WORKSHOP.shelf} finished ones wait on its shelf. A cancelled job hands everything back.

${table(
  ['Workshop', 'Level', 'Takes', 'Hours', 'Makes'],
  Object.values(RECIPES).map((recipe) => [
    BUILDING_NAMES[recipe.workshop].en,
    recipe.level,
    takes(recipe),
    recipe.hours,
    goods(recipe.makes) || cost({ crystals: recipe.crystals }),
  ]),
)}
`;

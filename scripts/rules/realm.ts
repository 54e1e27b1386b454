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
} from '../../src/data/realm/numbers';
import { RECIPES, type Recipe } from '../../src/data/realm/recipes';
import { SPECIALISATIONS } from '../../src/data/realm/specialisations';
import { AUCTION, FAVOUR, MARKET, RESALE } from '../../src/data/realm/trade';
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
  ['Building', 'Level', 'New function'],
  buildings.flatMap(({ name, milestones }) =>
    milestones.map((milestone) => [name.en, milestone.level, `${milestone.name.en}: ${milestone.about.en}`]),
  ),
)}

At level ${RANK_LEVELS[0]} a building takes one of two specialisations, which deepens at ${RANK_LEVELS.slice(1).join(' and ')}. Changing sides costs ${SWITCH_CRYSTALS} soul crystals.

${table(
  ['Building', 'Specialisation', 'At first', 'At its deepest'],
  Object.values(SPECIALISATIONS).map(({ building, name, ranks }) => [
    BUILDING_NAMES[building].en,
    both(name),
    modifiers(ranks.map((values) => values[0])),
    ranks[0].length > 1 ? modifiers(ranks.map((values) => values.at(-1)!)) : '',
  ]),
)}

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

## Trade

- Reputation buys favour with a merchant, for ${FAVOUR.map((step) => percent(step.discount)).join(', ')} off. Some wares have a daily limit.
- Merchants pay ${percent(RESALE.usual)} of the list price, and ${percent(RESALE.special)} for rare and legendary materials.
- The soul market trades only beads, which are refined souls: ${MARKET.beadsADay} a day, for a fee of ${percent(MARKET.fee)}.
- The auction opens at hall ${HALL.auction}. A lot runs for ${hours(AUCTION.ticks)}, bids rise by ${percent(AUCTION.step)}, and the seller pays ${percent(AUCTION.fee)}. Legendary gear opens at ${number(AUCTION.floors.legendaryGear)} coins or more, and special items at ${number(AUCTION.floors.special)}. The other bidders have hidden valuations, so a lot can go unsold.
`;

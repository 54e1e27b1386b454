import { GRADES } from '../../src/data/ids';
import { HALL } from '../../src/data/realm/numbers';
import {
  AUCTION,
  FAVOUR,
  MARKET,
  MERCHANT_IDS,
  MERCHANTS,
  RESALE,
  type Ware,
} from '../../src/data/realm/trade';
import { GRADE_DEFS } from '../../src/data/road/souls';
import { ITEMS } from '../../src/data/ruler/items';
import { CAST } from '../../src/data/story/cast';
import { beadPrice, warePrice } from '../../src/rules/trade';
import { both, cost, hours, needs, number, percent, table } from './words';

const ware = (each: Ware): string =>
  `${ITEMS[each.item].name.en} (${cost(warePrice(each, 0))}${each.limit ? `; ${each.limit} a day` : ''})`;
const range = ({ least, most }: { least: number; most: number }): string =>
  `${percent(least)} to ${percent(most)}`;

export const TRADE = `
## Trade

No chain of buying, crafting and selling makes a profit, even with every discount and the keenest bidder.

${table(
  ['Currency', 'Comes from', 'Buys'],
  [
    [
      'Coins 阴间币',
      'Fees, loot, couriers, production, quests, sales',
      'Buildings, lamps, couriers, skills, recipes, goods',
    ],
    [
      'Soul crystals 魂晶',
      'Achievements, quests, rare drops, rare beads, crystallising',
      'Shorter cooldowns, a change of specialisation, White Wuchang’s wares',
    ],
    ['Reputation 声望值', 'Deliveries, chapters, quests, encounters', 'Blueprints, favour'],
  ],
)}

### Merchants

- Favour with a merchant takes ${FAVOUR.map((step) => percent(step.discount)).join(', ')} off, to the nearest coin or crystal, and its steps cost ${FAVOUR.map((step) => step.reputation).join(', ')} Reputation.
- Merchants pay ${percent(RESALE.usual)} of the list price, and ${percent(RESALE.special)} for rare and legendary materials.
- Daily limits follow the device's date.

${table(
  ['Merchant', 'Needs', 'Wares', 'With Trade Mastery'],
  MERCHANT_IDS.map((id) => [
    both(CAST[id]),
    needs(MERCHANTS[id].needs),
    MERCHANTS[id].wares.map(ware).join(', '),
    MERCHANTS[id].extras.map(ware).join(', '),
  ]),
)}

### The soul market

It opens with the refinery and trades only beads, which are refined souls: ${MARKET.beadsADay} a day, for a fee of ${percent(MARKET.fee)} either way. It pays at most ${MARKET.crystalsADay} crystals a day.

${table(
  ['Bead', 'Price', 'To buy', 'To sell', 'Or crystals'],
  GRADES.map((grade) => [
    both(GRADE_DEFS[grade].name),
    GRADE_DEFS[grade].price,
    beadPrice(grade, 'buy'),
    beadPrice(grade, 'sell'),
    MARKET.crystals[grade],
  ]),
)}

### The auction

- It opens at hall ${HALL.auction}, with ${AUCTION.houseLots} lots of its own. You can put up ${AUCTION.ownLots} more: gear, books, and anything epic or legendary but beads.
- A lot runs for ${hours(AUCTION.ticks)}, bids rise by ${percent(AUCTION.step)} or more, and the seller pays ${percent(AUCTION.fee)}.
- Legendary gear opens at ${number(AUCTION.floors.legendaryGear)} coins or more, and the Fated Die at ${number(AUCTION.floors.special)}.
- ${AUCTION.bidders} characters watch each lot. Each has a hidden limit: ${range(AUCTION.houseValuation)} of the appraisal for the house's lots, and ${range(AUCTION.ownValuation)} for yours. A lot that opens above them all goes unsold and comes back.
- Your bid is paid at once, and paid back if it is beaten. The characters bid a lot out before it closes, so a late bid has no advantage.
`;

import { CLEARED_WAY, COURIER, HIRING, HIRING_NEEDS, SHIFT } from '../../src/data/fleet/couriers';
import { CARRIED, GATE_FLOW, METHODS, WRAITH } from '../../src/data/fleet/stations';
import { PLENTY, TRAVELLERS, type TravellerRules } from '../../src/data/road/travellers';
import { TURN_MINUTES } from '../../src/rules/fleet/capacity';
import { both, hours, needs, number, percent, table } from './words';

const { ruler, courier } = TRAVELLERS;
const either = (rule: keyof TravellerRules, yes: string, no: string): string[] =>
  [ruler, courier].map((rules) => (rules[rule] ? yes : no));
const limit = (rule: 'mostCargo' | 'mostBoost'): string[] =>
  [ruler, courier].map((rules) => (rules[rule] === PLENTY ? 'any number' : `${rules[rule]} at most`));

/** A row for each of the traveller's rules, so a new difference cannot be left out of the manual. */
const DIFFERENCES: Record<keyof TravellerRules, string[]> = {
  steers: ['Nudges and the sleeve', ...either('steers', 'yours to use', 'none')],
  belt: [
    'Pieces',
    ...either('belt', 'the die, the works, the belt and the contract’s clause', 'the die and the works'),
  ],
  ownStats: [
    'Stats',
    ...either(
      'ownStats',
      'your own; ghosts keep pace with your level',
      `by the gate’s level, with your Luck, Merit and Sin; ghosts start at level ${COURIER.ghostLevel}`,
    ),
  ],
  skills: ['Skills', ...either('skills', 'those that you know', 'none')],
  namedSouls: ['Souls', ...either('namedSouls', 'people with traits, one of whom is judged', 'a count')],
  belongings: ['Finds', ...either('belongings', 'everything is kept', 'only coins, carried as loot')],
  incense: [
    'Turns',
    ...either(
      'incense',
      'burn incense, as does a long fight',
      `take time: a round of a fight is a turn, a lost turn is waited out, and one won back is ${COURIER.pipsPerTurn} pips`,
    ),
  ],
  breaksTiles: ['A quake', ...either('breaksTiles', 'can break the tile, for everyone', 'breaks nothing')],
  mostCargo: ['Souls aboard', ...limit('mostCargo')],
  mostBoost: ['Pips saved for the next roll', ...limit('mostBoost')],
  lootShare: ['Loot paid in', percent(ruler.lootShare), percent(courier.lootShare)],
};

export const FLEET = `
## The fleet

- Up to ${number(HIRING.most)} couriers can be hired (${needs(HIRING_NEEDS)}). The next costs ${HIRING.coins} × √(1 + hired / ${HIRING.easing}) coins.
- A courier takes a turn every ${TURN_MINUTES} minutes, and earns ${COURIER.fee} coins a soul × the road's worth. Its tiles are dealt anew every hour, and each landing draws its own event or ghosts.
- Its decisions are the fleet’s orders. It guards against a snatch, though not twice running, and pays nothing but stamina at an event.
- Each of your own deliveries clears the way (开道): fleet fees are ×${CLEARED_WAY.fee} for ${hours(CLEARED_WAY.ticks)}.
- The fleet works for ${SHIFT.hours} hours after your last command, and ${SHIFT.hoursPerMintLevel} more for each level of the mint, whether the page is open or shut.
- The gate passes ${GATE_FLOW.slice(1).join(', ')} couriers a minute, by level. Those whom the gate, bridge or ferry cannot pass wait in a queue.
- A long wait at a crossing raises a wraith, which leaves it ${percent(WRAITH.flow)} of its flow for ${hours(WRAITH.stayTicks)} or until it is beaten.

${table(
  ['Bridge and river level', 'Method', 'Couriers before a jam', 'New decision'],
  METHODS.map((method) => [method.level, both(method.name), CARRIED[method.level], method.brings.en]),
)}

A courier goes by every rule that you do, of dice, forks, tiles, events and fights. These are all the differences:

${table(['', 'You', 'A courier'], Object.values(DIFFERENCES))}
`;

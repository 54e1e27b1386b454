import { CLEARED_WAY, COURIER, HIRING, HIRING_NEEDS, SHIFT } from '../../src/data/fleet/couriers';
import { CARRIED, GATE_FLOW, METHODS, WRAITH } from '../../src/data/fleet/stations';
import { TURN_MINUTES } from '../../src/rules/fleet/capacity';
import { both, hours, needs, number, percent, table } from './words';

export const FLEET = `
## The fleet

- Up to ${number(HIRING.most)} couriers can be hired (${needs(HIRING_NEEDS)}). The next costs ${HIRING.coins} × √(1 + hired / ${HIRING.easing}) coins.
- A courier takes a turn every ${TURN_MINUTES} minutes, by the same dice, tiles, events and combat formulas as you, with your Luck, Merit and Sin. It earns ${COURIER.fee} coins a soul × the road's worth, and finds ${percent(COURIER.windfall)} of the coins that you would.
- Each of your own deliveries clears the way (开道): fleet fees are ×${CLEARED_WAY.fee} for ${hours(CLEARED_WAY.ticks)}.
- The fleet works for ${SHIFT.hours} hours after your last command, and ${SHIFT.hoursPerMintLevel} more for each level of the mint, whether the page is open or shut.
- The gate passes ${GATE_FLOW.slice(1).join(', ')} couriers a minute, by level. Those whom the gate, bridge or ferry cannot pass wait in a queue.
- A long wait at a crossing raises a wraith, which leaves it ${percent(WRAITH.flow)} of its flow for ${hours(WRAITH.stayTicks)} or until it is beaten.

${table(
  ['Bridge and river level', 'Method', 'Couriers before a jam', 'New decision'],
  METHODS.map((method) => [method.level, both(method.name), CARRIED[method.level], method.brings.en]),
)}
`;

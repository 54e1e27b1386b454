import { table } from './words';

// prettier-ignore
const ROWS = [
  ['An hour is a real minute, unless the real-time pace is chosen, and deliveries shorten cooldowns.', 'Each level of the hall would otherwise be a day of waiting with nothing to decide.'],
  ['A turn can be spent resting.', 'A ruler with no stamina is never stuck.'],
  ['Luck acts on good events, and Merit and Sin on bad ones.', 'Luck should not bring ambushes.'],
  ['What the fifteen events leave of the chance brings a roadside encounter.', 'They add up to 47%, so half of all event tiles would be empty.'],
  ['On the Blood Road, the Rebirth Road and in the hells, 1,000 Merit only halves bad luck.', 'The late game needs some danger.'],
  ['Sin raises loot, and opens dark options.', 'Otherwise a bribe is no choice.'],
  ['A quake breaks one tile, which mends.', 'With a whole road broken, a ruler with no coins could never earn any again.'],
  ['A miss still grazes.', 'Fights end in a few rounds, and no round is wasted.'],
  ['Chapter 3 is fought at a rift that needs no building.', 'It is what unlocks the hells.'],
  ['No chapter needs the Wheel, and the Karma Mirror is the prize for the other ten buildings.', 'Neither may be its own prerequisite.'],
  ['No building may outgrow the hall until the hall reaches level 10.', 'That is its last level, and some have 15 or 18.'],
  ['Some upgrades take materials.', 'The road’s finds need a use.'],
  ['Level 3 offers two exclusive specialisations, which 6 and 9 deepen.', 'Two realms of the same level should differ.'],
  ['Reputation buys blueprints as well as favour.', 'Spending it is then a choice.'],
  ['Lamps raise every fee, at a rising price.', 'Coins have a use while buildings cool down.'],
  ['Beads fetch crystals only up to a daily limit.', 'Beads can be bought, so coins would buy every cooldown away.'],
  ['Couriers’ deliveries count towards achievements, at a fraction.', 'The late game is a fleet, not a thousand walks.'],
  ['The bidders are characters, and nothing is sold for money.', 'The game needs no server and no account.'],
  ['No piece moves a traveller back, and most add to the multiplier where they could multiply it.', 'A road could be farmed for ever, and one relic outgrew all the rest.'],
  ['Only the first ghosts of a trip give experience, and a high count brings finds.', 'A build that fights would outgrow the others, and one that never stops would lack materials.'],
  ['A stat’s maximum caps only what levels give.', 'Otherwise gear would stop working.'],
];

export const REASONS = `
## Why the rules are as they are

${table(['Rule', 'Why'], ROWS)}
`;

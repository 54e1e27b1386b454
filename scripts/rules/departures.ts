import { table } from './words';

// prettier-ignore
const ROWS = [
  ['Cooldowns and auctions last 24 real hours.', 'An hour is a real minute, unless the real-time pace is chosen. Deliveries shorten cooldowns.', 'Each level of the hall would be a day of waiting with nothing to decide.'],
  ['A turn restores stamina, but is not defined, and without stamina there is no move.', 'A turn is one chain of rolls, and can be spent resting.', 'Nobody is ever stuck.'],
  ['The player only rolls.', 'Nudges, lanes, incense, traits, judgement, enemy intents and seals.', 'Most landings did nothing, and none was a choice.'],
  ['Luck, Merit and Sin multiply every event alike, and the draw is divided by their product.', 'Luck acts on good events, Merit and Sin on bad ones. Nothing is divided.', 'Luck would bring ambushes, and 1,000 Merit would divide by zero.'],
  ['The fifteen events add up to 47%.', 'The rest of the chance brings a roadside encounter.', 'Half of all event tiles would be empty.'],
  ['1,000 Merit ends bad luck.', 'On the Blood Road, the Rebirth Road and in the hells it only halves it.', 'The late game needs some danger.'],
  ['Sin only does harm.', 'Sin also raises loot, and opens dark options.', 'Otherwise a bribe is no choice.'],
  ['A quake breaks the whole route.', 'It breaks one tile, which mends.', 'A ruler with no coins could never earn any again.'],
  ['Combat has four chances, but no health, speed or damage.', 'Those are added, and a miss still grazes.', 'Fights end in a few rounds, and no round is wasted.'],
  ['The Lost Forest opens after 10 runs in one place, and after 100 in another.', 'It opens to you after 10, and to couriers after 100 transports.', 'Both numbers are kept.'],
  ['Chapter 3 is fought in the hells, and is what unlocks the hells.', 'It is fought at a rift that needs no building.', 'It could not be finished.'],
  ['The Wheel needs every chapter, and the Karma Mirror is the prize for building everything.', 'No chapter needs the Wheel, and that prize counts the other ten buildings.', 'Each was its own prerequisite.'],
  ['No building may outgrow the hall, the hall included, though some have 15 or 18 levels.', 'The hall is exempt, and at level 10 lifts the rule from the others.', 'The hall could never rise, nor the others reach their caps.'],
  ['Upgrades have no prices.', 'Each level multiplies the price of building, and some take materials.', 'The road’s finds need a use.'],
  ['Levels 3, 6 and 9 unlock functions that are not named.', 'Level 3 offers two exclusive specialisations; 6 and 9 deepen it and add a named function.', 'Two realms of the same level should differ.'],
  ['Reputation unlocks advanced buildings.', 'It buys the blueprints of the three special buildings and of each specialisation.', 'It competes with favour, so spending it is a choice.'],
  ['Nothing is left to buy while buildings cool down.', 'Lamps raise every fee, at a rising price.', 'Coins always have a use.'],
  ['The pill shop, the forge and the mirror are in no zone.', 'They stand by the river, in the production quarter and in the battle quarter.', 'Every building needs a place on the map.'],
  ['Trading rare souls earns crystals, without a limit.', 'Epic and legendary beads fetch them, up to a daily limit.', 'Beads can be bought, so coins would buy every cooldown away.'],
  ['Fees, experience and the strength of ghosts have no figures.', 'They are set by the bots: see the page on balance.', 'The ending should take an evening or two, near level 40.'],
  ['Achievements count up to 1,000 transports.', 'Couriers’ deliveries count towards them, at a fraction.', 'The late game is a fleet, not a thousand walks.'],
  ['Players trade with each other, and may buy crystals.', 'The bidders are characters, and nothing is sold for money.', 'The game needs no server and no account.'],
  ['Attributes have maxima that levels alone reach.', 'The maxima cap what levels give. Gear, skills and titles add on top.', 'Otherwise gear would stop working.'],
  ['Buildings start at level 1.', 'A new game has none. The bridge is a raft until it is built.', 'Chapter 1 is to build the hall.'],
  ['Backups are kept in localStorage.', 'Only the current game is. Slots and backups are in IndexedDB.', 'Seven copies of a fleet would fill it.'],
  ['Saves are encrypted by XOR, and the newer copy wins a sync.', 'An export may have a passphrase, and a sync asks when both sides have changed.', 'That cipher fails on Chinese text, and “newer” loses games.'],
];

export const DEPARTURES = `
## Where the game departs from its original design

${table(['The original design', 'This game', 'Why'], ROWS)}
`;

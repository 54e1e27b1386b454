import { GRADES, LANE_IDS, ROAD_IDS, ROUTE_IDS } from '../../src/data/ids';
import { DROPS } from '../../src/data/road/drops';
import { ENCOUNTERS } from '../../src/data/road/encounters';
import { CORE_EVENTS } from '../../src/data/road/events';
import { DICE, INCENSE, LOOT_PER_SIN, ODDS, PAY, PROXY, QUAKE, TRAP } from '../../src/data/road/numbers';
import { LANE_LENGTH, LANES, ROAD_MIX, ROUTES, TIERS, TILE_KINDS, TILES } from '../../src/data/road/routes';
import { GRADE_DEFS, JUDGEMENT, QUESTIONS, TRAITS } from '../../src/data/road/souls';
import type { EventDef, EventOption } from '../../src/data/road/types';
import { ITEMS } from '../../src/data/ruler/items';
import { RULING_PAY, TRIAL } from '../../src/data/trial/numbers';
import { STATS } from '../../src/data/vocabulary';
import { both, cost, effects, hours, needs, number, percent, table } from './words';

const payWords = ({ yinde, prestige }: typeof RULING_PAY.ruled): string =>
  `${yinde} Merit and ${prestige} Prestige`;

const option = (each: EventOption): string =>
  `**${each.label.en}**${each.cost ? ` (${cost(each.cost)})` : ''}: ${effects(each.effects)}.`;
const outcome = (event: EventDef): string => event.options?.map(option).join(' ') ?? effects(event.effects);
const soulWeights = GRADES.reduce((sum, grade) => sum + GRADE_DEFS[grade].weight, 0);
const { branch } = ROUTES.lostForest;
const DEALT_KINDS = TILE_KINDS.filter((kind) => kind !== 'work');

export const ROAD = `
## Dice and stamina

- A move is one roll of a six-sided die, and costs ${STATS.moveStamina.base} stamina. A six offers another roll, up to ${DICE.rollsPerTurn} in a turn. Every roll lands and resolves.
- A turn restores ${STATS.turnStamina.base} stamina. Resting spends a turn without moving. Stamina carries from run to run.
- A nudge (挪步) costs ${STATS.nudgeStamina.base} stamina and lands one tile short or one long.
- A roll is worked out in this order: the face, the Guardian Die, the Swift Die, any pips from an event, the nudge. One die item can be used a roll.
- Auto-walk (代行) takes the usual choices on a route that you have walked ${PROXY.runs} times. It stops at any new event, ghost or life, under any rule of the board, and in a fight below ${percent(PROXY.leastHealth)} health.

${table(
  ['Die', 'Effect'],
  [
    ...[ITEMS.dice_fixed, ITEMS.dice_swift].map((die) => [both(die.name), die.about.en]),
    ['Guardian Die 守护骰', 'A 1 counts as 2. It comes with the skill Ghost Step.'],
  ],
)}

## Roads

Tiles are dealt face up from a shuffled bag when a run starts. Only the tile landed on acts, both ends are plain, overshooting arrives, and a forced move sets off nothing.

${table(
  ['Tile', 'Share', 'Brings'],
  DEALT_KINDS.map((kind) => [both(TILES[kind].name), `${ROAD_MIX[kind] ?? 0}%`, TILES[kind].about.en]),
)}

A chest holds ${PAY.chest} coins × the road's worth, and one find. A trap takes ${TRAP.stamina} stamina, and a soul ${percent(TRAP.soulChance)} of the time.

${table(
  ['Road', 'Tiles', 'Par, in turns', 'Worth', 'Ghost levels', 'Needs'],
  ROAD_IDS.map((id) => ROUTES[id]).map((road) => [
    both(road.name),
    road.length - (road.branch?.at ?? 0),
    road.par,
    `×${road.worth}`,
    `+${road.danger}`,
    needs(road.needs),
  ]),
)}

The Lost Forest turns off at tile ${branch!.at} of the Yellow Springs Road, and its par counts from the start of that road. Every ${TIERS.everyLevels} levels opens a harder tier of each road, ${TIERS.count} in all: a tier adds ${TIERS.danger} levels to ghosts and ${percent(TIERS.worth)} to the road's worth.

Each road forks into lanes of ${LANE_LENGTH} tiles. Those that need Karma are on the Rebirth Road alone.

${table(
  ['Lane', 'Plain / event / fight / chest / trap, %', 'Loot', 'Catch', 'Karma'],
  LANE_IDS.map((id) => LANES[id]).map((lane) => [
    both(lane.name),
    DEALT_KINDS.map((kind) => lane.mix[kind] ?? 0).join(' / '),
    `×${lane.loot}`,
    lane.catch.en,
    lane.karma,
  ]),
)}

A find is rare by chance, and for certain once its pity count is reached.

${table(
  ['Finds on', 'Rare chance', 'Certain by find'],
  ROUTE_IDS.map((id) => ROUTES[id]).map(({ name, drops }) => [
    name.en,
    percent(DROPS[drops].rareChance),
    DROPS[drops].pity,
  ]),
)}

## Souls and fees

A soul pays ${PAY.soul} coins × its grade × the road's worth × its trait × the incense × what buildings, seals and gear add. The incense is +${percent(INCENSE.early)} for each turn under par and −${percent(INCENSE.late)} for each turn over, down to ${percent(INCENSE.least)}. A delivery also gives ${PAY.exp} experience × the road's worth × the hall's level. An emptied cargo fails the run; loot and experience stay.

${table(
  ['Grade', 'Fee', 'Share of souls', 'Price of its bead'],
  GRADES.map((id) => GRADE_DEFS[id]).map((grade) => [
    both(grade.name),
    `×${grade.worth}`,
    percent(grade.weight / soulWeights),
    grade.price,
  ]),
)}

${table(
  ['Trait', 'Effect'],
  Object.values(TRAITS).map((trait) => [both(trait.name), trait.about.en]),
)}

At the far end one soul is tried: the one that a witness has spoken of, or else the highest grade among those tried least often.
The ruler may put ${TRIAL.asks} questions of ${QUESTIONS}. The clerk is right ${percent(TRIAL.clerkRight)} of the time, and can take every case from hall ${JUDGEMENT.clerkHall}.
In a hard case either ruling pays. One in ${TRIAL.gratefulEvery} of the good who are cleared with proof comes back with an offer.

${table(
  ['Verdict', 'Brings'],
  [
    ['True, pointing at what settles it', payWords(RULING_PAY.proven)],
    ['True', payWords(RULING_PAY.ruled)],
    ['True, by the clerk', payWords(RULING_PAY.clerk)],
    [
      'Wrong',
      `Nothing. A villain set free waits on the road, and brings ${TRIAL.recaptureYinde} Merit when beaten`,
    ],
    ['Take its bribe', `${percent(JUDGEMENT.bribe)} of its fee again, and ${JUDGEMENT.bribeSin} Sin`],
    ['Withhold it', 'The soul, for the refinery, instead of its fee'],
  ],
)}

## Events

One draw decides an event tile. \`underworld odds\` works these chances out for any stats.

${table(
  ['Kind', 'Chance'],
  [
    ['Good', `base × (1 + ${ODDS.perLuck} × Luck)`],
    ['Bad', `base × max(0, 1 − ${ODDS.perYinde} × Merit) × (1 + ${ODDS.perSin} × Sin)`],
    ['Choice', 'base'],
    [
      'Roadside encounter',
      `the rest, shared evenly; there are ${ENCOUNTERS.length}, and some keep to one road`,
    ],
  ],
)}

On the Blood Road, on the Rebirth Road and in the hells, the Merit factor stops at ${number(ODDS.cursedFloor)}. Each point of Sin also adds ${percent(LOOT_PER_SIN)} to loot. A broken tile burns ${QUAKE.toll} more turn when landed on, and mends in ${hours(QUAKE.mendTicks)}.

${table(
  ['Event', 'Kind', 'Base', 'What happens'],
  CORE_EVENTS.map((event) => [both(event.name), event.kind, percent(event.chance!), outcome(event)]),
)}
`;

import { ENEMIES } from '../../src/data/road/enemies';
import { ROUTES } from '../../src/data/road/routes';
import { DEPTHS } from '../../src/data/story/depths';
import { DESCENT, STAIRS } from '../../src/data/ventures/descent';
import { EDICTS } from '../../src/data/ventures/edicts';
import { FLOORS } from '../../src/data/ventures/floors';
import { MISSIONS } from '../../src/data/ventures/missions';
import { BOWL, FLIGHT, GRUDGE, RIFT_LEVEL, WEAR } from '../../src/data/ventures/numbers';
import type { Floor, Venture } from '../../src/data/ventures/types';
import { STATS } from '../../src/data/vocabulary';
import { ployLines } from '../../src/game/ventures/views/ployLines';
import { BASE_STATS } from '../../src/rules/stats';
import { both, table } from './words';

const phases = ({ ploy }: Floor): string[] =>
  [0, 1].map((phase) =>
    ploy
      ? [
          `Holds ${ploy.phases[phase].full}.`,
          ...ployLines(ploy.phases[phase], BASE_STATS).map(({ en }) => en),
        ].join(' ')
      : '',
  );

const harm = ({ terrain }: Venture): string => (terrain ? `${Math.round(1000 * terrain.harm) / 10}%` : '');

export const VENTURES = `
## The hells

The rift needs no building. Floor n needs the Eighteen Hells at level n, and the floor above it beaten, which raises
that building free. The rift's ghosts have level ${RIFT_LEVEL}, and all deeper ones the ruler's. A floor has time for one pill.

A tile marked as harmful takes the floor's share of full health from whoever lands or rests on it, and spills the
multiplier. It can be fatal. Blows on a warden are multiplied by the square root of the count. Each point of grudge
changes its health by ${100 * GRUDGE.health}%, up to ${GRUDGE.most} points either way. Every round against a warden's meter wears ${100 * WEAR}% off the ruler's health. No single blow takes a warden past half health, where its second phase begins.

Up to ${FLIGHT.stakes.length} floors can be taken on one health bar, and their hoards count ${FLIGHT.stakes.join(', ')} times. Going on down mends ${100 * FLIGHT.mends}% of health,
keeps ${100 * FLIGHT.keeps}% of the count, and stakes the hoards so far. Each defeat pours one more bowl for that floor or run, up to ${BOWL.most}:
${BOWL.modifiers.map(({ stat, times }) => `${STATS[stat].name.en.toLowerCase()} × ${times}`).join(', ')}.

Health in the last two columns is out of 100.

${table(
  ['Floor', 'Name', 'Its rule', 'Harm', 'Warden', 'Its meter at first', 'From half health'],
  FLOORS.map((floor, index) => [
    index,
    both(floor.name),
    floor.line.en,
    harm(floor),
    ENEMIES[DEPTHS[floor.depth].boss].name.en,
    ...phases(floor),
  ]),
)}

## The chapters' own runs

One is posted when a chapter's other goals are met, and any contract then carries it.

${table(
  ['Chapter', 'Name', 'Road', 'Its rule', 'Harm'],
  MISSIONS.map((mission) => [
    mission.chapter,
    both(mission.name),
    ROUTES[mission.road].name.en,
    mission.line.en,
    harm(mission),
  ]),
)}

## The Long Descent

The ruler has level ${DESCENT.level} throughout. Wardens have ${DESCENT.wardenHealth.first} times their health on the first floor, and ${DESCENT.wardenHealth.each} more on each after it.
Any stairs mend ${100 * DESCENT.mends}% of health, and passing up an offer ${100 * DESCENT.passing}%. Each curse leaves ${100 * DESCENT.curse}% of full health.

${table(
  ['Stairs', 'What they give'],
  Object.values(STAIRS).map(({ name, line }) => [both(name), line.en]),
)}

${table(
  ['Edict', 'Name', 'On top of those before it'],
  EDICTS.map(({ name, line }, index) => [index + 1, both(name), line.en]),
)}
`;

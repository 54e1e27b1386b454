import { GHOST_IDS } from '../../src/data/ids';
import { ENEMIES, INTENTS } from '../../src/data/road/enemies';
import { COMBAT } from '../../src/data/road/numbers';
import { STATS } from '../../src/data/vocabulary';
import { both, percent, table } from './words';

export const FIGHTS = `
## Fights

You act first, and each enemy shows its next act. Attack, guard, cast a skill, use an item, or release.

${table(
  ['Chance', 'Formula', 'Result'],
  [
    [
      'Hit',
      'attack / (attack + enemy defence)',
      `attack × the skill's multiplier; a miss grazes for ${percent(COMBAT.grazePower)}`,
    ],
    [
      'Critical',
      `${percent(COMBAT.critical)} + ${percent(COMBAT.criticalPerLuck)} × Luck`,
      `a hit deals ×${COMBAT.criticalPower}`,
    ],
    ['Dodge', `${percent(COMBAT.dodge)} × speed / (speed + enemy speed)`, 'no damage'],
    [
      'Block',
      `${percent(COMBAT.block)} + ${percent(COMBAT.blockPerDefense)} × defence`,
      `${percent(COMBAT.blockShare)} of the damage`,
    ],
  ],
)}

- A blow deals the enemy's attack × 100 / (100 + your defence).
- Guarding stops a snatch, lets ${percent(STATS.guardShare.base)} of a blow through, and makes your next hit ×${COMBAT.poisedPower}.
- Releasing (超度) costs ${STATS.releaseCost.base} Merit. It turns a ghost below ${percent(COMBAT.releaseBelow)} health into a stray soul of your own.
- After ${COMBAT.freeRounds} rounds, every second round burns a turn of incense.
- A warden, and each of a run's first ${COMBAT.instructive} ghosts, gives ${COMBAT.expPerLevel} experience a level. Defeat loses the cargo and half the loot. Health is refilled for each run.

${table(
  ['Act', 'What it does'],
  Object.values(INTENTS).map((intent) => [both(intent.name), intent.advice.en]),
)}

${table(
  ['Ghost', 'Acts, in turn', 'Comes in groups of up to'],
  GHOST_IDS.map((id) => ENEMIES[id]).map((ghost) => [both(ghost.name), ghost.acts.join(', '), ghost.pack]),
)}

`;

import type { Reaction, System } from '../system';
import { clearedWay, clearTheWay } from './clearedWay';
import { fightRounds } from './combat';
import { crossRiver } from './crossings';
import { onDuty } from './duty';
import { setOffTiles } from './events';
import { openGate, walkHome } from './gate';
import { rollAgain, rollFirst } from './movement';
import { muster } from './muster';
import { shift } from './shift';
import { renewTerms } from './terms';
import { endHunt } from './wraiths';

/** A turn is up to three rolls, and each lands and resolves before the next. */
export const FLEET_SYSTEMS: readonly System[] = [
  clearedWay,
  shift,
  onDuty('muster', muster),
  onDuty('movement', rollFirst),
  onDuty('events', setOffTiles),
  onDuty('movement', (world) => rollAgain(world, 2)),
  onDuty('events', setOffTiles),
  onDuty('movement', (world) => rollAgain(world, 3)),
  onDuty('events', setOffTiles),
  onDuty('combat', fightRounds),
  onDuty('crossings', crossRiver),
  onDuty('return', walkHome),
  onDuty('gate', openGate),
];

export const FLEET_REACTIONS: readonly Reaction[] = [clearTheWay, endHunt, renewTerms];

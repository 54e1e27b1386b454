import type { LaneId } from '../../data/ids';
import { COMBAT, LOG_LENGTH } from '../../data/road/numbers';
import { SKILLS } from '../../data/ruler/skills';
import type { TallyId } from '../../data/vocabulary';
import type { GameEvent } from '../../ecs/events';
import { sheetOf } from '../../ecs/travel/enemies';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { isLane } from '../../rules/squares';
import { gain } from '../ruler/purses';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { meetWaiters, recapture } from '../trial/waiting';
import { noteMet } from './met';
import { enemyNumbered, rulerSquare, runOf } from './situation';

const LANE_TALLIES: Partial<Record<LaneId, TallyId>> = {
  official: 'officialLanes',
  wild: 'wildLanes',
  blood: 'bloodLanes',
};

/** What the ruler, and no courier, makes of the things that befall every traveller: records, practice and experience. */
const ENTRIES: {
  [Type in GameEvent['type']]?: (world: World, event: Extract<GameEvent, { type: Type }>) => void;
} = {
  rolled: (world) => void practiseStat(world, 'moveStamina'),

  wayTaken(world, { way }): void {
    if (isLane(way)) addTally(world, LANE_TALLIES[way] ?? 'hiddenLanes');
  },

  landed(world, { kind, spot }): void {
    meetWaiters(world, spot);
    if (kind === 'trap') practiseStat(world, 'trapHarm');
  },

  gained(world, { purse, amount }): void {
    if (purse === 'health') addTally(world, 'healthLost', -amount);
  },

  harmed: (world, { amount }) => addTally(world, 'healthLost', amount),

  trod(world, { mark }): void {
    const run = runOf(world);
    if (mark === 'help')
      run.spent = run.spent.filter((skill) => (SKILLS[skill].casting?.cooldown ?? 'run') === 'run');
  },

  eventMet(world): void {
    addTally(world, 'events');
    practiseStat(world, 'seesEvents');
  },

  eventEnded(world, { event, option, won, spared }): void {
    const { log } = world.road;
    log.push({ tick: world.tick, event, option, won, spared });
    if (log.length > LOG_LENGTH) log.shift();
    noteMet(world, 'event', event);
    if (event === 'straySoul' && option === 0 && rulerSquare(world).route === 'lostForest')
      addTally(world, 'forestStrays');
  },

  pieceFired(world, { piece, base, mult }): void {
    const { fired } = runOf(world);
    const entry =
      fired.find((each) => each.piece === piece) ??
      fired[fired.push({ piece, times: 0, base: 0, mult: 0 }) - 1];
    entry.times++;
    entry.base += base;
    entry.mult += mult;
  },

  countSpilt: (world, { mult }) => void (runOf(world).spilt += mult),

  sleeved: (world) => addTally(world, 'sleeved'),

  fightBegan: (world, { boss }) => void (runOf(world).fight = { warded: false, readyAt: {}, boss }),

  enemyFell(world, { enemy, kind }): void {
    noteMet(world, 'enemy', kind);
    addTally(world, 'kills');
    const {
      level,
      kind: { boss },
    } = sheetOf(world, enemyNumbered(world, enemy)!);
    if (boss || world.components.Traveller.kills[rulerOf(world)] < COMBAT.instructive)
      gain(world, 'exp', COMBAT.expPerLevel * level, 'loot');
  },

  fightEnded(world, { result }): void {
    runOf(world).fight = null;
    if (result !== 'won') return;
    addTally(world, 'fightsWon');
    recapture(world);
  },
};

/** The ruler's party tells this of everything. The event goes out to the picture and the sound, and into the records. */
export function chronicle(world: World, event: GameEvent): void {
  world.emit(event);
  ENTRIES[event.type]?.(world, event as never);
}

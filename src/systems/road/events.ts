import { EVENTS } from '../../data/road/events';
import { LOG_LENGTH } from '../../data/road/numbers';
import type { EventDef } from '../../data/road/types';
import type { LogEntry } from '../../ecs/road/state';
import type { TileRow } from '../../ecs/road/tiles';
import type { World } from '../../ecs/world';
import { pickEvent } from '../../rules/odds';
import { unitOf } from '../../rules/random';
import { applyEffects } from '../effects';
import { pay } from '../ruler/purses';
import { exercise, practise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { noteMet } from './met';
import { fortuneAt, runOf } from './situation';

/** The tile's draw was made when it was dealt; the odds that it is read against are those of the moment. */
export function eventOn(world: World, tile: TileRow): EventDef {
  return pickEvent(unitOf(tile.seed), fortuneAt(world, tile), tile.route);
}

function conclude(world: World, event: EventDef, how: Partial<LogEntry>): void {
  const { log } = world.road;
  const gamble = world.outbox.find((each) => each.type === 'gambled');
  log.push({
    tick: world.tick,
    event: event.id,
    option: null,
    won: gamble?.won ?? null,
    spared: false,
    ...how,
  });
  if (log.length > LOG_LENGTH) log.shift();
  noteMet(world, 'event', event.id);
  world.emit({ type: 'eventEnded', event: event.id });
}

export function meetEvent(world: World, event: EventDef): void {
  addTally(world, 'events');
  exercise(world, 'seesEvents');
  world.emit({ type: 'eventMet', event: event.id });
  if (event.sparedBy && practise(world, event.sparedBy.skill))
    return conclude(world, event, { spared: true });
  applyEffects(world, event.effects ?? [], 'events');
  if (event.options) runOf(world).event = event.id;
  else conclude(world, event, {});
}

export function openEvent(world: World): EventDef {
  return EVENTS.get(runOf(world).event!)!;
}

export function chooseOption(world: World, index: number): void {
  const run = runOf(world);
  const event = openEvent(world);
  const option = event.options![index];
  run.event = null;
  pay(world, option.cost ?? {}, 'events');
  applyEffects(world, option.effects, 'events');
  if (event.id === 'straySoul' && index === 0 && run.route === 'lostForest') addTally(world, 'forestStrays');
  conclude(world, event, { option: index });
}

import type { Purse } from '../../src/data/effects';
import type { Source } from '../../src/data/ledger';
import { allStreams, setStreams } from '../../src/ecs/streams';
import type { World } from '../../src/ecs/world';
import type { Command, GameEvent } from '../../src/game';
import type { Game } from '../../src/game/game';
import { stepStream, unitOf } from '../../src/rules/random';

export const ROLL: Command = { type: 'roll' };
export const LAND: Command = { type: 'land' };
export const ATTACK: Command = { type: 'attack' };
export const GUARD: Command = { type: 'guard' };

export function only<Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

/** The net change to a purse. Naming the source leaves out what a quest happened to pay at the same moment. */
export function gained(events: readonly GameEvent[], purse: Purse, source?: Source): number {
  return only(events, 'gained')
    .filter((event) => event.purse === purse && event.source === (source ?? event.source))
    .reduce((sum, event) => sum + event.amount, 0);
}

/** The code with which a command is refused, or undefined if it was played. */
export function refused(game: Game, command: Command): string | undefined {
  const outcome = game.dispatch(command);
  return outcome.ok ? undefined : outcome.error.code;
}

/** An edit that winds the road's stream on to where its next `count` draws all lie in a range. */
function drawing(low: number, high: number, count: number) {
  const comesNext = (state: number) =>
    Array.from({ length: count }, () => unitOf((state = stepStream(state)))).every(
      (draw) => draw >= low && draw < high,
    );
  return (world: World) => {
    const streams = allStreams(world);
    while (!comesNext(streams.road)) streams.road = stepStream(streams.road);
    setStreams(world, streams);
  };
}

/** The next blows are clean: no critical, graze, dodge or block. */
export const cleanBlows = drawing(0.3, 0.6, 6);
/** The next chance comes true: a critical, a gamble won, a timid soul's flight. */
export const chanceHits = drawing(0, 0.02, 1);
/** The next chances do not: a graze, a gamble lost. */
export const chanceMisses = drawing(0.95, 1, 2);

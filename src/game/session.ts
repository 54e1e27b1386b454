import type { Pace } from '../data/time';
import type { GameEvent } from '../ecs/events';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { newMeta, type Meta } from '../save/meta';
import { readSave } from '../save/read';
import { hashOf, writeSave } from '../save/save';
import { advance, type Probe } from '../systems/schedule';
import { check, legalCommands, play, type Command } from './commands';
import type { Game, Outcome } from './game';
import { newWorld, type NewGame } from './newWorld';
import type { Refusal } from './refusal';
import { summary } from './summary';

/** A function of the world that changes nothing, and hands out nothing through which it could be changed. */
export type View<Seen, Arguments extends unknown[] = []> = (world: World, ...rest: Arguments) => Seen;

/** `command` is null when it was time that brought the events about. */
export type Listener = (events: readonly GameEvent[], command: Command | null) => void;

/** A game with what the page, the bots and the Lab need besides. Unlike `Game`, it is no public promise. */
export interface Session extends Game {
  /** What a save holds besides the simulation. Whoever keeps the clock and the settings writes to it. */
  readonly meta: Meta;
  readonly pace: Pace;
  /** Reads the world, which only `game` can touch, through one of the views that `game` exports. */
  look<Seen, Arguments extends unknown[]>(view: View<Seen, Arguments>, ...rest: Arguments): Seen;
  check(command: Command): Refusal | undefined;
  /** Hears of every command played and every advance. Returns the way to stop. */
  subscribe(listener: Listener): () => void;
  setProbe(probe: Probe | null): void;
}

/** About fifteen years at the standard pace. */
const MOST_TICKS = 1e10;

export function sessionOf(world: World, meta: Meta = newMeta()): Session {
  const listeners = new Set<Listener>();
  let probe: Probe | undefined;

  function publish(command: Command | null): GameEvent[] {
    const events = world.outbox.splice(0);
    for (const listener of listeners) listener(events, command);
    return events;
  }

  /** The systems run inside it, and so do the listeners. */
  function step<Result>(name: 'command' | 'simulation', work: () => Result, label?: string): Result {
    const watching = probe;
    watching?.begin(name, label);
    try {
      return work();
    } finally {
      watching?.end(name);
    }
  }

  function resolve(command: Command): Outcome {
    const error = play(world, command, probe);
    return error ? { ok: false, error: { ...error } } : { ok: true, events: publish(command) };
  }

  return {
    meta,
    pace: world.pace,
    actions: () => legalCommands(world),
    // A script may send anything at all.
    dispatch: (command) =>
      step('command', () => resolve(command), typeof command?.type === 'string' ? command.type : undefined),
    advance(ticks): GameEvent[] {
      if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS) {
        throw new RangeError(`ticks must be a whole number from 0 to ${MOST_TICKS}, not ${String(ticks)}.`);
      }
      return step('simulation', () => {
        advance(world, ticks, probe);
        return publish(null);
      });
    },
    view: () => summary(world),
    hash: () => hashOf(world),
    save: () => writeSave(world, meta),
    look: (view, ...rest) => view(world, ...rest),
    check: (command) => check(world, command),
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    setProbe: (next) => void (probe = next ?? undefined),
  };
}

/** Throws an error that names the option at fault. */
export function newSession(options: NewGame, content?: Content): Session {
  return sessionOf(newWorld(options, content));
}

/** Loading moves no time. Throws a `SaveError` that names the cause. */
export function openSession(text: string, content?: Content): Session {
  const { world, meta } = readSave(text, content);
  return sessionOf(world, meta);
}

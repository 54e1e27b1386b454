import { fill, type Text } from '../../data/text';
import type { GameEvent } from '../../ecs/events';
import type { Command } from '../commands';
import { refusal } from '../refusal';
import type { Session } from '../session';
import { REPLAY_PROBLEMS } from './format';

/** A command, or that many ticks passing. */
export type ReplayStep = Command | number;

/** A game that a bot or a recording plays. Advancing it runs the script, and nobody else may send commands. */
export interface Scripted extends Session {
  /** The script has run out, or has stopped at a `problem`. */
  done(): boolean;
  problem(): Text | undefined;
  /** Plays the next step whole, however long it is. */
  step(): void;
}

export function scripted(session: Session, script: Iterable<ReplayStep>): Scripted {
  const steps = script[Symbol.iterator]();
  let [count, ticksOwed, done] = [0, 0, false];
  let problem: Text | undefined;

  function begin(): GameEvent[] {
    const next = steps.next();
    count++;
    if (next.done) done = true;
    else if (typeof next.value === 'number') ticksOwed = next.value;
    else {
      const outcome = session.dispatch(next.value);
      if (outcome.ok) return outcome.events;
      problem = fill(REPLAY_PROBLEMS.refused, { step: count, why: outcome.error.text });
      done = true;
    }
    return [];
  }

  function spend(ticks: number): GameEvent[] {
    ticksOwed -= ticks;
    return session.advance(ticks);
  }

  return {
    ...session,
    done: () => done,
    problem: () => problem,
    dispatch: () => ({ ok: false, error: refusal('onlyWatching') }),
    step: () => void (ticksOwed > 0 ? spend(ticksOwed) : begin()),
    advance(ticks): GameEvent[] {
      const events: GameEvent[] = [];
      for (let left = ticks; left > 0 && !done;) {
        const passing = Math.min(left, ticksOwed);
        events.push(...(passing > 0 ? spend(passing) : begin()));
        left -= passing;
      }
      return events;
    },
  };
}

import { TICK_MS, type Pace } from '../data/time';
import { newSession, scripted, type NewGame, type ReplayStep, type Scripted, type Session } from '../game';
import { playInStyle, type Move } from './player';
import { playAtRandom } from './random';
import { BOTS, type BotId } from './roster';
import type { Style } from './style';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const COMMAND_MS = 3000;
/** How long an idler stays away. */
const LEAVE_MS: Record<Pace, number> = { standard: 10 * MINUTE_MS, realtime: 600 * MINUTE_MS };
/** At the real-time pace nobody plays without a break: every bot leaves after this many commands. */
const VISIT_COMMANDS = 600;
/** A bot's calendar starts here, so that its games do not depend on the day on which they are played. */
const FIRST_DAY = Date.UTC(2026, 0, 1);

/** Gives a bot's moves their time, and tells the game each new date as the page would. */
function* timed(moves: Iterable<Move>, pace: Pace): Generator<ReplayStep> {
  let [ms, days, commands] = [0, 0, 0];
  function* pass(duration: number): Generator<ReplayStep> {
    if (duration > 0) yield duration / TICK_MS[pace];
    for (ms += duration; ms >= days * DAY_MS; days++)
      yield { type: 'newDay', date: new Date(FIRST_DAY + days * DAY_MS).toISOString().slice(0, 10) };
  }

  yield* pass(0);
  for (const move of moves) {
    if (move !== 'leave') yield move;
    const leaves = move === 'leave' || (pace === 'realtime' && ++commands % VISIT_COMMANDS === 0);
    yield* pass(leaves ? LEAVE_MS[pace] : COMMAND_MS);
  }
}

export interface Seat {
  bot: BotId;
  seed: number;
  pace?: Pace;
  /** Habits that replace the bot's own, for an experiment. */
  habits?: Partial<Style>;
}

export interface Sitting {
  start: NewGame;
  /** The game itself, for listening and recording. */
  session: Session;
  /** The same game with the bot at the controls: it plays as time is advanced. */
  played: Scripted;
  /** Real minutes so far. */
  minutes(): number;
}

/** Seats a bot at a new game. */
export function seat({ bot, seed, pace = 'standard', habits }: Seat): Sitting {
  const { name, style } = BOTS[bot];
  const start: NewGame = { name: name.zh, seed, skill: style?.skill ?? 'ghost_claw', pace };
  const session = newSession(start);
  const moves = style ? playInStyle(session, { ...style, ...habits }) : playAtRandom(session, seed);
  return {
    start,
    session,
    played: scripted(session, timed(moves, pace)),
    minutes: () => (session.view().tick * TICK_MS[pace]) / MINUTE_MS,
  };
}

export type Until = 'ending' | { chapter: number } | { minutes: number };

/** A bot that has not got there by now never will. */
const MOST_MINUTES: Record<Pace, number> = { standard: 24 * 60, realtime: 120 * 24 * 60 };

/** Plays on until the goal, or until it is hopeless. `onStep` is called after every step. */
export function playUntil({ start, played, minutes }: Sitting, until: Until, onStep?: () => void): void {
  function reached(): boolean {
    if (until !== 'ending' && 'minutes' in until) return minutes() >= until.minutes;
    const { ended, chapter } = played.view();
    return (
      ended || (until !== 'ending' && chapter >= until.chapter) || minutes() >= MOST_MINUTES[start.pace!]
    );
  }

  while (!reached()) {
    played.step();
    const problem = played.problem();
    if (problem) throw new Error(problem.en);
    onStep?.();
  }
}

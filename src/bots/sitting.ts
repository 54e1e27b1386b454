import { TICK_MS, type Pace } from '../data/time';
import {
  newSession,
  scripted,
  type Mode,
  type NewGame,
  type ReplayStep,
  type Scripted,
  type Session,
} from '../game';
import { sumOf } from '../rules/fees';
import { whereLegal } from './legal';
import { playInStyle, walkOnly, type Move } from './player';
import { playAtRandom } from './random';
import { playDescent } from './road/below';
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
function* timed(moves: Iterable<Move>, pace: Pace, session: Session): Generator<ReplayStep> {
  let [ms, days, commands] = [0, 0, 0];
  function* pass(duration: number): Generator<ReplayStep> {
    if (duration > 0) yield duration / TICK_MS[pace];
    for (ms += duration; ms >= days * DAY_MS; days++)
      // A game that it took over may have seen later dates.
      yield* whereLegal(session, [
        { type: 'newDay', date: new Date(FIRST_DAY + days * DAY_MS).toISOString().slice(0, 10) },
      ]);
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
  mode?: Mode;
  edict?: number;
  /** Habits that replace the bot's own, for an experiment. */
  habits?: Partial<Style>;
  /** A game to go on with, in place of a new one. */
  from?: Session;
  /** It walks run after run, and buys nothing. */
  onlyWalks?: boolean;
  packs?: NewGame['packs'];
}

export interface Sitting {
  start: NewGame;
  /** The game itself, for listening and recording. */
  session: Session;
  /** The same game with the bot at the controls: it plays as time is advanced. */
  played: Scripted;
  /** Real minutes since it sat down. */
  minutes(): number;
  /** The hand runs that have ended since then, and their coins. */
  runs: { delivered: number; failed: number; coins: number };
  /** The minutes that it spent on each chapter that it finished. */
  chapterMinutes: number[];
}

/** Seats a bot at a game. */
export function seat({
  bot,
  seed,
  pace: asked = 'standard',
  mode,
  edict,
  habits,
  from,
  onlyWalks,
  packs = [],
}: Seat): Sitting {
  const { name, style } = BOTS[bot];
  const pace = from?.pace ?? asked;
  const start: NewGame = {
    name: name.zh,
    seed,
    skill: style?.skill ?? 'ghost_claw',
    pace,
    ...(mode === 'descent' && { mode, edict }),
    ...(packs.length > 0 && { packs }),
  };
  const session = from ?? newSession(start);
  const firstTick = session.view().tick;
  const isBelow = session.view().floor !== undefined;
  const moves = style
    ? (isBelow ? playDescent : onlyWalks ? walkOnly : playInStyle)(session, { ...style, ...habits })
    : playAtRandom(session, seed, onlyWalks);
  const sitting: Sitting = {
    start,
    session,
    played: scripted(session, timed(moves, pace, session)),
    minutes: () => ((session.view().tick - firstTick) * TICK_MS[pace]) / MINUTE_MS,
    runs: { delivered: 0, failed: 0, coins: 0 },
    chapterMinutes: [],
  };
  session.subscribe((events) => {
    for (const event of events) {
      if (event.type === 'chapterFinished')
        sitting.chapterMinutes.push(sitting.minutes() - sumOf(sitting.chapterMinutes));
      if (event.type !== 'runEnded') continue;
      sitting.runs[event.outcome === 'delivered' ? 'delivered' : 'failed']++;
      sitting.runs.coins += event.coins;
    }
  });
  return sitting;
}

export type Until = 'ending' | { chapter: number } | { minutes: number } | { runs: number };

/** A bot that has not got there by now never will. */
const MOST_MINUTES: Record<Pace, number> = { standard: 24 * 60, realtime: 120 * 24 * 60 };

/** Plays on until the goal, or until it is hopeless. `onStep` is called after every step. */
export function playUntil(
  { start, played, minutes, runs }: Sitting,
  until: Until,
  onStep?: () => void,
): void {
  function reached(): boolean {
    if (played.view().won !== undefined && played.view().ended) return true;
    if (until !== 'ending' && 'minutes' in until) return minutes() >= until.minutes;
    if (until !== 'ending' && 'runs' in until) return runs.delivered + runs.failed >= until.runs;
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

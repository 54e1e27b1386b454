import type { DepthId } from '../../data/ids';
import { receiptView, runView, openSession, type Session } from '../../game';
import { seedStream } from '../../rules/random';
import { sizeUp } from '../road/below';
import { freshMemory } from '../road/memory';
import { walkRun } from '../road/run';
import type { BotId } from '../roster';
import { playUntil, seat } from '../sitting';
import { PLANNER, type Style } from '../style';

/** The planner, one who never looks at the floor's rule, and one who only attacks and lands as rolled. */
export const HELL_HABITS = {
  heeding: {},
  ignoring: { heeds: false },
  blunt: { readsIntents: false, nudges: false },
} satisfies Record<string, Partial<Style>>;
export type HellHabit = keyof typeof HELL_HABITS;

/** The same game with other dice to come. */
function withOtherDice(save: string, nth: number): Session {
  const fields = JSON.parse(save) as { clock: { streams: Record<string, number> } };
  const { streams } = fields.clock;
  for (const stream of ['dice', 'road']) streams[stream] = seedStream(streams[stream], nth);
  return openSession(JSON.stringify(fields));
}

/**
 * One try at a floor, from full health and with no bowl, by a game that has just come to it. Returns the share of health
 * that is left, which is 0 for a defeat.
 */
export function tryFloor(save: string, depth: DepthId, habit: HellHabit, nth: number): number {
  const [session, style, memory] = [
    withOtherDice(save, nth),
    { ...PLANNER, ...HELL_HABITS[habit] },
    freshMemory(),
  ];
  if (session.view().phase === 'receipt') session.dispatch({ type: 'goOn' });
  sizeUp(session, style, memory, depth);
  session.dispatch({ type: 'descend', depth, bowl: false });
  for (const command of walkRun(session, style, memory)) session.dispatch(command);
  const { health, maxHealth } = session.look(runView)!;
  return session.look(receiptView)!.outcome === 'delivered' ? health / maxHealth : 0;
}

export interface DescentResult {
  won: boolean;
  floor: number;
  minutes: number;
}

export function tryDescent(bot: BotId, seed: number, edict: number): DescentResult {
  const sitting = seat({ bot, seed, mode: 'descent', edict });
  playUntil(sitting, 'ending');
  const { won, floor } = sitting.session.view();
  return { won: won!, floor: floor!, minutes: sitting.minutes() };
}

/** The minutes that a game which has ended takes to end again. */
export function secondLife(save: string): number {
  const from = openSession(save);
  from.dispatch({ type: 'rebirth', boon: 'pole' });
  const sitting = seat({ bot: 'planner', seed: 0, from });
  playUntil(sitting, 'ending');
  return sitting.minutes();
}

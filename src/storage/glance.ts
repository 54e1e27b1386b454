import { TICK_MS } from '../data/time';
import { gameId, lastMove, openSession, paceOf, type Session, type Summary } from '../game';
import type { Platform } from './platform';
import { Timekeeper } from './timekeeper';

/** Enough of a game to tell it from another in a list or a comparison. */
export interface Glance extends Summary {
  id: string;
  playMs: number;
  savedAt: number | null;
}

export function glanceAt(session: Session): Glance {
  const { lastSave, totalPlayTime } = session.meta.timestamps;
  return {
    ...session.view(),
    id: session.look(gameId),
    playMs: totalPlayTime,
    savedAt: lastSave === null ? null : Date.parse(lastSave),
  };
}

/** Null for a text that cannot be read. */
export function glanceInto(text: string): Glance | null {
  try {
    return glanceAt(openSession(text));
  } catch {
    return null;
  }
}

/** A game as it would stand if it were opened now. */
export interface Standing extends Glance {
  movedAt: number | null;
}

const SLICE_MS = 30;

/**
 * Catches copies of games up to one instant. A saved game has earned since it was saved, and would otherwise look
 * the poorer beside one that is being played. Resolves to null once `signal` aborts.
 */
export async function standingsOf(
  games: readonly Session[],
  { clocks, breathe }: Pick<Platform, 'clocks' | 'breathe'>,
  signal?: AbortSignal,
): Promise<Standing[] | null> {
  const now = clocks.wall();
  const standings: Standing[] = [];
  for (const copy of games.map((game) => openSession(game.save()))) {
    const { savedAt, tick } = glanceAt(copy);
    const movedAt = savedAt && savedAt - (tick - copy.look(lastMove)) * TICK_MS[copy.look(paceOf)];
    const time = new Timekeeper(copy, { ...clocks, wall: (): number => now });
    while (!time.pay(SLICE_MS)) {
      await breathe();
      if (signal?.aborted) return null;
    }
    standings.push({ ...glanceAt(copy), movedAt });
  }
  return standings;
}

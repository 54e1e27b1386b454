import { openSession, type Session, type Summary } from '../game';
import { gameId } from '../game/saves/views';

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

import { INCENSE } from '../../data/road/numbers';
import { countView, runView, type Session } from '../../game';

/* A bot's guesses at what an event's gifts are worth, in coins. They are opinions, not rules. */

/** The mean of the tiles that one turn covers. */
const TILES_A_TURN = 4.2;

export function soulWorth(session: Session): number {
  return session.look(countView)!.total / session.look(runView)!.cargo.length;
}

export function turnWorth(session: Session): number {
  const { spare, length, spot } = session.look(runView)!;
  return (
    session.look(countView)!.total *
    (spare * TILES_A_TURN > length - spot.place ? INCENSE.early : INCENSE.late)
  );
}

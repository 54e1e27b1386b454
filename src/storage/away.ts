import { takings, type GameEvent, type Session, type Takings } from '../game';

/** What happened while nobody was looking. It has all been committed by the time that this exists. */
export interface AwayReport {
  awayMs: number;
  before: Takings;
  after: Takings;
  /** The first few hundred events. */
  events: GameEvent[];
}

const ROUTINE: readonly GameEvent['type'][] = ['dayBegan', 'gained', 'weatherChanged'];
const MOST_EVENTS = 500;
const SHORTEST_TOLD_MS = 60_000;

/** Starts taking notes, and returns the way to finish. */
export function watchAbsence(session: Session, awayMs: number): () => AwayReport {
  const before = session.look(takings);
  const events: GameEvent[] = [];
  const stop = session.subscribe((happened) => {
    for (const event of happened)
      if (events.length < MOST_EVENTS && !ROUTINE.includes(event.type)) events.push(event);
  });
  return () => {
    stop();
    return { awayMs, before, after: session.look(takings), events };
  };
}

/** A glance at another tab is not worth a report, and nor is an absence in which nothing moved. */
export function isWorthTelling({ awayMs, before, after, events }: AwayReport): boolean {
  return (
    awayMs >= SHORTEST_TOLD_MS &&
    (events.length > 0 || after.coins !== before.coins || after.souls !== before.souls)
  );
}

import type { Command, Session } from '../game';

/** Yields each of these that is legal when its turn comes. */
export function* whereLegal(session: Session, commands: readonly Command[]): Generator<Command> {
  for (const command of commands) if (!session.check(command)) yield command;
}

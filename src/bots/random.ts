import type { Command, Session } from '../game';
import { drawsFrom, pick } from '../rules/random';

/** Picks a kind of command and then one of that kind, so that long lists of offers do not crowd out the roll. */
export function* playAtRandom(session: Session, seed: number): Generator<Command> {
  const draw = drawsFrom(seed);
  for (;;) {
    const actions = session.actions().filter(({ type }) => type !== 'rebirth');
    const type = pick([...new Set(actions.map((each) => each.type))], draw());
    yield pick(
      actions.filter((each) => each.type === type),
      draw(),
    );
  }
}

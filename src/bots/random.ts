import type { Command, Session } from '../game';
import { drawsFrom, pick } from '../rules/random';

const ON_THE_ROAD: readonly Command['type'][] = [
  'accept',
  'descend',
  'roll',
  'rest',
  'takeWay',
  'land',
  'sleeve',
  'choose',
  'attack',
  'guard',
  'judge',
  'goOn',
];

/** Picks a kind of command and then one of that kind, so that long lists of offers do not crowd out the roll. */
export function* playAtRandom(session: Session, seed: number, onlyWalks = false): Generator<Command> {
  const draw = drawsFrom(seed);
  for (;;) {
    const actions = session
      .actions()
      .filter(({ type }) => (onlyWalks ? ON_THE_ROAD.includes(type) : type !== 'rebirth'));
    if (actions.length === 0) return;
    const type = pick([...new Set(actions.map((each) => each.type))], draw());
    yield pick(
      actions.filter((each) => each.type === type),
      draw(),
    );
  }
}

import { expect } from 'vitest';
import { SPENDABLE, type Cost, type Effect } from '../../../src/data/effects';
import type { GameEvent } from '../../../src/ecs/events';
import type { Session } from '../../../src/game';
import type { Choice } from '../../../src/game/choice';
import { inventoryView, rulerView } from '../../../src/game/ruler/views';

/** Something to press, and what its screen says of it. */
export interface Card {
  choice: Choice;
  /** With either of these, the purses and the bag must change by just so much. */
  pays?: Cost;
  gets?: readonly Effect[];
  /** Checks whatever else was said, once it has been pressed. */
  then?: (events: GameEvent[]) => void;
}

export type Cards = (game: Session) => Card[];
type Sums = Record<string, number>;

function sum(entries: [string, number][]): Sums {
  const sums: Sums = {};
  for (const [key, amount] of entries) sums[key] = (sums[key] ?? 0) + amount;
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount !== 0));
}

/** What these effects say that they bring. */
export function promised(effects: readonly Effect[], cost: Cost = {}): Sums {
  return sum([
    ...SPENDABLE.map((purse): [string, number] => [purse, -(cost[purse] ?? 0)]),
    ...effects.flatMap((effect): [string, number][] =>
      effect.type === 'gain'
        ? [[effect.purse, effect.amount]]
        : effect.type === 'loot'
          ? [['loot', effect.coins]]
          : [],
    ),
  ]);
}

/** What these events brought. */
export function brought(events: readonly GameEvent[]): Sums {
  return sum(
    events.flatMap((event): [string, number][] =>
      event.type === 'gained'
        ? [[event.purse, event.amount]]
        : event.type === 'looted'
          ? [['loot', event.coins]]
          : [],
    ),
  );
}

/** The events before the first of some types. */
export function before(events: GameEvent[], ...types: GameEvent['type'][]): GameEvent[] {
  const end = events.findIndex(({ type }) => types.includes(type));
  return end < 0 ? events : events.slice(0, end);
}

function belongings(game: Session, sign: number): [string, number][] {
  const { items, held } = game.look(inventoryView);
  return [...items, ...held].map(({ item, count }) => [item, sign * count]);
}

/** Presses a card, and holds it to its word. */
export function press(game: Session, { choice, pays, gets, then }: Card): void {
  const [owned, coins] = [belongings(game, -1), game.look(rulerView).purses.coins.amount];
  const outcome = game.dispatch(choice.command);
  if (!outcome.ok) throw new Error(`It was offered, and then refused: ${outcome.error.text.en}`);
  const { events } = outcome;
  expect(game.view().coins - coins).toBe(brought(events).coins ?? 0);
  // A chapter that a press happens to finish pays on its own account.
  const own = before(events, 'chapterFinished');
  if (pays || gets) {
    expect(brought(own)).toEqual(promised(gets ?? [], pays));
    if (own === events && !gets?.some(({ type }) => type === 'drop')) {
      expect(sum([...owned, ...belongings(game, 1)])).toEqual(
        sum([
          ...Object.entries(pays?.items ?? {}).map(([item, count]): [string, number] => [item, -count]),
          ...(gets ?? []).flatMap((each): [string, number][] =>
            each.type === 'item' ? [[each.item, each.count]] : [],
          ),
        ]),
      );
    }
  }
  then?.(own);
}

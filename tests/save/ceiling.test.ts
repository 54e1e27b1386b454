import { expect, test } from 'vitest';
import { loadGame } from '../../src';
import { MAX_AMOUNT } from '../../src/data/ruler/growth';
import { busyRealm } from '../support/games';

type Holder = Record<string, unknown>;

const game = busyRealm().carrying(3).start();
game.advance(500);
const SAVE = game.save();

function* numbersIn(holder: Holder): Generator<[Holder, string]> {
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value === 'number') yield [holder, key];
    else if (typeof value === 'object' && value) yield* numbersIn(value as Holder);
  }
}

function loads(save: Holder): boolean {
  try {
    return Boolean(loadGame(JSON.stringify(save)));
  } catch {
    return false;
  }
}

function expectToPlayOnAndSave(save: Holder): void {
  const loaded = loadGame(JSON.stringify(save));
  for (let step = 0; step < 6; step++) {
    loaded.dispatch(loaded.actions()[0]);
    loaded.advance(200);
  }
  expect(loadGame(loaded.save()).hash()).toBe(loaded.hash());
}

test.each(['playerInfo', 'ruler', 'realm', 'story', 'road', 'fleet'])(
  'a save with every number of its %s as large as will load plays on, and writes one that loads',
  (section) => {
    const save = JSON.parse(SAVE);
    for (const [holder, key] of numbersIn(save[section])) {
      const old = holder[key];
      holder[key] = MAX_AMOUNT;
      if (!loads(save)) holder[key] = old;
    }
    expect(JSON.stringify(save)).toContain(String(MAX_AMOUNT));
    expectToPlayOnAndSave(save);
  },
);

test('so does one whose three roads have each paid the largest amount, and carried that many souls', () => {
  const save = JSON.parse(SAVE);
  for (const { coins, spawned, delivered } of save.fleet.accounts) {
    delivered.total += MAX_AMOUNT - spawned.total;
    coins.total = spawned.total = MAX_AMOUNT;
  }
  expectToPlayOnAndSave(save);
});

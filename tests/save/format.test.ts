import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzzReaders } from '../../bench/soak/fuzz';
import { loadGame } from '../../src';
import { LEDGER } from '../../src/data/ledger';
import { LOG_LENGTH } from '../../src/data/road/numbers';
import { MAX_AMOUNT } from '../../src/data/ruler/growth';
import { gain } from '../../src/systems/ruler/purses';
import { busyRealm, DESIGN_SAMPLE } from '../support/games';
import { meet, scenario } from '../support/scenario';

describe('the design’s sample', () => {
  const sample = JSON.parse(DESIGN_SAMPLE);
  const saved = JSON.parse(loadGame(DESIGN_SAMPLE).save());

  test('keeps its name, level, money, skills and items', () => {
    const { name, level, exp, currency, skills, inventory } = sample.playerInfo;
    expect(saved.playerInfo).toMatchObject({ name, level, exp, currency, skills, inventory });
    expect(saved.playerInfo.attributes.luck).toBe(sample.playerInfo.attributes.luck);
  });

  test('keeps its buildings, quests and settings', () => {
    expect(saved.buildings).toMatchObject({ yanwangHall: { level: 3 }, naiheBridge: { level: 2 } });
    expect(saved.quests.main).toMatchObject({ currentMission: '魂魄归位', progress: 8, target: 10 });
    expect(saved.quests.daily).toContainEqual(
      expect.objectContaining({ id: 'daily_transport_5', progress: 3 }),
    );
    expect(saved.quests.achievements).toContainEqual(expect.objectContaining(sample.quests.achievements[0]));
    expect(saved.settings).toEqual(sample.settings);
  });

  test('is owed no time away', () => {
    expect(saved.timestamps).toMatchObject({ lastSave: null, totalPlayTime: 7_200_000 });
  });
});

test('a loaded game goes on exactly as the unsaved one would, whatever phase it was saved in', () => {
  const step = fc.record({ pick: fc.nat(2), ticks: fc.nat(150) });
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 30 }), (steps) => {
      const unsaved = busyRealm().start();
      let loaded = loadGame(unsaved.save());
      for (const { pick, ticks } of steps) {
        const command = unsaved.actions().at(pick) ?? unsaved.actions()[0];
        expect(loaded.dispatch(command)).toEqual(unsaved.dispatch(command));
        expect(loaded.advance(ticks)).toEqual(unsaved.advance(ticks));
        loaded = loadGame(loaded.save());
      }
      expect(loaded.hash()).toBe(unsaved.hash());
    }),
    { seed: 6, numRuns: 3 },
  );
});

test.each([NaN, 1.5, -1, 2 ** 53, Infinity])('a purse of %d is never written', (coins) => {
  const game = scenario().start();
  game.world.ruler.coins = coins;
  expect(() => game.save()).toThrow(/playerInfo\.currency\.coins/);
});

test('the save stops growing: its log and its ledger are bounded', () => {
  const game = scenario().carrying(3).start();
  for (let page = 0; page < LEDGER.pages + 10; page++) {
    meet(game.world, 'honestFind');
    gain(game.world, 'coins', 1, 'shop');
    game.world.tick += LEDGER.pageTicks;
  }
  expect([game.world.road.log.length, game.world.ledger.length]).toEqual([LOG_LENGTH, LEDGER.pages]);
});

test('a mutated save or code is refused cleanly, or is a game that can be played', () => {
  const { refused, played, faults } = fuzzReaders({ seed: 1, cases: 120 });
  expect(faults).toEqual([]);
  expect(Math.min(refused, played)).toBeGreaterThan(20);
});

test('a count that is already the largest amount stops there, and the game still saves', () => {
  const edited = JSON.parse(busyRealm().start().save());
  edited.realm.nextDeal = edited.fleet.turns.total = MAX_AMOUNT;
  const game = loadGame(JSON.stringify(edited));
  expect(game.dispatch({ type: 'buy', item: 'nether_tea', count: 1 }).ok).toBe(true);
  game.advance(500);
  const saved = JSON.parse(loadGame(game.save()).save());
  expect([saved.realm.nextDeal, saved.fleet.turns.total]).toEqual([MAX_AMOUNT, MAX_AMOUNT]);
});

import { expect, test } from 'vitest';
import { gain } from '../../src/data/effects';
import type { RouteId } from '../../src/data/ids';
import { TRAVELLERS } from '../../src/data/road/travellers';
import type { Trigger } from '../../src/data/road/triggers';
import { TICKS_PER_HOUR } from '../../src/data/time';
import type { Command } from '../../src/game/commands';
import { ATTACK, cleanBlows, GUARD, LAND, only, ROLL } from '../support/outcomes';
import { contentWith, scenario } from '../support/scenario';

const FOUND = [{ type: 'loot', coins: 7 }] as const;

/** How often a trigger fires while the ruler plays these commands. */
function firings(
  trigger: Omit<Trigger, 'effects'>,
  arrange: (road: ReturnType<typeof scenario>) => unknown,
  ...commands: Command[]
) {
  const road = scenario({}, contentWith({ triggers: [{ ...trigger, effects: FOUND } as Trigger] }))
    .seasoned()
    .carrying(3);
  arrange(road);
  return only(road.start().play(...commands), 'looted').filter(({ coins }) => coins === 7).length;
}

test('a roll fires the triggers for its face', () => {
  const onFour = (face: number) =>
    firings({ on: 'roll', face: 4 } as Trigger, (road) => road.rolling(face), ROLL);
  expect([onFour(4), onFour(3)]).toEqual([1, 0]);
});

test('a nudge fires the triggers for its direction, and landing as rolled is no nudge', () => {
  const onLong = (nudge: -1 | 0 | 1) =>
    firings({ on: 'nudge', by: 1 } as Trigger, (road) => road.tiles().rolling(3), ROLL, {
      type: 'land',
      nudge,
    });
  expect([onLong(1), onLong(0), onLong(-1)]).toEqual([1, 0, 0]);
});

test('a roll passes every tile but the one that it lands on', () => {
  const overTraps = (on: Trigger['on']) =>
    firings(
      { on, tile: 'trap' } as Trigger,
      (road) => road.tiles({ 1: 'trap', 3: 'trap', 5: 'trap', 6: 'trap' }).rolling(5),
      ROLL,
      LAND,
    );
  expect([overTraps('pass'), overTraps('land')]).toEqual([2, 1]);
});

test('a blow fires them unless it is guarded', () => {
  const onSmash = (answer: Command) =>
    firings(
      { on: 'blow', act: 'smash' } as Trigger,
      (road) => road.level(19).facing('yaksha', { intent: 'smash', health: 9999 }).edit(cleanBlows),
      answer,
    );
  expect([onSmash(ATTACK), onSmash(GUARD)]).toEqual([1, 0]);
});

test('a delivery fires those for its route', () => {
  const on = (route: RouteId) =>
    firings(
      { on: 'deliver', route } as Trigger,
      (road) => road.tiles().at(29, 'wild').rolling(1),
      ROLL,
      LAND,
      { type: 'judge', verdict: 'good' },
    );
  expect([on('yellowSprings'), on('lostForest')]).toEqual([1, 0]);
});

test('a trigger that is written once also pays the fleet', () => {
  const [plain, tipped] = [0, 1000].map((coins) => {
    const content = contentWith({ triggers: [{ on: 'deliver', effects: [gain('coins', coins)] }] });
    const game = scenario({}, content).couriers(5).start();
    game.advance(4 * TICKS_PER_HOUR);
    return game.world.fleet;
  });
  const [{ delivered, coins }] = tipped.accounts;
  const aTip = 1000 * TRAVELLERS.courier.lootShare * tipped.briefing.fee;
  expect(delivered.total).toBeGreaterThan(5);
  expect((coins.total - plain.accounts[0].coins.total) / aTip).toBeCloseTo(
    tipped.stations.bridge.passed.total,
    0,
  );
});

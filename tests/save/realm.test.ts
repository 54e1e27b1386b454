import { expect, test } from 'vitest';
import { openSession } from '../../src/game';
import { build, established, hours } from '../systems/realm/support';

function busyRealm() {
  const game = established().built('mint', 3).built('forge').holding('soul_chain').start();
  game.play(
    build('mint', 4),
    { type: 'specialise', specialisation: 'privateMint' },
    { type: 'craft', recipe: 'peach_sword' },
    { type: 'craft', recipe: 'hemp_robe' },
    { type: 'consign', item: 'soul_chain', opening: 100 },
  );
  game.advance(hours(1.5));
  game.play({ type: 'collect', building: 'mint' });
  return game;
}

test('cooldowns, stores, queues and lots go on after a reload as they would have', () => {
  const game = busyRealm();
  const copy = openSession(game.save());
  expect(copy.advance(hours(40))).toEqual(game.advance(hours(40)));
  expect(copy.hash()).toBe(game.hash());
});

test('a building is saved under the original field names, with real dates', () => {
  const game = busyRealm();
  game.meta.timestamps.lastSave = '2026-01-05T12:00:00.000Z';
  expect(JSON.parse(game.save()).buildings).toMatchObject({
    mint: { level: 4, upgradeTime: '2026-01-05T11:58:30.000Z', lastCollect: '2026-01-05T12:00:00.000Z' },
    forge: { level: 1, upgradeTime: null, lastCollect: null },
  });
});

test.each([
  ['level', { level: 6 }],
  ['specialisation', { level: 3, specialisation: 'edges' }],
  ['specialisation', { level: 2, specialisation: 'openDoors' }],
  ['dueAt', { level: 1, dueAt: 5 }],
  ['queue', { level: 1, queue: [{ id: 1, recipe: 'pill_mend' }] }],
  ['shelf', { level: 1, shelf: ['pill_mend'] }],
])('a gate whose %s cannot be is refused by name', (field, ghostGate) => {
  const save = JSON.parse(busyRealm().save());
  save.buildings.ghostGate = ghostGate;
  expect(() => openSession(JSON.stringify(save))).toThrow(`buildings.ghostGate.${field}`);
});

test('a save with more lots than the house takes is refused by name', () => {
  const save = JSON.parse(busyRealm().save());
  save.realm.lots = Array(4).fill(save.realm.lots.at(-1));
  expect(() => openSession(JSON.stringify(save))).toThrow('realm.lots');
});

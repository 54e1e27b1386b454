import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HIRING } from '../../src/data/fleet/couriers';
import { openSession, type Session } from '../../src/game';
import { pack, unpack } from '../../src/save/packing';
import { HOUR, realm } from './support';

const SHARES = { yellowSprings: 50, lostForest: 25, rebirthRoad: 25 };
const busy = (seed: number) =>
  realm({
    seed,
    couriers: 150,
    gate: 2,
    bridge: 2,
    river: 1,
    orders: { shares: SHARES, priority: 'rebirthRoad', reserve: 10 },
  })
    .coins(1e6)
    .start();

test('a loaded fleet goes on exactly as the unsaved one, however the ticks are split', () => {
  const steps = fc.array(fc.record({ ticks: fc.nat(HOUR), hires: fc.boolean() }), {
    minLength: 2,
    maxLength: 5,
  });
  fc.assert(
    fc.property(fc.nat(), steps, (seed, story) => {
      const unsaved = busy(seed);
      let loaded: Session = busy(seed);
      for (const { ticks, hires } of story) {
        unsaved.advance(ticks);
        loaded.advance(ticks >> 1);
        loaded = openSession(loaded.save());
        loaded.advance(ticks - (ticks >> 1));
        for (const game of [unsaved, loaded])
          game.dispatch(hires ? { type: 'hire', count: 30 } : game.actions()[0]);
      }
      expect(loaded.hash()).toBe(unsaved.hash());
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('ten thousand couriers take under 300 KB', () => {
  const game = realm({ couriers: HIRING.most, orders: { shares: SHARES } }).start();
  game.advance(2 * HOUR);
  expect(game.save().length).toBeLessThan(300_000);
  expect(openSession(game.save()).hash()).toBe(game.hash());
});

test('queues go on working when their ticket numbers wrap around', () => {
  const [fresh, worn] = [0, 2 ** 31 - 20].map((number) => {
    const game = busy(1);
    for (const { ordinary, express } of Object.values(game.world.fleet.stations)) {
      ordinary.issued = ordinary.called = express.issued = express.called = number;
    }
    game.advance(2 * HOUR);
    return openSession(game.save()).look((world) => world.fleet.accounts);
  });
  expect(worn).toEqual(fresh);
});

test('a packed column unpacks to itself at any width', () => {
  fc.assert(
    fc.property(fc.int32Array(), fc.nat(31), (whole, dropped) => {
      const values = whole.map((value) => value >>> dropped);
      expect(unpack(pack(values), values.length)).toEqual(values);
    }),
    { seed: 4 },
  );
});

test('a column is written low bits first, as every release has written it', () => {
  expect(pack(Int32Array.of(5, 900, 77, 3))).toEqual({ bits: 10, data: 'FAh3EDA' });
});

test('a column survives the spaces that a chat app adds', () => {
  const values = Int32Array.of(5, 900, 77, 3);
  const { bits, data } = pack(values);
  expect(unpack({ bits, data: `${data.slice(0, 3)}\n ${data.slice(3)}` }, 4)).toEqual(values);
});

type Saved = ReturnType<typeof JSON.parse>;
const all = (value: number) => pack(new Int32Array(150).fill(value));

test.each<[string, (fleet: Saved) => unknown]>([
  ['fleet.couriers', (fleet) => (fleet.couriers = 1e9)],
  ['fleet.columns.enemies', (fleet) => fleet.couriers++],
  ['fleet.columns.phase', (fleet) => Object.assign(fleet.columns.phase, all(9))],
  ['fleet.columns.place', (fleet) => (fleet.columns.place = all(41))],
  ['fleet.columns.place', (fleet) => (fleet.columns.place.data = `魂${fleet.columns.place.data.slice(1)}`)],
  ['fleet.columns.round', (fleet) => (fleet.columns.round = all(2))],
  ['fleet.enemies.sheet', (fleet) => (fleet.columns.enemies = all(3))],
  ['fleet.enemies.sheet.names.0.kind', (fleet) => (fleet.enemies.sheet.names[0].kind = 'dragon')],
  ['fleet.columns.ticket', (fleet) => (fleet.columns.ticket = all(1e6))],
  ['fleet.stations', (fleet) => (fleet.stations.bridge.ordinary.issued += 1)],
  ['fleet.mustered', (fleet) => (fleet.mustered = 151)],
  ['fleet.orders.shares', (fleet) => (fleet.orders.shares.lostForest = 90)],
  ['fleet.accounts', (fleet) => fleet.accounts[0].lost.total++],
])('a save with a damaged %s is refused, and the field is named', (field, damage) => {
  const game = busy(1);
  game.advance(2 * HOUR);
  const saved = JSON.parse(game.save());
  damage(saved.fleet);
  expect(() => openSession(JSON.stringify(saved))).toThrow(`${field} is wrong`);
});

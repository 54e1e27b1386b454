import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src';
import { GHOST_IDS } from '../../src/data/ids';
import { ENEMIES } from '../../src/data/road/enemies';
import { PHASE } from '../../src/data/road/travellers';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { PHASES } from '../../src/ecs/road/state';
import { readDailyCode } from '../../src/game/daily/code';
import { courierView } from '../../src/game/fleet/courier';
import { fightView } from '../../src/game/road/views/fight';
import { receiptView } from '../../src/game/road/views/judgement';
import { runView } from '../../src/game/road/views/run';
import { openSession } from '../../src/game/session';
import { pack, unpack } from '../../src/save/packing';
import { SAVE_VERSION } from '../../src/save/save';
import { soulCount } from '../../src/systems/fleet/census';

/** Release 1.0 wrote one in each phase of a run, with a thousand couriers on all three roads. */
const stored = (phase: string) =>
  gunzipSync(readFileSync(`tests/fixtures/saves/version-1-phases/${phase}.json.gz`)).toString();

describe.each(PHASES)('a save of version 1 in the %s phase', (phase) => {
  const text = stored(phase);
  const old = JSON.parse(text);

  test('keeps everything but the couriers as it was, field for field', () => {
    const { fleet, quests, ...rest } = old;
    const { columns, terms, ...books } = fleet;
    expect([columns, quests]).not.toContain(undefined);
    // A descent is now six tiles longer at its start, and whether its warden has been met is that warden's phase.
    if (rest.road.run?.depth) {
      for (const placed of [rest.road.run, ...rest.road.tiles]) placed.place += 6;
      rest.road.tiles.unshift(...Array(6).fill({ kind: 'plain' }));
    }
    delete rest.road.run?.bossMet;
    expect(JSON.parse(loadGame(text).save())).toMatchObject({
      ...rest,
      version: SAVE_VERSION,
      fleet: { ...books, briefing: terms },
    });
  });

  test('keeps each courier where it was, in its queue or in its fight', () => {
    const game = openSession(text);
    const column = (name: string) => [...unpack(old.fleet.columns[name], old.fleet.couriers)!];
    const now = column('phase').map((_, seat) => game.look(courierView, seat)!);
    expect(now.map((each) => PHASE[each.phase])).toEqual(column('phase'));
    expect(now.map(({ spot }) => spot.place)).toEqual(column('tile').map((tile) => tile & 63));
    for (const name of ['cargo', 'health', 'stamina'] as const)
      expect(now.map((each) => each[name])).toEqual(column(name));

    const [foe, foeHealth] = [column('foe'), column('foeHealth')];
    const fights = now.map((each, seat) =>
      each.phase === 'fighting'
        ? [{ name: ENEMIES[GHOST_IDS[foe[seat]]].name, health: foeHealth[seat] }]
        : [],
    );
    expect(now.map(({ enemies }) => enemies)).toEqual(fights);
    expect(fights.flat().length).toBeGreaterThan(100);
    expect(Math.max(...now.map(({ ahead }) => ahead))).toBeGreaterThan(50);
  });

  test('plays on, to a receipt and to more deliveries, and loses count of no soul', () => {
    const game = openSession(text);
    const before = game.look(soulCount);
    expect(game.view().phase).toBe(phase);
    do expect(game.dispatch(game.actions()[0]).ok).toBe(true);
    while (game.view().phase !== 'receipt');
    game.advance(2 * TICKS_PER_HOUR);
    const { spawned, delivered, lost, inTransit } = game.look(soulCount);
    expect(delivered).toBeGreaterThan(before.delivered + 500);
    expect(spawned).toBe(delivered + lost + inTransit);
    expect(openSession(game.save()).hash()).toBe(game.hash());
  });
});

test.each([
  ['tile', 31],
  ['stance', 200],
  ['foe', 16],
])('one with a damaged %s column is refused, and the column is named', (name, value) => {
  const old = JSON.parse(stored('roll'));
  old.fleet.columns[name] = pack(new Int32Array(old.fleet.couriers).fill(value));
  expect(() => loadGame(JSON.stringify(old))).toThrow(`fleet.columns.${name} is wrong`);
});

test('a daily code of release 1.0 still shows its date and score', () => {
  expect(readDailyCode('UW1-20261227-993-0-9S9')).toMatchObject({ date: '2026-12-27', score: 993 });
});

test.each(['descent', 'warden'])(
  'a save of version 1 at a floor’s %s goes on as near its end, with all that it carried',
  (moment) => {
    const { run, souls, enemies } = JSON.parse(stored(moment)).road;
    const game = openSession(stored(moment));
    const { spot, length, health, loot, cargo, depth } = game.look(runView)!;
    expect([depth, length - spot.place, health, loot]).toEqual([
      run.depth,
      14 - run.place,
      run.health,
      run.loot,
    ]);
    expect(cargo).toHaveLength(souls.filter(({ lost }: { lost: boolean }) => !lost).length);
    expect(game.look(fightView)?.enemies.map((enemy) => enemy.health) ?? []).toEqual(
      enemies.map((enemy: { health: number }) => enemy.health),
    );
    while (game.view().phase !== 'receipt') game.dispatch(game.actions()[0]);
    expect(game.look(receiptView)!.outcome).toBe('delivered');
  },
);

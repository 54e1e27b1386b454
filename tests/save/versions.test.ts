import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../src';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { SAVE_VERSION } from '../../src/save/save';

const VERSIONS = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);

test.each(VERSIONS)('a stored save of version %d keeps its game, which plays on', (version) => {
  const text = readFileSync(`tests/fixtures/saves/version-${version}.json`, 'utf8');
  const { playerInfo, clock, fleet, buildings } = JSON.parse(text);
  const game = loadGame(text);
  expect(game.view()).toMatchObject({
    name: playerInfo.name,
    level: playerInfo.level,
    coins: playerInfo.currency.coins,
    tick: clock.tick,
    couriers: fleet.couriers,
    hall: buildings.yanwangHall.level,
    phase: 'fight',
  });

  game.advance(TICKS_PER_HOUR);
  expect(game.view().coins).toBeGreaterThan(playerInfo.currency.coins);
  while (game.view().phase !== 'receipt') expect(game.dispatch(game.actions()[0]).ok).toBe(true);
  expect(JSON.parse(game.save()).version).toBe(SAVE_VERSION);
});

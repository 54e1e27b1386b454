import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as entryPoint from '../../src/game';
import { readSave } from '../../src/save/read';
import { sessionOf } from '../../src/game/session';
import { gunzipSync } from 'node:zlib';

const FOLDER = 'tests/fixtures/saves/version-1-phases';

/** Those that need nothing but the world. */
const VIEWS = Object.entries(entryPoint).filter(
  ([name, view]) =>
    /View$|^(worldPicture|summary|realmMap|priceList|takings|fleetCounts)$/.test(name) &&
    (view as () => unknown).length === 1,
) as [string, entryPoint.View<unknown>][];

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

test.each(readdirSync(FOLDER))('in %s, no view changes the game or hands out a part of its state', (file) => {
  const { world } = readSave(gunzipSync(readFileSync(`${FOLDER}/${file}`)).toString());
  const game = sessionOf(world);
  const { ruler, road, realm, fleet, story, ledger } = world;
  const [hash, state] = [game.hash(), objectsIn({ ruler, road, realm, fleet, story, ledger })];
  expect(VIEWS.length).toBeGreaterThan(30);
  const leaking = VIEWS.filter(([, view]) => [...objectsIn(game.look(view))].some((part) => state.has(part)));
  expect(leaking.map(([name]) => name)).toEqual([]);
  expect(game.hash()).toBe(hash);
});

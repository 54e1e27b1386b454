import { setFlagsFromString } from 'node:v8';
import { runInThisContext } from 'node:vm';
import { addComponent, getEntityComponents, hasComponent, query, removeComponent } from 'bitecs';
import { expect, test } from 'vitest';
import { spawnWith } from '../../src/ecs/travel/components';
import { spawnCrowd } from '../../src/ecs/travel/crowd';
import { newWorld } from '../../src/game/newWorld';
import { BASE_STATS } from '../../src/rules/stats';

test('to bitECS a crowd is the same as entities spawned one by one, but that its components are fixed', () => {
  const world = newWorld({ name: '孟婆', seed: 1 });
  const { Traveller, Fighter, Enemy, Courier, Ruler } = world.components;
  const early = query(world, [Fighter, Courier]);
  const spawned = [spawnWith(world, Fighter, Courier)];
  spawnCrowd(world, 600, [Fighter, Courier], (entity) => spawned.push(entity));

  expect([...early]).toEqual(spawned);
  expect([...query(world, [Courier])]).toEqual(spawned);
  expect(query(world, [Traveller, Courier])).toHaveLength(0);
  const last = spawned.at(-1)!;
  expect(getEntityComponents(world, last)).toEqual(getEntityComponents(world, spawned[0]));
  expect([Fighter, Enemy].map((each) => hasComponent(world, last, each))).toEqual([true, false]);
  expect(Fighter.health.length).toBeGreaterThan(last);
  expect(() => addComponent(world, last, Ruler)).toThrow('use a column');
  expect(() => removeComponent(world, last, Fighter)).toThrow('use a column');
});

test('V8 never turns the world, or a part of it that each turn reads, into a hash table', () => {
  setFlagsFromString('--allow-natives-syntax');
  const hasFields = runInThisContext('(object) => %HasFastProperties(object)') as (object: object) => boolean;
  const world = newWorld({ name: '孟婆', seed: 1 });
  const { components, fleet, parties } = world;
  const parts = { world, components, fleet, ...components, party: parties.fleet, stats: BASE_STATS };
  expect(
    Object.entries(parts)
      .filter(([, part]) => !hasFields(part))
      .map(([name]) => name),
  ).toEqual([]);
});

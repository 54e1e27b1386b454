import { expect, test } from 'vitest';
import { GEAR } from '../../../src/data/ruler/gear';
import { CAPS, INVENTORY_SLOTS, SEALS, SEALS_PER_COLOUR, VIGOR_PILL } from '../../../src/data/ruler/growth';
import { giveItem } from '../../../src/systems/ruler/inventory';
import { gain } from '../../../src/systems/ruler/purses';
import { statOf } from '../../../src/systems/stats';
import { gained, refused } from '../../support/outcomes';
import { scenario, setHealth } from '../../support/scenario';

const RED_SEAL = { type: 'takeSeal', colour: 'red' } as const;

test('a new ruler has the starting attributes, 1000 coins and no building', () => {
  const { world, view } = scenario().start();
  expect(view()).toMatchObject({ level: 1, coins: 1000, stamina: 100, hall: 0 });
  expect([
    statOf(world, 'attack'),
    statOf(world, 'defense'),
    statOf(world, 'luck'),
    world.ruler.soulPower,
  ]).toEqual([10, 5, 1, 50]);
});

test('experience buys several levels at once, and what is left over stays', () => {
  const { world } = scenario().start();
  gain(world, 'exp', 1000 + 2000 + 50, 'quests');
  expect(world.ruler).toMatchObject({ level: 3, exp: 50 });
  expect(statOf(world, 'attack')).toBe(20);
});

test('levels end at 100, with a title for every twenty', () => {
  const { world } = scenario().start();
  gain(world, 'exp', 1e9, 'quests');
  expect([world.ruler.level, world.ruler.exp, world.ruler.titles.length]).toEqual([100, 0, 5]);
});

test('only a title that was earned can be worn', () => {
  const game = scenario()
    .edit((world) => gain(world, 'exp', 1e6, 'quests'))
    .start();
  expect(refused(game, { type: 'wearTitle', title: 'emperor' })).toBe('titleUnearned');
  game.play({ type: 'wearTitle', title: 'patrol' });
  expect(game.world.ruler.title).toBe('patrol');
});

test.each(['soulPower', 'prestige', 'yinde', 'yezhang', 'karma'] as const)(
  '%s stays between none and its maximum',
  (purse) => {
    const { world } = scenario().start();
    gain(world, purse, 1e9, 'quests');
    expect(world.ruler[purse]).toBe(CAPS[purse]);
    gain(world, purse, -1e9, 'quests');
    expect(world.ruler[purse]).toBe(0);
  },
);

test('luck from levels and deeds together stops at 20', () => {
  expect(statOf(scenario().level(100).ruler({ luck: 19 }).start().world, 'luck')).toBe(20);
});

test('a seal comes every five levels, and seals of a colour multiply', () => {
  const game = scenario().level(14).start();
  game.play(RED_SEAL, RED_SEAL);
  expect(refused(game, RED_SEAL)).toBe('noSealDue');
  expect(statOf(game.world, 'damage')).toBeCloseTo(SEALS.red.each[0].times! ** 2, 12);
});

test('a colour holds eight seals at most', () => {
  const game = scenario().level(100).start();
  game.play(...Array(SEALS_PER_COLOUR).fill(RED_SEAL));
  expect(refused(game, RED_SEAL)).toBe('sealsFull');
  expect(refused(game, { type: 'takeSeal', colour: 'gold' })).toBeUndefined();
});

test('gear adds on top of the maximum that levels give', () => {
  const { world } = scenario().level(100).wearing('ghost_claws').start();
  expect(statOf(world, 'attack')).toBe(500 + GEAR.ghost_claws.modifiers[0].add!);
});

test('putting gear on sends the old piece to the inventory', () => {
  const game = scenario().wearing('peach_sword').holding('ghost_claws').start();
  game.play({ type: 'equip', gear: 'ghost_claws' });
  expect([game.world.ruler.gear.weapon, game.world.ruler.items.peach_sword]).toEqual(['ghost_claws', 1]);
  game.play({ type: 'unequip', slot: 'weapon' });
  expect(statOf(game.world, 'attack')).toBe(10);
  expect(refused(game, { type: 'unequip', slot: 'weapon' })).toBe('unchanged');
});

test('gear must be owned, and cannot be changed in a fight', () => {
  const equip = { type: 'equip', gear: 'peach_sword' } as const;
  expect(refused(scenario().start(), equip)).toBe('short');
  expect(refused(scenario().holding('peach_sword').facing('yaksha').start(), equip)).toBe('notInFight');
});

test('a reward that meets a full inventory is kept, and moves in when there is room', () => {
  const game = scenario()
    .ruler({ items: { peach_sword: INVENTORY_SLOTS } })
    .edit((world) => giveItem(world, 'ghost_iron', 5))
    .start();
  expect(game.world.ruler.held).toEqual({ ghost_iron: 5 });
  game.play({ type: 'equip', gear: 'peach_sword' });
  expect([game.world.ruler.held, game.world.ruler.items.ghost_iron]).toEqual([{}, 5]);
  expect(refused(game, { type: 'unequip', slot: 'weapon' })).toBe('inventoryFull');
});

test('vigour pills raise full stamina for good, up to their limit', () => {
  const game = scenario()
    .holding('pill_vigor', VIGOR_PILL.most + 1)
    .start();
  while (game.dispatch({ type: 'use', item: 'pill_vigor' }).ok);
  expect(statOf(game.world, 'maxStamina')).toBe(100 + VIGOR_PILL.most * VIGOR_PILL.stamina);
});

test('river water restores soul power, and a pill is only for the hurt', () => {
  const game = scenario().holding('river_water').holding('pill_mend').at(3).start();
  expect(gained(game.play({ type: 'use', item: 'river_water' }), 'soulPower')).toBeGreaterThan(0);
  expect(refused(game, { type: 'use', item: 'pill_mend' })).toBe('notUsable');
  setHealth(game.world, 10);
  expect(gained(game.play({ type: 'use', item: 'pill_mend' }), 'health')).toBeGreaterThan(0);
});

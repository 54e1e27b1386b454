import { expect, test } from 'vitest';
import { TRAIT_RULES } from '../../../src/data/road/souls';
import { writeRun } from '../../../src/save/run';
import { escortOf, rulerSquare } from '../../../src/systems/road/situation';
import { LAND, only, refused, ROLL } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

const plainRoad = (stamina = 50) => scenario().carrying(3).tiles().ruler({ stamina });

test('a move costs 5 stamina, and its turn restores 10 and burns a notch', () => {
  const game = plainRoad().rolling(4).start();
  game.play(ROLL);
  expect(game.view().stamina).toBe(45);
  game.play(LAND);
  expect(game.view().stamina).toBe(55);
  expect(writeRun(game.world)).toMatchObject({ place: 4, turns: 1, phase: 'roll' });
});

test('a six offers another roll in the same turn, up to three', () => {
  const game = plainRoad().at(0, 'wild').rolling(6, 6, 6).start();
  const rolls = only(game.play(ROLL, LAND, ROLL, LAND, ROLL, LAND), 'rolled');
  expect(rolls.map((roll) => roll.again)).toEqual([true, true, false]);
  expect(writeRun(game.world)).toMatchObject({ place: 18, turns: 1, rolls: 0 });
  expect(game.view().stamina).toBe(50 - 15 + 10);
});

test('every roll of a chain lands and resolves', () => {
  const game = plainRoad().tiles({ 6: 'chest', 8: 'chest' }).rolling(6, 2).start();
  expect(only(game.play(ROLL, LAND, ROLL, LAND), 'looted')).toHaveLength(2);
});

test('a six that cannot be paid for ends the turn', () => {
  const game = plainRoad(5).rolling(6).start();
  game.play(ROLL, LAND);
  expect([escortOf(game.world).rolls, game.view().stamina]).toEqual([0, 10]);
});

test('with no stamina to move, resting is the next step and spends a turn', () => {
  const game = plainRoad(4).start();
  expect(refused(game, ROLL)).toBe('short');
  expect(game.actions()[0]).toEqual({ type: 'rest' });
  game.play({ type: 'rest' });
  expect([game.view().stamina, escortOf(game.world).turns]).toEqual([14, 1]);
});

test('resting after a six gives up the roll and burns nothing more', () => {
  const game = plainRoad().rolling(6).start();
  game.play(ROLL, LAND, { type: 'rest' });
  expect(writeRun(game.world)).toMatchObject({ turns: 1, rolls: 0 });
});

test('there is no resting between runs, and stamina carries over', () => {
  const game = plainRoad(20).at(29, 'wild').rolling(1).start();
  game.playUntil('contract');
  expect(refused(game, { type: 'rest' })).toBe('wrongPhase');
  game.playUntil('roll');
  expect(game.view().stamina).toBe(25);
});

test('tea restores 30 stamina, never past full', () => {
  const game = plainRoad(60).holding('nether_tea', 3).start();
  const drink = { type: 'use', item: 'nether_tea' } as const;
  game.play(drink);
  expect(game.view().stamina).toBe(90);
  game.play(drink);
  expect(game.view().stamina).toBe(100);
  expect(refused(game, drink)).toBe('notUsable');
});

test('the Fated Die rolls the face named, and its six offers another roll', () => {
  const game = plainRoad().holding('dice_fixed').start();
  expect(refused(game, { type: 'roll', die: 'dice_fixed' })).toBe('faceNeeded');
  const events = game.play({ type: 'roll', die: 'dice_fixed', face: 6 }, LAND);
  expect(only(events, 'rolled')).toMatchObject([{ face: 6, again: true }]);
  expect(refused(game, { type: 'roll', die: 'dice_fixed', face: 6 })).toBe('short');
});

test('no face can be named without the Fated Die', () => {
  expect(refused(plainRoad().start(), { type: 'roll', face: 6 })).toBe('faceUnwanted');
});

test('the Swift Die adds two pips, and a six made that way offers nothing', () => {
  const game = plainRoad().holding('dice_swift').rolling(4).start();
  const events = game.play({ type: 'roll', die: 'dice_swift' });
  expect(only(events, 'rolled')).toMatchObject([{ face: 4, pips: 6, again: false }]);
  expect(game.world.ruler.items.dice_swift).toBeUndefined();
});

test.each([-1, 1] as const)('a nudge of %i costs 10 stamina', (nudge) => {
  const game = plainRoad().rolling(3).start();
  game.play(ROLL, { type: 'land', nudge });
  expect([rulerSquare(game.world).place, game.view().stamina]).toEqual([3 + nudge, 45]);
});

test('a one cannot be shortened, nor a nudge made without the stamina', () => {
  const game = plainRoad(14).rolling(1).start();
  game.play(ROLL);
  expect(refused(game, { type: 'land', nudge: -1 })).toBe('tooShort');
  expect(refused(game, { type: 'land', nudge: 1 })).toBe('short');
});

test('a burdened soul makes nudging dear', () => {
  const game = plainRoad().carrying(['sinful']).rolling(3).start();
  game.play(ROLL, { type: 'land', nudge: 1 });
  expect(game.view().stamina).toBe(55 - 10 * TRAIT_RULES.sinfulNudge);
});

test('only the tile landed on acts', () => {
  const game = plainRoad().tiles({ 1: 'fight', 2: 'trap', 3: 'chest' }).rolling(4).start();
  expect(only(game.play(ROLL, LAND), 'landed')).toMatchObject([{ kind: 'plain' }]);
  expect(writeRun(game.world)).toMatchObject({ phase: 'roll', loot: 0 });
});

test('overshooting arrives', () => {
  const game = plainRoad().at(29, 'wild').rolling(5).start();
  game.play(ROLL, LAND);
  expect(writeRun(game.world)).toMatchObject({ place: 30, phase: 'judge' });
});

test('slow incense wins back a turn', () => {
  const game = plainRoad().holding('incense_stick').rolling(1, 1).start();
  game.play(ROLL, LAND, ROLL, LAND, { type: 'use', item: 'incense_stick' });
  expect(escortOf(game.world).turns).toBe(1);
});

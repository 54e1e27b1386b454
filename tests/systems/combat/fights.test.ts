import { expect, test } from 'vitest';
import type { EnemyId } from '../../../src/data/ids';
import { DROPS } from '../../../src/data/road/drops';
import type { Intent } from '../../../src/data/road/enemies';
import { COMBAT, PAY } from '../../../src/data/road/numbers';
import { ROUTES } from '../../../src/data/road/routes';
import { enemiesOf, intentOf, sheetOf } from '../../../src/ecs/travel/enemies';
import { rulerOf } from '../../../src/ecs/travel/party';
import type { GameEvent } from '../../../src/game';
import { applyEffects } from '../../../src/systems/effects';
import { escortOf } from '../../../src/systems/road/situation';
import { addLoot } from '../../../src/systems/travel/vitals';
import {
  ATTACK,
  chanceHits,
  chanceMisses,
  cleanBlows,
  gained,
  GUARD,
  only,
  refused,
} from '../../support/outcomes';
import { scenario, setHealth } from '../../support/scenario';

/** Level 19 has an attack of exactly 100. */
const escort = () => scenario().level(19).seasoned().carrying(3);
const duel = (kind: EnemyId, intent: Intent, health = 9999) =>
  escort().facing(kind, { intent, health }).edit(cleanBlows);
const dealt = (events: GameEvent[]) => only(events, 'struck').map((blow) => blow.damage);
const taken = (events: GameEvent[]) => only(events, 'enemyActed').at(-1)!.damage;
const RELEASE = { type: 'release' } as const;

test('a hit deals the attack, a critical half as much again, and a graze half', () => {
  const blows = [cleanBlows, chanceHits, chanceMisses].map((luck) =>
    duel('yaksha', 'strike').edit(luck).start().play(ATTACK),
  );
  expect(blows.flatMap(dealt)).toEqual([100, 150, 50]);
});

test('the player acts first, and a kill gives ten experience a level and loot', () => {
  const game = duel('yaksha', 'strike', 1).start();
  const level = sheetOf(game.world, enemiesOf(game.world)[0]).level;
  const events = game.play(ATTACK);
  expect(only(events, 'enemyActed')).toEqual([]);
  expect([gained(events, 'exp', 'loot'), only(events, 'looted')[0].coins]).toEqual([10 * level, PAY.kill]);
  expect(game.view().phase).toBe('roll');
});

test('a blow can be dodged', () => {
  const events = duel('yaksha', 'strike').edit(chanceHits).start().play(GUARD);
  expect(only(events, 'enemyActed')).toMatchObject([{ result: 'dodged', damage: 0 }]);
});

test('guarding softens a blow, and makes the next hit heavier', () => {
  const game = duel('yaksha', 'strike').start();
  expect(taken(game.play(GUARD))).toBeLessThan(taken(duel('yaksha', 'strike').start().play(ATTACK)) / 2);
  expect(dealt(game.play(ATTACK))).toEqual([Math.round(100 * COMBAT.poisedPower)]);
});

test('a snatch takes a soul, unless it is guarded', () => {
  const left = [ATTACK, GUARD].map((answer) => {
    const game = duel('hungryGhost', 'snatch').start();
    game.play(answer);
    return game.cargo();
  });
  expect(left).toEqual([2, 3]);
});

test('a charge does nothing, and shows the smash that follows', () => {
  const game = duel('yaksha', 'charge').start();
  expect(taken(game.play(ATTACK))).toBe(0);
  expect(intentOf(game.world, enemiesOf(game.world)[0])).toBe('smash');
  const strike = taken(duel('yaksha', 'strike').start().play(ATTACK));
  expect(taken(game.play(ATTACK)) / strike).toBeCloseTo(COMBAT.smashPower, 0);
});

test('a shield softens the next round’s hit alone', () => {
  const events = duel('jiangshi', 'shield').start().play(ATTACK, ATTACK, ATTACK);
  expect(dealt(events)).toEqual([100, 100 * COMBAT.shieldShare, 100]);
});

test('a drain takes soul power', () => {
  const events = duel('hangedGhost', 'drain').start().play(ATTACK);
  expect(only(events, 'gained')).toContainEqual(
    expect.objectContaining({ purse: 'soulPower', amount: -COMBAT.drain }),
  );
});

test('a summons brings a helper, while there is room for one', () => {
  expect(only(duel('foxSpirit', 'summon').start().play(GUARD), 'enemySummoned')).toMatchObject([
    { enemy: { kind: 'wisp' } },
  ]);
  const crowd = escort().facing(Array(COMBAT.mostEnemies).fill('foxSpirit'), { intent: 'summon' }).start();
  expect(only(crowd.play(GUARD), 'enemySummoned')).toEqual([]);
});

test('in a group, the ghost that is named is the one hit', () => {
  const game = escort().facing(['paperMan', 'paperMan'], { health: 999 }).start();
  expect(only(game.play({ type: 'attack', target: 2 }), 'struck')).toMatchObject([{ enemy: 2 }]);
  expect(refused(game, { type: 'attack', target: 9 })).toBe('noSuchTarget');
});

test('on the Blood Road any unguarded hit costs a soul', () => {
  const lost = [ATTACK, GUARD].map((answer) => {
    const game = duel('yaksha', 'strike')
      .at(ROUTES.yellowSprings.forkAt! + 1, 'blood')
      .start();
    return only(game.play(answer), 'soulLost').length;
  });
  expect(lost).toEqual([1, 0]);
});

test('releasing a weakened ghost spends merit and gains a stray, not loot', () => {
  const game = duel('yaksha', 'strike', 1).ruler({ yinde: 100 }).start();
  const events = game.play(RELEASE);
  expect(gained(events, 'yinde', 'events')).toBeLessThan(0);
  expect([only(events, 'strayGained').length, only(events, 'looted').length]).toEqual([1, 0]);
});

test('there is no release for the strong, for a warden, or without merit', () => {
  const releasing = (kind: EnemyId, health: number, yinde: number) =>
    refused(duel(kind, 'strike', health).ruler({ yinde }).start(), RELEASE);
  expect([
    releasing('yaksha', 9999, 100),
    releasing('riftWarden', 1, 100),
    releasing('yaksha', 1, 0),
  ]).toEqual(['tooStrong', 'mustFace', 'short']);
});

test('a long fight burns incense', () => {
  const game = duel('yaksha', 'strike').start();
  expect(only(game.play(...Array(COMBAT.freeRounds).fill(GUARD)), 'incenseBurnt')).toEqual([]);
  expect(only(game.play(GUARD), 'incenseBurnt')).toHaveLength(1);
});

test('a talisman strikes every enemy, and takes the round', () => {
  const game = escort().holding('thunder_talisman').facing(['yaksha', 'yaksha'], { health: 999 }).start();
  const events = game.play({ type: 'use', item: 'thunder_talisman' });
  expect([dealt(events), only(events, 'enemyActed').length]).toEqual([[150, 150], 2]);
});

test('defeat loses the cargo and half the loot, and keeps the experience', () => {
  const game = duel('yaksha', 'strike')
    .ruler({ exp: 70 })
    .edit((world) => setHealth(world, 1))
    .edit((world) => addLoot(world, rulerOf(world), 400))
    .start();
  expect(only(game.play(ATTACK), 'runEnded')).toMatchObject([{ outcome: 'defeated', coins: 200 }]);
  expect([game.world.ruler.exp, game.view().deliveries]).toEqual([70, 1]);
  game.playUntil('roll');
  expect(escortOf(game.world).health).toBeGreaterThan(100);
});

test('a ruler’s first delivery cannot end in defeat', () => {
  const game = scenario()
    .facing('yaksha', { intent: 'smash', health: 999 })
    .edit(cleanBlows)
    .edit((world) => setHealth(world, 2))
    .start();
  game.play(ATTACK);
  expect([game.view().phase, escortOf(game.world).health]).toEqual(['fight', 1]);
});

test('bad luck ends: a rare drop comes by the pity count, which then starts again', () => {
  const { world } = scenario().start();
  const { pity } = DROPS.yellowSprings;
  const rare = Array.from({ length: 2 * pity }, (_, index) => {
    chanceMisses(world);
    applyEffects(world, [{ type: 'drop', table: 'yellowSprings' }], 'loot');
    return only(world.outbox.splice(0), 'rareDrop').map(() => index + 1);
  });
  expect(rare.flat()).toEqual([pity, 2 * pity]);
});

import { expect, test } from 'vitest';
import { ENEMY_IDS, type EnemyId, type RouteId } from '../../src/data/ids';
import { ENEMIES } from '../../src/data/road/enemies';
import { COMBAT } from '../../src/data/road/numbers';
import { ROUTES } from '../../src/data/road/routes';
import {
  blockChance,
  blowDamage,
  blowShare,
  criticalChance,
  dodgeChance,
  hitChance,
  roundBurnsIncense,
  strikePower,
} from '../../src/rules/combat';
import { builtInContent, hauntsOf } from '../../src/rules/content';
import { ENEMY_SIZES, enemyStats, pickGroup } from '../../src/rules/enemies';
import { seedStream } from '../../src/rules/random';

/** The share of evenly spread draws that gives each result. */
function spread(result: (draw: number) => number): Record<number, number> {
  const counts: Record<number, number> = {};
  for (let index = 0; index < 1000; index++) {
    const value = result((index + 0.5) / 1000);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  return counts;
}

test('the four chances of a fight', () => {
  expect(hitChance(10, 5)).toBeCloseTo(2 / 3, 12);
  expect(criticalChance(10)).toBeCloseTo(0.1, 12);
  expect(dodgeChance(20, 10)).toBeCloseTo(2 / 15, 12);
  expect(blockChance(300)).toBeCloseTo(0.16, 12);
});

test('no figure makes a chance that is not one', () => {
  expect([hitChance(0, 0), dodgeChance(0, 0), criticalChance(1e6), blockChance(1e6)]).toEqual([
    0.5, 0.1, 1, 1,
  ]);
});

test('a miss grazes for half, and only a hit can be critical', () => {
  expect(spread((draw) => strikePower(0.8, 0.1, draw))).toEqual({ 0.5: 200, 1: 720, 1.5: 80 });
});

test('a blow is tested for dodge, then for block, which halves it', () => {
  expect(spread((draw) => blowShare(0.2, 0.1, draw))).toEqual({ 0: 200, 0.5: 80, 1: 720 });
});

test('a hundred defence halves a blow', () => {
  expect([blowDamage(80, 0), blowDamage(80, 100)]).toEqual([80, 40]);
});

test('a long fight burns a turn every second round', () => {
  const rounds = [0, 1, 2, 3].map((past) => roundBurnsIncense(COMBAT.freeRounds + past));
  expect(rounds).toEqual([false, true, false, true]);
});

test.each(ENEMY_IDS)('%s grows with its level, and is weaker in a group', (kind) => {
  const [low, high] = [enemyStats(ENEMIES[kind], 5), enemyStats(ENEMIES[kind], 30)];
  for (const stat of ['health', 'attack', 'defense', 'speed'] as const)
    expect(high[stat]).toBeGreaterThan(low[stat]);
  expect(enemyStats(ENEMIES[kind], 30, ENEMY_SIZES[2]).health).toBeLessThan(high.health);
});

test('pack ghosts come with their own kind, and a loner brings company only on a dangerous road', () => {
  const groupsOn = (route: RouteId, leader: EnemyId) => {
    const groups = Array.from({ length: 2000 }, (_, seed) =>
      pickGroup(hauntsOf(builtInContent(), route), seedStream(1, seed)).map(({ id }) => id),
    );
    return new Set(groups.filter(([first]) => first === leader).map((group) => group.join()));
  };
  expect(groupsOn('yellowSprings', 'paperMan')).toEqual(
    new Set(['paperMan,paperMan', 'paperMan,paperMan,paperMan']),
  );
  expect(groupsOn('yellowSprings', 'jiangshi')).toEqual(new Set(['jiangshi']));
  expect(groupsOn('rebirthRoad', 'jiangshi')).toEqual(
    new Set(['jiangshi', ...ROUTES.rebirthRoad.ghosts.map((other) => `jiangshi,${other}`)]),
  );
});

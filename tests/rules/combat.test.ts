import { expect, test } from 'vitest';
import { ENEMY_IDS } from '../../src/data/ids';
import { COMBAT } from '../../src/data/road/numbers';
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
import { enemyFigures, memberSize, pickGroup } from '../../src/rules/enemies';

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
  const [low, high] = [enemyFigures(kind, 5), enemyFigures(kind, 30)];
  for (const stat of ['health', 'attack', 'defense', 'speed'] as const)
    expect(high[stat]).toBeGreaterThan(low[stat]);
  expect(enemyFigures(kind, 30, memberSize(3)).health).toBeLessThan(high.health);
});

test('pack ghosts come with their own kind, and a loner brings company only on a dangerous road', () => {
  expect(pickGroup(['paperMan'], false, () => 0)).toEqual(['paperMan', 'paperMan']);
  expect(pickGroup(['paperMan'], false, () => 0.99)).toHaveLength(3);
  expect(pickGroup(['yaksha'], false, () => 0)).toEqual(['yaksha']);
  expect(pickGroup(['yaksha'], true, () => 0)).toHaveLength(2);
});

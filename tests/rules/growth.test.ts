import { expect, test } from 'vitest';
import { PAY } from '../../src/data/road/numbers';
import { GRADES } from '../../src/data/ids';
import { incenseFactor, routeWorth, sinLootFactor, soulFee } from '../../src/rules/fees';
import { attributeAt, expToNext, transportCount, transportLevel } from '../../src/rules/growth';
import { nameProblem, tidyName } from '../../src/rules/names';

const attributes = (level: number): number[] =>
  (['attack', 'defense', 'maxStamina', 'luck'] as const).map((stat) => attributeAt(stat, level));

test('attack, defence, stamina and luck grow with the level, up to their maxima', () => {
  expect(attributes(1)).toEqual([10, 5, 100, 1]);
  expect(attributes(30)).toEqual([155, 92, 390, 4]);
  expect(attributes(100)).toEqual([500, 300, 1000, 11]);
});

test('speed gains one every five levels', () => {
  expect([4, 5, 30].map((level) => attributeAt('speed', level))).toEqual([10, 11, 16]);
});

test('the next level takes a thousand experience a level', () => {
  expect([expToNext(1), expToNext(10)]).toEqual([1000, 10_000]);
});

test('the transport level follows the square root of transports, of which couriers make a share', () => {
  expect([0, 1, 15, 16].map(transportLevel)).toEqual([1, 2, 4, 5]);
  expect([transportCount(3, 1), transportCount(3, 0)]).toEqual([3, 3]);
  expect(transportCount(3, 100_000)).toBeGreaterThan(3);
});

test('a fee is 5% up for each turn early and 10% down for each late, to half', () => {
  const factors = [3, 0, -2, -9].map((spare) => incenseFactor(spare));
  expect(factors).toEqual([1.15, 1, 0.8, 0.5].map((factor) => expect.closeTo(factor, 12)));
});

test('each grade and each road doubles the fee of the one before', () => {
  expect(GRADES.map((grade) => soulFee(grade, 'general', 1, 0) / PAY.soul)).toEqual([1, 2, 4, 8]);
  expect(
    (['yellowSprings', 'lostForest', 'rebirthRoad'] as const).map((route) => routeWorth(route, 0)),
  ).toEqual([1, 2, 4]);
  expect(routeWorth('yellowSprings', 1)).toBeGreaterThan(1);
});

test('sin makes loot richer', () => {
  expect(sinLootFactor(0)).toBe(1);
  expect(sinLootFactor(500)).toBeGreaterThan(sinLootFactor(100));
});

test.each(['孟', 'Ada', '<b>x</b>', 'مريم', '👨‍👩‍👧‍👦'.repeat(24), '魂'.repeat(24)])('%s is a name', (name) => {
  expect([nameProblem(name), tidyName(name)]).toEqual([undefined, name]);
});

test('a name that is blank or over 24 characters is refused', () => {
  expect(['', '  ', '\u200b\n'].map(nameProblem)).toEqual(Array(3).fill('nameEmpty'));
  expect(['魂'.repeat(25), 'a'.repeat(1e6)].map(nameProblem)).toEqual(Array(2).fill('nameTooLong'));
  expect(tidyName(' 崔\n珏 ')).toBe('崔 珏');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROAD_IDS } from '../../src/data/ids';
import { LANES, ROAD_MIX, ROUTES, TILE_KINDS } from '../../src/data/road/routes';
import { dealRoute, dealTiles, lanesOf, spotOf } from '../../src/rules/board';
import { drawsFrom } from '../../src/rules/random';
import { squareAfter, squareAt, SQUARES } from '../../src/rules/squares';

test('every bag of twenty holds the shares 50/20/15/10/5 exactly', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const tiles = dealTiles(ROAD_MIX, 40, drawsFrom(seed));
      expect(TILE_KINDS.map((kind) => tiles.filter((tile) => tile === kind).length)).toEqual([
        20, 8, 6, 4, 2, 0,
      ]);
    }),
    { seed: 1 },
  );
});

test('the three open lanes average to the road’s own mix', () => {
  const mixes = lanesOf('yellowSprings', 0).map((lane) => LANES[lane].mix);
  const means = TILE_KINDS.map((kind) => [kind, mixes.reduce((sum, mix) => sum + (mix[kind] ?? 0), 0) / 3]);
  expect(Object.fromEntries(means)).toEqual({ ...ROAD_MIX, work: 0 });
});

test.each([
  ['yellowSprings', 31],
  ['lostForest', 20],
  ['rebirthRoad', 41],
] as const)('%s has %i places of its own, and a plain end', (route, places) => {
  const tiles = dealRoute(route, lanesOf(route, 0), drawsFrom(7));
  expect(new Set(tiles.map((tile) => tile.place)).size).toBe(places);
  expect(tiles.find((tile) => tile.place === ROUTES[route].length)!.kind).toBe('plain');
});

test.each(ROAD_IDS)('%s forks into three lanes of six tiles', (route) => {
  const inLanes = dealRoute(route, lanesOf(route, 0), drawsFrom(7)).filter((tile) => tile.lane);
  expect(inLanes.map((tile) => tile.lane)).toEqual(
    ['official', 'wild', 'blood'].flatMap((lane) => Array(6).fill(lane)),
  );
});

test('karma 25, 50 and 75 each open a hidden lane, on the Rebirth Road alone', () => {
  expect([24, 25, 50, 75].map((karma) => lanesOf('rebirthRoad', karma).length)).toEqual([3, 4, 5, 6]);
  expect([lanesOf('yellowSprings', 100).length, lanesOf('descent', 100).length]).toEqual([3, 0]);
});

test('the forest shares the first ten tiles of the Yellow Springs Road', () => {
  expect([10, 11].map((place) => spotOf('lostForest', null, place).route)).toEqual([
    'yellowSprings',
    'lostForest',
  ]);
});

test('overshooting arrives, and nothing goes behind the start', () => {
  const placeAfter = (place: number, tiles: number) =>
    SQUARES[squareAfter(squareAt('yellowSprings', 'wild', place), tiles)].place;
  expect([placeAfter(28, 6), placeAfter(1, -2), placeAfter(5, 3)]).toEqual([30, 0, 8]);
});

import { expect, test } from 'vitest';
import { STATS } from '../../src/data/vocabulary';
import { newWorld } from '../../src/game/newWorld';
import { faceOf, pipsOf } from '../../src/rules/dice';
import { BASE_STATS } from '../../src/rules/stats';
import { offersAnotherRoll as offersWith } from '../../src/systems/travel/dice';

const { kit } = newWorld({ name: '孟婆', seed: 1 }).parties.ruler;
const offersAnotherRoll = (face: number, rolls: number) => offersWith(kit, BASE_STATS, face, rolls);

const FACES = [1, 2, 3, 4, 5, 6];
const pips = (face: number, { guarded = false, swift = false, boost = 0 } = {}) =>
  pipsOf(face, guarded, swift, boost);

const overFaces = (value: (face: number) => number): number =>
  FACES.reduce((sum, face) => sum + value(face), 0) / 6;

/** The exact mean, over one turn, of something that every roll adds. */
function perTurn(value: (face: number) => number, rolls = 1): number {
  return overFaces((face) => value(face) + (offersAnotherRoll(face, rolls) ? perTurn(value, rolls + 1) : 0));
}

/** The exact mean cost of a plain road, where the `n`th roll of a turn costs `cost(n)`. */
function overRoad(length: number, cost: (roll: number) => number): number {
  const known = new Map<string, number>();
  const from = (left: number, roll: number): number => {
    if (left <= 0) return 0;
    const key = `${left} ${roll}`;
    const rest = (face: number): number =>
      from(left - pips(face), offersAnotherRoll(face, roll) ? roll + 1 : 1);
    if (!known.has(key)) known.set(key, cost(roll) + overFaces(rest));
    return known.get(key)!;
  };
  return from(length, 1);
}

test('every face takes an equal sixth of the draws', () => {
  const faces = Array.from({ length: 600 }, (_, index) => faceOf((index + 0.5) / 600));
  expect(FACES.map((face) => faces.filter((each) => each === face).length)).toEqual(Array(6).fill(100));
  expect([faceOf(0), faceOf(1 - 2 ** -30)]).toEqual([1, 6]);
});

test('a turn is 43/36 rolls and 301/72 pips, and gains 145/36 stamina', () => {
  expect(perTurn(() => 1)).toBeCloseTo(43 / 36, 12);
  expect(perTurn((face) => pips(face))).toBeCloseTo(301 / 72, 12);
  expect(STATS.turnStamina.base - perTurn(() => STATS.moveStamina.base)).toBeCloseTo(145 / 36, 12);
});

test.each([
  [20, 5.449518, 6.190195],
  [30, 7.841805, 9.047635],
  [40, 10.233794, 11.904763],
])('%i plain tiles take %f turns and %f rolls', (length, turns, rolls) => {
  expect(overRoad(length, (roll) => Number(roll === 1))).toBeCloseTo(turns, 6);
  expect(overRoad(length, () => 1)).toBeCloseTo(rolls, 6);
});

test('the Swift Die averages 5.5 and the Guardian Die 22/6', () => {
  expect(overFaces((face) => pips(face, { swift: true }))).toBeCloseTo(5.5, 12);
  expect(overFaces((face) => pips(face, { guarded: true }))).toBeCloseTo(22 / 6, 12);
});

test('the Guardian Die acts first, then the Swift Die with its limit, then an immortal’s pointing', () => {
  const all = { guarded: true, swift: true, boost: 3 };
  expect([pips(1, all), pips(6, all)]).toEqual([7, 11]);
});

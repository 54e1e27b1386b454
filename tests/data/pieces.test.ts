import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { RELICS } from '../../src/data/pieces/relics';
import type { Piece } from '../../src/data/pieces/types';
import { WORKS } from '../../src/data/pieces/works';
import { builtInContent } from '../../src/rules/content';
import { addsToCount } from '../../src/rules/pieces/count';
import { contentWith } from '../support/scenario';

const { charmById, combinations } = builtInContent();

test('there are 18 carvings, 36 relics, 18 works and 20 combinations', () => {
  expect([
    CARVINGS.filter(({ cuts }) => !cuts).length,
    RELICS.length,
    WORKS.length,
    combinations.length,
  ]).toEqual([18, 36, 18, 20]);
});

test.each([...charmById.values()])(
  'the line of $id gives each of its figures, in both languages',
  (charm) => {
    const amounts = (charm.triggers ?? [])
      .flatMap(({ effects }) => effects)
      .filter(({ type }) => ['base', 'mult', 'times'].includes(type));
    for (const text of Object.values(charm.line))
      expect((text.match(/\{\d\}/g) ?? []).sort()).toEqual(amounts.map((_, index) => `{${index}}`));
  },
);

test('content with a combination of no work, or a trigger that could start a fight in mid-move, is refused by name', () => {
  expect(() => contentWith({ combinations: [{ ...combinations[0], beside: 'moon' }] })).toThrow(
    'there is no work “moon”',
  );
  expect(() => contentWith({ triggers: [{ on: 'pass', effects: [{ type: 'fight' }] }] })).toThrow(
    'triggers[0].effects[0]',
  );
});

test('at least two thirds of the pieces do something besides adding to the count', () => {
  const changesARule = ({
    triggers = [],
    modifiers,
    turns,
    cuts,
    rollsAgain,
    mirrors,
    draws,
    doubles,
  }: Piece) =>
    modifiers ??
    turns ??
    cuts ??
    rollsAgain ??
    mirrors ??
    draws ??
    doubles ??
    triggers.some(({ effects }) => !effects.every(addsToCount));
  expect(BUILT_IN.pieces.filter(changesARule).length).toBeGreaterThanOrEqual(
    (2 / 3) * BUILT_IN.pieces.length,
  );
});

import { expect, test } from 'vitest';
import { motifOf } from '../../src/audio/motifs';
import { scenario } from '../support/scenario';

const pieces = [...scenario().start().world.content.pieceById.values()];

test('each colour has one instrument of its own', () => {
  const voices = pieces.flatMap(({ id, colour }) =>
    motifOf(id, colour).map(({ instrument }) => `${colour} ${instrument}`),
  );
  expect(new Set(voices)).toEqual(new Set(['red zither', 'teal flute', 'gold bell']));
});

test('no two pieces sound alike', () => {
  expect(new Set(pieces.map(({ id, colour }) => JSON.stringify(motifOf(id, colour)))).size).toBe(
    pieces.length,
  );
});

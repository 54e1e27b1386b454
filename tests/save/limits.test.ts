import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES_VERSION } from '../../src/data/version';
import { openReplay } from '../../src/game/replay/read';
import { answersToOversized } from '../support/smallHeap';

test('an oversized save or recording is refused for its own cause, in 256 MB of heap', async () => {
  const answers = await answersToOversized();
  expect(answers.length).toBeGreaterThan(15);
  expect(answers.filter((each) => !each.isExpected)).toEqual([]);
}, 180_000);

test.each([
  [
    'a week of commands three seconds apart',
    Array(201_600)
      .fill([{ type: 'land', nudge: 0 }, 60])
      .flat(),
  ],
  ['fifteen years away', [1e10]],
])('a recording has room for %s', (_what, steps) => {
  const stored = JSON.parse(readFileSync(`tests/fixtures/replays/rules-${RULES_VERSION}.json`, 'utf8'));
  expect(openReplay(Buffer.from(JSON.stringify({ ...stored, steps }))).playback).toHaveProperty('played');
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../src';
import { RULES_VERSION } from '../../src/data/version';
import { discrepancy, openReplay } from '../../src/game/replay/read';

const VERSIONS = Array.from({ length: RULES_VERSION }, (_, index) => index + 1);
const ADVICE = `If the rules were meant to change, raise RULES_VERSION and store the new version's replay:
underworld autoplay --until minutes:20 --record tests/fixtures/replays/rules-N.json`;

const stored = (version: number) => openReplay(readFileSync(`tests/fixtures/replays/rules-${version}.json`));

test('the rules have not changed without their version', () => {
  const { playback, result } = stored(RULES_VERSION);
  if ('problem' in playback) throw new Error(playback.problem.en);
  while (!playback.played.done()) playback.played.step();
  expect(discrepancy(playback.played, result)?.en, ADVICE).toBeUndefined();
});

test.each(VERSIONS)('a replay of rules version %i opens, and so does its final save', (version) => {
  const { result, save } = stored(version);
  expect(loadGame(save).view()).toMatchObject({ name: result.name, level: result.level, tick: result.tick });
});

import { expect, test } from 'vitest';
import { playUntil, seat } from '../../src/bots/sitting';
import { followCareer } from '../../src/bots/study/career';
import { edgeOfThinking } from '../../src/bots/study/comparisons';
import { UNLOCKS } from '../../src/bots/study/unlocks';
import { HASTY } from '../../src/bots/style';

test(
  'a bot that knows only the first release’s commands still reaches the ending, and every road and depth',
  { timeout: 240_000 },
  () => {
    const career = followCareer({ bot: 'planner', seed: 1, habits: { ...HASTY, drafts: 'never' } });
    expect([career.ended, career.builds.at(-1)]).toEqual([true, []]);
    expect(career.unlocks).toEqual(
      expect.arrayContaining(UNLOCKS.filter((unlock) => /^(road|depth|zone) /.test(unlock))),
    );
  },
);

test('thinking pays: nudging earns more, and reading intents saves health', () => {
  const sitting = seat({ bot: 'planner', seed: 3 });
  playUntil(sitting, { minutes: 30 });
  const { planner, neverNudging, onlyAttacking, primary } = edgeOfThinking(sitting.session.save(), 12);
  expect(planner.coinsARun).toBeGreaterThan(1.2 * Math.max(neverNudging.coinsARun, primary.coinsARun));
  expect(planner.healthAFight).toBeLessThan(0.7 * onlyAttacking.healthAFight);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAILY_EXP, DAILY_IDS } from '../../src/data/story/dailies';
import { FAVOURS, SIDE_QUESTS } from '../../src/data/story/quests';
import { setLevel } from '../../src/ecs/realm/buildings';
import type { World } from '../../src/ecs/world';
import { openSession } from '../../src/game';
import { hasQuests, questsView, questView, rewardCount } from '../../src/game/story/views';
import { meets } from '../../src/systems/needs';
import { addTally, tally } from '../../src/systems/ruler/tallies';
import { statOf } from '../../src/systems/stats';
import { giveErrand } from '../../src/systems/story/errands';
import { only } from '../support/outcomes';
import { after, inChapter, refusalOf, walkAndJudge } from './support';

const claim = (quest: string) => ({ type: 'claimQuest', quest }) as never;

function doAllDailies(world: World) {
  for (const id of ['deliveries', 'kills', 'collections', 'goodDeeds'] as const) addTally(world, id, 5);
  addTally(world, 'skillUses', 10);
}

describe('achievements', () => {
  test('ten transports earn 初级运输者, whose coins and title are paid once', () => {
    const game = inChapter(1).coins(0).start();
    expect(game.look(hasQuests)).toBe(false);
    expect(refusalOf(game, claim('transport_10'))).toBe('unfinished');
    expect(
      only(
        after(game, (world) => addTally(world, 'deliveries', 10)),
        'achieved',
      ),
    ).toEqual([{ type: 'achieved', id: 'transport_10' }]);
    game.play(claim('transport_10'));
    expect(game.world.ruler).toMatchObject({ coins: 1000, titles: ['newcomer'] });
    expect(refusalOf(game, claim('transport_10'))).toBe('alreadyClaimed');
    expect(openSession(game.save()).dispatch(claim('transport_10')).ok).toBe(false);
  });

  test('功德无量 halves bad events from the moment it is earned, even once the merit is spent', () => {
    const game = inChapter(1).ruler({ yinde: 5000 }).start();
    after(game, (world) => (world.ruler.yinde = 0));
    expect(statOf(game.world, 'badEvents')).toBe(0.5);
    expect(game.look(questView, 'merit_5000')).toMatchObject({ status: 'finished', goals: [{ met: true }] });
  });

  test('零业障 takes 100 hours of play, and is lost for good with the first sin', () => {
    const statusWith = (sins: number) =>
      inChapter(1)
        .tally('sinsEver', sins)
        .edit(({ story }) => (story.played.ms = 100 * 3_600_000))
        .start()
        .look(questView, 'sinless').status;
    expect([statusWith(0), statusWith(1)]).toEqual(['finished', 'forfeit']);
  });

  test.each([
    ['standard', 1200],
    ['realtime', 20],
  ] as const)(
    'at the %s pace, hours played count real time between commands, and not time away',
    (pace, ticksAMinute) => {
      const game = inChapter(1, { pace }).start();
      for (let minute = 0; minute < 60; minute++) {
        game.advance(ticksAMinute);
        after(game, () => undefined);
      }
      game.advance(ticksAMinute * 60 * 24);
      after(game, () => undefined);
      expect(game.world.story.played.ms).toBe(65 * 60_000);
      expect(tally(game.world, 'hoursPlayed')).toBe(1);
    },
  );
});

describe('dailies', () => {
  test('a new date pays what was finished, and starts all five afresh', () => {
    const game = inChapter(1).coins(0).start();
    after(game, (world) => addTally(world, 'kills', 3));
    game.play({ type: 'newDay', date: '2026-01-05' });
    expect(game.look(questView, 'daily_kill_3').status).toBe('finished');
    game.play({ type: 'newDay', date: '2026-01-06' });
    expect(game.world.ruler.coins).toBe(300);
    expect(game.look(questView, 'daily_kill_3')).toMatchObject({ status: 'open', goals: [{ have: 0 }] });
  });

  test('a date that goes back resets nothing', () => {
    const game = inChapter(1).start();
    game.play({ type: 'newDay', date: '2026-01-05' });
    after(game, doAllDailies);
    game.play({ type: 'claimRewards' });
    expect(refusalOf(game, { type: 'newDay', date: '2026-01-04' })).toBe('unchanged');
    expect(refusalOf(game, { type: 'claimRewards' })).toBe('nothingToClaim');
  });

  test.each([
    [10, 100 + 10 * DAILY_EXP.bonusPerLevel],
    [90, DAILY_EXP.cap],
  ])('at level %i a whole day’s quests give %i experience', (level, exp) => {
    const game = inChapter(1).level(level).start();
    after(game, doAllDailies);
    game.play(...DAILY_IDS.map(claim));
    expect(game.world.ruler.exp).toBe(exp);
    expect(game.look(questsView).dailyExp.given).toBe(exp);
  });

  test('no boon lifts the cap', () => {
    const game = inChapter(1)
      .level(90)
      .edit(({ story }) => (story.boons = ['brush', 'brush']))
      .start();
    after(game, doAllDailies);
    game.play(...DAILY_IDS.map(claim));
    expect(game.world.ruler.exp).toBeLessThanOrEqual(DAILY_EXP.cap);
    expect(game.world.ruler.exp).toBeGreaterThan(DAILY_EXP.cap - 5);
  });
});

describe('side quests', () => {
  test('they arise by chance after deliveries, a few at a time, and only when they can be done', () => {
    const game = inChapter(1).start();
    const given = Array.from({ length: 25 }, () => only(walkAndJudge(game, 'good'), 'questGiven'));
    expect(given.slice(0, FAVOURS.firstRun - 1).flat()).toEqual([]);
    expect(given.flat().length).toBeGreaterThanOrEqual(FAVOURS.open);
    expect(game.look(questsView).side.filter(({ status }) => status === 'open').length).toBeLessThanOrEqual(
      FAVOURS.open,
    );
    for (const { id } of given.flat()) expect(meets(game.world, SIDE_QUESTS[id].needs)).toBe(true);
  });

  test('恶鬼作祟 asks for one kind of ghost, and gives 鬼爪', () => {
    const haunted = (ghost: 'hangedGhost' | 'wisp') => {
      const game = inChapter(1)
        .edit((world) => giveErrand(world, 'haunting'))
        .facing(ghost, { health: 1 })
        .start();
      game.playUntil('roll');
      return game;
    };
    expect(refusalOf(haunted('wisp'), claim('haunting'))).toBe('unfinished');
    const game = haunted('hangedGhost');
    expect(game.look(questView, 'haunting').note).toEqual(SIDE_QUESTS.haunting.thanks);
    expect(refusalOf(game, { type: 'declineQuest', quest: 'haunting' })).toBe('noSuchQuest');
    game.play(claim('haunting'));
    expect(game.world.ruler.items.ghost_claws).toBe(1);
    expect(game.look(questsView)).toMatchObject({ side: [], sideDone: { count: 1 } });
  });

  test('迷路的魂魄 counts from the moment it is given, and gives five rare materials', () => {
    const game = inChapter(1)
      .tally('forestStrays', 7)
      .edit((world) => giveErrand(world, 'lostSouls'))
      .start();
    expect(game.look(questView, 'lostSouls').goals).toMatchObject([{ have: 0, need: 3 }]);
    after(game, (world) => addTally(world, 'forestStrays', 3));
    game.play(claim('lostSouls'));
    expect(game.world.ruler.items).toMatchObject({ mist_wood: 3, river_jade: 2 });
  });

  test('a declined one is gone, and cannot be claimed', () => {
    const game = inChapter(1)
      .edit((world) => giveErrand(world, 'sixes'))
      .start();
    game.play({ type: 'declineQuest', quest: 'sixes' });
    expect(refusalOf(game, claim('sixes'))).toBe('noSuchQuest');
    expect(refusalOf(game, claim('constructor'))).toBe('badCommand');
  });

  test('因果镜 reveals the hidden ones, and what was done before counts', () => {
    const game = inChapter(1).tally('traps', 25).start();
    expect(game.look(questsView)).toMatchObject({ hidden: [], nextMirror: 1 });
    expect(refusalOf(game, claim('stumbles'))).toBe('noSuchQuest');
    after(game, (world) => setLevel(world, 'karmaMirror', 5));
    game.play(claim('stumbles'));
    expect(game.world.ruler.luck).toBe(1);
    expect(game.look(questsView).nextMirror).toBeNull();
  });
});

test('in any order of claims, repeats and reloads, each reward is paid exactly once', () => {
  const ready = inChapter(1).tally('kills', 100).edit(doAllDailies).start();
  const saved = ready.save();
  const finished = ready.world.story.finished;
  ready.play({ type: 'claimRewards' });
  const step = fc.constantFrom<string>(...finished, 'reload');
  fc.assert(
    fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
      let game = openSession(saved);
      for (const each of steps) {
        if (each === 'reload') game = openSession(game.save());
        else game.dispatch(claim(each));
      }
      game.dispatch({ type: 'claimRewards' });
      expect([game.view().coins, game.look(rewardCount)]).toEqual([ready.view().coins, 0]);
    }),
    { seed: 2, numRuns: 25 },
  );
});

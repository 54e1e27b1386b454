import { describe, expect, test } from 'vitest';
import { NIGHT_SOULS } from '../../src/data/story/chapters';
import { MOST_BOONS } from '../../src/data/story/rebirth';
import { missionFlag } from '../../src/data/ventures/missions';
import { BOWL } from '../../src/data/ventures/numbers';
import { levelOf, setLevel } from '../../src/ecs/realm/buildings';
import type { World } from '../../src/ecs/world';
import { openSession } from '../../src/game';
import { contractsView, judgementView } from '../../src/game/road/views';
import { endingView, goalView, questView, storyStage, waitingScene } from '../../src/game/story/views';
import { missionView } from '../../src/game/ventures/views/cards';
import { piecesIn } from '../../src/rules/pieces/build';
import { addTally, setFlag, tally } from '../../src/systems/ruler/tallies';
import { statOf } from '../../src/systems/stats';
import { only } from '../support/outcomes';
import { after, inChapter, refusalOf, walkAndJudge } from './support';

const ended = () => inChapter(21).level(40).built('yanwangHall', 10).built('rebirthWheel');

describe('the trials', () => {
  test('the flood lasts for its chapter, and only deliveries made in it count', () => {
    const game = inChapter(17).seasoned().built('wangchuanRiver', 10).tally('courierDeliveries', 1e6).start();
    setFlag(game.world, missionFlag('outrunTheWater'));
    expect(
      only(
        after(game, (world) => addTally(world, 'depthsCleared', 13)),
        'trialBegan',
      ),
    ).toMatchObject([{ kind: 'flood' }]);
    expect(game.look(storyStage).trial).toBe('flood');
    const { have, need } = game.look(goalView).steps[1];
    expect(have).toBe(0);
    setFlag(game.world, missionFlag('highGround'));
    expect(
      only(
        after(game, (world) => addTally(world, 'courierDeliveries', need)),
        'trialEnded',
      ),
    ).toHaveLength(1);
    expect(game.look(goalView).chapter).toBe(19);
  });

  test('each wave of 中元夜 lets a third of the ten thousand across, however large the fleet', () => {
    const game = inChapter(20).start();
    addTally(game.world, 'courierDeliveries', 1e6);
    const across = ['firstWatch', 'secondWatch', 'lastWatch'].map((wave) => {
      expect(game.look(missionView)!.id).toBe(wave);
      after(game, (world) => setFlag(world, missionFlag(wave)));
      return tally(game.world, 'nightSouls');
    });
    expect(across).toEqual([3333, 6666, 10_000]);
  });

  const lastWave = () =>
    inChapter(20)
      .level(30)
      .edit((world) => {
        for (const wave of ['firstWatch', 'secondWatch']) setFlag(world, missionFlag(wave));
        world.story.bowls.lastWatch = BOWL.most;
      });
  const isAcross = (game: { world: World }) => tally(game.world, 'lastEscort') > 0;

  test.each(['good', 'bribe'] as const)(
    '中元夜 needs ten thousand across and the old king escorted (verdict: %s)',
    (verdict) => {
      const game = lastWave().start();
      addTally(game.world, 'courierDeliveries', NIGHT_SOULS);
      game.advance(100);
      expect(game.look(goalView).steps.map(({ met }) => met)).toEqual([true, true, false, false, false]);
      expect(openSession(game.save()).hash()).toBe(game.hash());
      const events = walkAndJudge(game, verdict);
      expect(only(events, 'achieved').map(({ id }) => id)).toContain('story_complete');
      expect(game.look(goalView)).toMatchObject({
        chapter: null,
        steps: [{ place: { building: 'rebirthWheel' } }],
      });
      expect(game.world.ruler.karma).toBe(100);
      game.playUntil('contract');
      expect(JSON.stringify(game.world.road.contracts)).not.toContain('oldYama');
    },
  );

  test('withholding the old king does not walk him across, and he waits in the next contract', () => {
    const game = lastWave().start();
    game.playUntil('judge');
    expect(game.look(judgementView)).toMatchObject({ soul: { life: 'oldYama' }, awaited: true });
    game.play({ type: 'judge', verdict: 'withhold' }, { type: 'goOn' });
    expect(isAcross(game)).toBe(false);
    expect(game.look(contractsView).every(({ souls }) => souls[0].life === 'oldYama')).toBe(true);
  });

  test('a clerk told to withhold lets the old king through', () => {
    const game = lastWave().built('yanwangHall', 5).start();
    game.play({ type: 'appointClerk', order: 'withhold' });
    game.playUntil('receipt');
    expect(isAcross(game)).toBe(true);
  });
});

describe('the ending', () => {
  test.each([
    [2000, 49, 'ferried'],
    [1999, 0, 'keeper'],
    [5000, 50, 'keeper'],
    [5000, 300, 'secondBook'],
  ])('building 轮回台 with %i 阴德 and %i 业障 ends as %s', (yinde, yezhang, ending) => {
    const game = inChapter(21).ruler({ yinde, yezhang }).on('yellowSprings').start();
    expect(game.look(endingView)).toMatchObject({ reached: false, id: ending });
    expect(
      only(
        after(game, (world) => setLevel(world, 'rebirthWheel', 1)),
        'storyEnded',
      ),
    ).toMatchObject([{ ending }]);
    expect(game.look(waitingScene)?.title).toEqual(game.look(endingView).title);
  });

  test('play goes on afterwards, and the ending stays as it was written', () => {
    const game = ended().start();
    expect(
      only(
        after(game, (world) => (world.ruler.yezhang = 900)),
        'storyEnded',
      ),
    ).toEqual([]);
    game.playUntil('receipt');
    expect(game.look(endingView).id).toBe('keeper');
    expect(game.look(goalView).steps.some(({ met }) => !met)).toBe(true);
  });
});

describe('rebirth', () => {
  const rebirth = { type: 'rebirth', boon: 'pole' } as const;

  test('it is refused before the ending, and a second press is refused too', () => {
    expect(refusalOf(inChapter(21).start(), rebirth)).toBe('notEnded');
    const game = ended().start();
    game.play(rebirth);
    expect(refusalOf(game, rebirth)).toBe('notEnded');
  });

  test('it begins the story again, past the hall that stands, with a boon and a harder road, even from the middle of a fight', () => {
    const game = ended().knowing('soul_sense', 80).facing('wisp').start();
    game.play(rebirth);
    expect(game.world.ruler).toMatchObject({
      name: '孟婆',
      level: 1,
      skills: { soul_sense: 0 },
      items: { dice_fixed: 3 + 1 },
    });
    expect([
      game.look(goalView).chapter,
      levelOf(game.world, 'yanwangHall'),
      tally(game.world, 'rebirths'),
    ]).toEqual([2, 10, 1]);
    expect([statOf(game.world, 'cargo'), statOf(game.world, 'enemyAttack')]).toEqual([4, 1.15]);
    expect(game.look(endingView).all.filter(({ seen }) => seen)).toHaveLength(1);

    const reloaded = openSession(game.save());
    for (let step = 0; step < 60; step++)
      for (const each of [game, reloaded]) each.dispatch(each.actions()[0]);
    expect(reloaded.hash()).toBe(game.hash());
    expect(game.view().deliveries).toBeGreaterThan(0);
  });

  test('it starts with the carved die or a chosen one, an empty belt, and as many edicts as are asked for', () => {
    const carved = () =>
      ended()
        .pieces({ faces: { 3: 'flame' }, belt: ['kite'], works: { 4: 'inn' } })
        .start();
    const [own, chosen] = [carved(), carved()];
    own.play(rebirth);
    chosen.play({ ...rebirth, die: 'hunter', edict: 2 });
    expect(piecesIn(own.world.pieces.build)).toEqual(['flame']);
    expect(piecesIn(chosen.world.pieces.build)).toEqual(['oddChisel', 'tiger']);
    expect([own, chosen].map(({ world }) => statOf(world, 'hazard'))).toEqual([1, 1.1]);
    expect(refusalOf(carved(), { ...rebirth, edict: 11 })).toBe('noSuchEdict');
  });

  test('the realm, the clerk and the fleet go on, all but the wheel, and work as they would after a reload', () => {
    const game = ended().couriers(200).start();
    game.play({ type: 'appointClerk', order: 'honest' });
    game.advance(5000);
    game.play(rebirth);
    expect(game.view()).toMatchObject({ couriers: 200, hall: 10, ended: false });
    expect(game.world.road.clerk).toBe('honest');
    const reloaded = openSession(game.save());
    for (const each of [game, reloaded]) each.advance(5000);
    expect(reloaded.hash()).toBe(game.hash());
    expect(tally(game.world, 'courierDeliveries')).toBeGreaterThan(0);
  });

  test('today’s dailies are not paid again', () => {
    const game = ended().tally('kills', 3).tally('collections', 2).start();
    game.play({ type: 'claimRewards' }, rebirth);
    expect(game.look(questView, 'daily_kill_3').status).toBe('claimed');
    expect(game.look(questView, 'daily_collect_3').goals[0].have).toBe(2);
  });

  test('only the latest boons are kept', () => {
    const game = ended()
      .edit(({ story }) => (story.boons = Array(MOST_BOONS).fill('ladle')))
      .start();
    game.play(rebirth);
    expect(game.world.story.boons).toEqual([...Array(MOST_BOONS - 1).fill('ladle'), 'pole']);
  });
});

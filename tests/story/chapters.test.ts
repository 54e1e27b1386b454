import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHAPTERS } from '../../src/data/story/chapters';
import { missionFlag } from '../../src/data/ventures/missions';
import { BOWL } from '../../src/data/ventures/numbers';
import { setLevel } from '../../src/ecs/realm/buildings';
import { openSession } from '../../src/game';
import { goalView, sceneView, waitingScene } from '../../src/game/story/views';
import { addTally, setFlag } from '../../src/systems/ruler/tallies';
import { only } from '../support/outcomes';
import { scenario } from '../support/scenario';
import { after, inChapter, refusalOf, walkAndJudge } from './support';

test('a new game opens on a scene that greets the ruler by name, and on the goal of building the hall', () => {
  const game = scenario({ name: '<b>{name}' }).start();
  expect(game.look(waitingScene)?.speeches[0].text.en).toContain('Congratulations, <b>{name},');
  expect(game.look(goalView)).toMatchObject({
    chapter: 1,
    steps: [{ met: false, place: { panel: 'realm', building: 'yanwangHall' } }],
  });
});

test('finishing a chapter pays its coins, 5 因果值, 30 威望 and a 定魂骰, and queues its closing and the next opening', () => {
  const game = inChapter(2).coins(0).ruler({ karma: 5 }).start();
  const events = after(game, (world) => addTally(world, 'yellowSpringsRuns', 10));
  expect(only(events, 'chapterFinished')).toEqual([{ type: 'chapterFinished', chapter: 2 }]);
  expect(game.world.ruler).toMatchObject({ coins: 3000, karma: 10, prestige: 30, items: { dice_fixed: 1 } });
  expect(game.world.story.scenes).toEqual(['closing:2', 'opening:3']);
});

test('goals met before their chapters finish them in order, each paid once', () => {
  const game = inChapter(1).coins(0).tally('yellowSpringsRuns', 10).tally('depthsCleared', 1).start();
  expect(game.look(goalView).chapter).toBe(1);
  const events = after(game, (world) => setLevel(world, 'yanwangHall', 1));
  expect(only(events, 'chapterFinished').map(({ chapter }) => chapter)).toEqual([1, 2, 3]);
  after(game, () => undefined);
  expect(game.world.ruler.coins).toBe(1000 + 3000 + 10_000);
});

test('a scene holds up no command, waits while a run is under way, and can be closed only once', () => {
  const game = scenario().start();
  game.playUntil('roll');
  expect(game.look(waitingScene)).toBeNull();
  game.playUntil('contract');
  expect(game.look(waitingScene)?.id).toBe('opening:1');
  game.play({ type: 'closeScene', scene: 'opening:1' });
  expect(refusalOf(game, { type: 'closeScene', scene: 'opening:1' })).toBe('noSuchScene');
  expect(refusalOf(game, { type: 'closeScene', scene: 'opening:99' })).toBe('badCommand');
});

test('a scene has a line more for a ruler who has failed', () => {
  const lines = (failures: number) =>
    inChapter(3).tally('failures', failures).start().look(sceneView, 'closing:2').speeches.length;
  expect(lines(1)).toBe(lines(0) + 1);
});

test('a goal that time meets finishes its chapter without a command, at the same tick however time is cut', () => {
  const hashAfter = (slices: number[]) => {
    const game = inChapter(4).seasoned().built('yanwangHall', 2).tally('couriersHired', 10).start();
    setFlag(game.world, missionFlag('firstSquad'));
    addTally(game.world, 'courierDeliveries', 10_000);
    slices.forEach((ticks) => game.advance(ticks));
    game.advance(200 - game.world.tick);
    expect(game.look(goalView).chapter).toBe(5);
    return game.hash();
  };
  const whole = hashAfter([]);
  fc.assert(
    fc.property(fc.array(fc.nat(40), { maxLength: 5 }), (slices) => hashAfter(slices) === whole),
    { seed: 1, numRuns: 20 },
  );
});

test('every chapter has a step to show, and survives a reload', () => {
  CHAPTERS.forEach(({ title }, index) => {
    const game = inChapter(index + 1).start();
    const reloaded = openSession(game.save());
    expect(reloaded.hash()).toBe(game.hash());
    expect(reloaded.look(goalView).steps.some((step) => !step.met)).toBe(true);
    expect(JSON.parse(game.save()).quests.main).toMatchObject({
      currentChapter: index + 1,
      currentMission: title.zh,
    });
  });
});

test('the goal names whatever stands in its way, however far back that lies', () => {
  const blocked = inChapter(8).built('yanwangHall', 5);
  expect(blocked.start().look(goalView).obstacle?.goal).toMatchObject({ type: 'transports' });
  expect(blocked.tally('deliveries', 50).start().look(goalView).obstacle?.place).toEqual({
    panel: 'realm',
    building: 'naiheBridge',
  });
  expect(
    inChapter(15).built('hells', 3).built('yanwangHall', 9).tally('depthsCleared', 4).start().look(goalView)
      .obstacle,
  ).not.toBeNull();
  expect(inChapter(2).start().look(goalView).obstacle).toBeNull();
});

test('a later chapter whose goals were met ahead of time still has a few runs, and then its own', () => {
  const game = inChapter(5)
    .built('yanwangHall', 10)
    .built('naiheBridge', 10)
    .tally('couriersHired', 1000)
    .tally('courierDeliveries', 10_000)
    .edit(({ story }) => (story.bowls.bridgeStones = BOWL.most))
    .start();
  expect(game.look(goalView).steps.filter(({ met }) => !met)).toMatchObject([
    { have: 0, need: 3, place: { panel: 'road' } },
  ]);
  const closed = [1, 2, 3, 4].map(() =>
    only(walkAndJudge(game, 'good'), 'chapterFinished').map(({ chapter }) => chapter),
  );
  expect(closed).toEqual([[], [], [], [5]]);
});

test('a goal that waits on a jammed fleet points to the narrow place', () => {
  const game = inChapter(5)
    .built('yanwangHall', 3)
    .built('ghostGate', 3)
    .built('naiheBridge')
    .couriers(90)
    .start();
  game.advance(1200);
  expect(game.look(goalView).obstacle).toMatchObject({
    optional: true,
    need: 2,
    place: { building: 'naiheBridge' },
  });
});

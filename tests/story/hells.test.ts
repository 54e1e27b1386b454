import { DEPTH_IDS, type DepthId } from '../../src/data/ids';
import { DROPS } from '../../src/data/road/drops';
import { ROUTES } from '../../src/data/road/routes';
import { DEPTHS } from '../../src/data/story/depths';
import { BOWL } from '../../src/data/ventures/numbers';
import { levelOf } from '../../src/ecs/realm/buildings';
import { enemiesOf } from '../../src/ecs/travel/enemies';
import { rulerOf } from '../../src/ecs/travel/party';
import { depthsView } from '../../src/game/road/views/contracts';
import { runView } from '../../src/game/road/views/run';
import { openSession } from '../../src/game/session';
import { goalView } from '../../src/game/story/goal';
import { haulView, missionView } from '../../src/game/ventures/views/cards';
import { groundView } from '../../src/game/ventures/views/ground';
import { statOf } from '../../src/systems/stats';
import { ATTACK, gained, only } from '../support/outcomes';
import { setHealth, setPlace, setTiles } from '../support/scenario';
import { GO_ON, ruler, type Played } from '../systems/ventures/support';
import { inChapter, refusalOf } from './support';
import { describe, expect, test } from 'vitest';

const open = (floor: number) => ruler().built('hells', floor).tally('depthsCleared', floor);

/** Skips to the warden, and fells it. */
function win(game: Played) {
  const { world } = game;
  setTiles(world);
  setPlace(world, ROUTES.descent.length - 1);
  Object.assign(world.components.Footing[rulerOf(world)], { emptied: 0, memo: 0 });
  const events = game.playUntil('fight');
  while (game.view().phase === 'fight') {
    for (const enemy of enemiesOf(world)) world.components.Fighter.health[enemy] = 1;
    world.components.Footing[rulerOf(world)].phase = 2;
    events.push(...game.play(ATTACK));
  }
  return events;
}

function lose(game: Played) {
  setTiles(game.world);
  setPlace(game.world, ROUTES.descent.length - 1);
  game.playUntil('fight');
  setHealth(game.world, 1);
  return game.playUntil('receipt');
}

test('the rift needs no building, and each floor needs its level of the hells and the floor above', () => {
  const refused = (depth: DepthId, hells: number, cleared: number) =>
    refusalOf(inChapter(3).built('hells', hells).tally('depthsCleared', cleared).start(), {
      type: 'descend',
      depth,
    });
  expect(refusalOf(inChapter(3).start(), { type: 'descend', depth: 'rift' })).toBeUndefined();
  expect([refused('scissors', 1, 2), refused('scissors', 2, 1), refused('scissors', 2, 2)]).toEqual([
    'locked',
    'locked',
    undefined,
  ]);
});

test.each(DEPTH_IDS.filter((depth) => depth !== 'oil'))(
  '%s ends at its own warden, whose prize is for the first victory and whose rare drop cannot miss for ever',
  (depth) => {
    const floor = DEPTH_IDS.indexOf(depth);
    const victory = (cleared: number) => {
      const game = open(cleared)
        .below(depth)
        .edit(({ ruler }) => (ruler.pity[depth] = DROPS.descent.pity))
        .start();
      const events = win(game);
      expect(only(events, 'fightBegan')).toMatchObject([
        { boss: true, enemies: [{ kind: DEPTHS[depth].boss }] },
      ]);
      expect(only(events, 'rareDrop').length).toBeGreaterThan(0);
      expect(game.world.ruler.tallies.depthsCleared).toBe(floor + 1);
      return gained(events, 'crystals', 'quests');
    };
    expect(victory(floor)).toBeGreaterThan(victory(floor + 1));
  },
);

test('a subdued floor opens the next at no price, and in a later life the next three', () => {
  const [first, later] = [0, 1].map((rebirths) =>
    open(1).tally('rebirths', rebirths).below('tongue').start(),
  );
  win(first);
  win(later);
  expect(levelOf(first.world, 'hells')).toBe(2);
  expect([first, later].map((game) => game.look(depthsView).at(-1)!.depth)).toEqual(['scissors', 'mirror']);
});

describe('the haul', () => {
  const won = () => {
    const game = open(1).below('tongue').start();
    win(game);
    return game;
  };

  test('is paid on coming up, once, also after a reload', () => {
    const game = won();
    const [{ haul }, reloaded] = [game.look(haulView)!, openSession(game.save())];
    expect(haul).toBeGreaterThan(0);
    expect(gained(game.play(GO_ON), 'coins')).toBe(haul);
    reloaded.dispatch(GO_ON);
    expect(reloaded.hash()).toBe(game.hash());
    expect(refusalOf(game, GO_ON)).toBe('wrongPhase');
  });

  test('is staked by going on down, with the health and might that the receipt promised, for three floors at most', () => {
    const game = won();
    setHealth(game.world, 20);
    const { deeper } = game.look(haulView)!;
    expect(gained(game.play(deeper!.descend.command), 'coins')).toBe(0);
    const { health, maxHealth } = game.look(runView)!;
    expect(health).toBe(Math.round(deeper!.health * maxHealth));
    expect(game.look(groundView)!.warden!.might).toBe(deeper!.might);
    win(game);
    expect(game.look(haulView)!.haul).toBe(deeper!.haul);
    game.play({ type: 'descend', depth: 'ironTree' });
    win(game);
    expect(refusalOf(game, { type: 'descend', depth: 'mirror' })).toBe('cannotGoDeeper');
  });

  test('is lost in a defeat, which keeps the floors beaten and moves 孟婆 to speak', () => {
    const game = won();
    game.play({ type: 'descend', depth: 'scissors' });
    expect(only(lose(game), 'remarked')).toMatchObject([{ speaker: 'mengpo' }]);
    expect(gained(game.play(GO_ON), 'coins')).toBe(0);
    expect(game.look(depthsView).at(-1)!.depth).toBe('scissors');
  });
});

test('each defeat pours a bowl, which is drunk unless refused, and a victory clears them', () => {
  const game = open(1).start();
  const hazard = (bowl?: boolean) => {
    game.play({ type: 'descend', depth: 'tongue', bowl });
    return statOf(game.world, 'hazard');
  };
  const tries = [undefined, undefined, false, undefined].map((bowl) => {
    const now = hazard(bowl);
    lose(game);
    game.play(GO_ON);
    return now;
  });
  expect(tries.map((each) => (each / tries[0]).toFixed(2))).toEqual(['1.00', '0.70', '1.00', '0.34']);
  hazard();
  win(game);
  game.play(GO_ON);
  expect(hazard()).toBe(tries[0]);
});

describe('a chapter’s own run', () => {
  const due = () => inChapter(11).level(30).tally('rebirthRoadRuns', 3).tally('deliveries', 9).start();

  test('is posted once the other goals are met, and any contract carries it unless that is taken as ordinary', () => {
    expect(inChapter(11).start().look(missionView)).toBeNull();
    const [carried, ordinary] = [due(), due()];
    expect(carried.look(goalView).steps.at(-1)).toMatchObject({
      what: carried.look(missionView)!.name,
      met: false,
    });
    carried.play({ type: 'accept', contract: carried.world.road.contracts[1].id });
    ordinary.play({ type: 'accept', contract: ordinary.world.road.contracts[1].id, ordinary: true });
    expect([carried, ordinary].map((game) => game.look(runView)!.venture)).toEqual(['brokenRoad', null]);
    expect(refusalOf(carried, { type: 'autoWalk' })).toBeDefined();
  });

  test('closes its chapter, and someone who presses only the highlighted button gets through in the end', () => {
    const game = due();
    for (let tries = 0; game.view().chapter === 11 && tries < BOWL.most; tries++) game.playUntil('contract');
    expect(game.view().chapter).toBe(12);
  });
});

import { expect, test } from 'vitest';
import type { LaneId, RoadId } from '../../../src/data/ids';
import { PAY, PROXY, TRAP } from '../../../src/data/road/numbers';
import { LANES, ROUTES, TIERS } from '../../../src/data/road/routes';
import type { Game } from '../../../src/game/game';
import { writeRun } from '../../../src/save/run';
import { noteMet } from '../../../src/systems/road/met';
import { chanceHits, chanceMisses, gained, LAND, only, refused, ROLL } from '../../support/outcomes';
import { scenario, setHealth } from '../../support/scenario';

const FORK = ROUTES.yellowSprings.forkAt!;
const AUTO_WALK = { type: 'autoWalk' } as const;

const accepting = (game: Game, route: RoadId, tier = 0) =>
  refused(game, { type: 'accept', contract: 1, route, tier });
const ways = (game: Game) =>
  game
    .actions()
    .flatMap((action) => (action.type === 'takeWay' ? [action.way] : []))
    .sort();
const veteran = () => scenario().seasoned().tally('yellowSpringsRuns', 10);
const inLane = (lane: LaneId, kind: 'chest' | 'fight' | 'trap') =>
  scenario()
    .seasoned()
    .carrying(3)
    .tiles({ [FORK + 2]: kind })
    .at(FORK + 1, lane)
    .rolling(1);

test('a new ruler chooses among contracts of three souls, and each can be taken once', () => {
  const game = scenario().start();
  expect(game.world.road.contracts.length).toBeGreaterThan(1);
  expect(accepting(game, 'yellowSprings')).toBeUndefined();
  expect(game.cargo()).toBe(3);
  game.playUntil('contract');
  expect(accepting(game, 'yellowSprings')).toBe('noSuchContract');
});

test('the Lost Forest opens after ten runs', () => {
  expect(accepting(scenario().tally('yellowSpringsRuns', 9).start(), 'lostForest')).toBe('locked');
  expect(accepting(veteran().start(), 'lostForest')).toBeUndefined();
});

test('the Rebirth Road needs ten runs and a bridge', () => {
  expect(accepting(veteran().start(), 'rebirthRoad')).toBe('locked');
  expect(accepting(scenario().built('naiheBridge').start(), 'rebirthRoad')).toBe('locked');
  expect(accepting(veteran().built('naiheBridge').start(), 'rebirthRoad')).toBeUndefined();
});

test('passing tile 10 offers the forest and keeps the pips left', () => {
  const game = veteran().tiles().at(9).rolling(4).start();
  game.play(ROLL);
  expect(ways(game)).toEqual(['lostForest', 'yellowSprings']);
  expect(refused(game, { type: 'takeWay', way: 'blood' })).toBe('noSuchLane');
  game.play({ type: 'takeWay', way: 'lostForest' }, LAND);
  expect(writeRun(game.world)).toMatchObject({ route: 'lostForest', place: 13 });
});

test.each([1, 2, 3, 4, 5])('tier %i opens at twenty levels a tier', (tier) => {
  expect(
    accepting(
      scenario()
        .level(20 * tier - 1)
        .start(),
      'yellowSprings',
      tier,
    ),
  ).toBe('locked');
  expect(
    accepting(
      scenario()
        .level(20 * tier)
        .start(),
      'yellowSprings',
      tier,
    ),
  ).toBeUndefined();
});

test('a harder tier has stronger ghosts', () => {
  const level = (tier: number) => {
    const game = scenario().level(20).on('yellowSprings', tier).tiles({ 1: 'fight' }).rolling(1).start();
    return only(game.play(ROLL, LAND), 'fightBegan')[0].enemies[0].level;
  };
  expect(level(1) - level(0)).toBe(TIERS.danger);
});

test('a fork offers three lanes, and the official one burns a turn', () => {
  const game = scenario().tiles().at(FORK).rolling(2).start();
  game.play(ROLL);
  expect(ways(game)).toEqual(['blood', 'official', 'wild']);
  game.play({ type: 'takeWay', way: 'official' }, LAND);
  expect(writeRun(game.world)).toMatchObject({ lane: 'official', place: FORK + 2, turns: 2 });
});

test('a nudge into the fork asks for a lane too', () => {
  const game = scenario()
    .tiles()
    .at(FORK - 2)
    .rolling(2)
    .start();
  game.play(ROLL, { type: 'land', nudge: 1 }, { type: 'takeWay', way: 'wild' });
  expect(writeRun(game.world)).toMatchObject({ lane: 'wild', place: FORK + 1, phase: 'roll' });
});

test('karma opens the Rebirth Road’s hidden lanes', () => {
  const game = scenario().ruler({ karma: 50 }).on('rebirthRoad').at(ROUTES.rebirthRoad.forkAt!).start();
  game.play(ROLL);
  expect(ways(game)).toEqual(['blood', 'lotus', 'official', 'starlit', 'wild']);
});

test.each(['official', 'wild', 'blood'] as const)('the %s lane multiplies what is found in it', (lane) => {
  const events = inLane(lane, 'chest').start().play(ROLL, LAND);
  expect(only(events, 'looted')[0].coins).toBe(PAY.chest * LANES[lane].loot);
});

test('ghosts on the wild path are stronger', () => {
  const level = (lane: LaneId) =>
    only(inLane(lane, 'fight').start().play(ROLL, LAND), 'fightBegan')[0].enemies[0].level;
  expect(level('wild') - level('official')).toBe(LANES.wild.danger);
});

test('a trap costs stamina, sometimes a soul, and on the Blood Road always one', () => {
  const spring = (lane: LaneId, luck: typeof chanceHits) => {
    const game = inLane(lane, 'trap').ruler({ stamina: 50 }).edit(luck).start();
    return [gained(game.play(ROLL, LAND), 'stamina'), game.cargo()];
  };
  expect(spring('wild', chanceMisses)).toEqual([5 - TRAP.stamina, 3]);
  expect([spring('wild', chanceHits)[1], spring('blood', chanceMisses)[1]]).toEqual([2, 2]);
});

test('auto-walk needs a mastered route', () => {
  const after = (runs: number) => scenario().tally('yellowSpringsRuns', runs).tiles().start();
  expect(refused(after(PROXY.runs - 1), AUTO_WALK)).toBe('notMastered');
  expect(only(after(PROXY.runs).play(AUTO_WALK), 'rolled')).toHaveLength(1);
});

test('auto-walk stops at a new event, ghost or life', () => {
  expect(refused(veteran().meeting('straySoul').start(), AUTO_WALK)).toBe('needsYou');
  expect(refused(veteran().facing('yaksha').start(), AUTO_WALK)).toBe('needsYou');
  const game = veteran().tiles().start();
  while (game.dispatch(AUTO_WALK).ok);
  expect(game.view().phase).toBe('judge');
});

test('auto-walk fights a ghost that it knows, until health runs low', () => {
  const game = veteran()
    .edit((world) => noteMet(world, 'enemy', 'yaksha'))
    .facing('yaksha', { health: 999 })
    .start();
  expect(refused(game, AUTO_WALK)).toBeUndefined();
  setHealth(game.world, 10);
  expect(refused(game, AUTO_WALK)).toBe('needsYou');
});

test('the rift needs no building, and beating its warden clears it and delivers the sinners', () => {
  expect(refused(scenario().start(), { type: 'descend', depth: 'rift' })).toBe('locked');
  const game = scenario().level(40).tally('chapters', 2).start();
  game.play({ type: 'descend', depth: 'rift' });
  const events = game.playUntil('receipt');
  expect(only(events, 'fightBegan').at(-1)).toMatchObject({ boss: true, enemies: [{ kind: 'riftWarden' }] });
  expect(only(events, 'runEnded')).toMatchObject([{ outcome: 'delivered', depth: 'rift' }]);
  expect(game.world.ruler.tallies.depthsCleared).toBe(1);
});

test('a hell needs its level of the building, and the floor above beaten', () => {
  const descending = (hells: number, cleared: number) =>
    refused(scenario().built('hells', hells).tally('depthsCleared', cleared).start(), {
      type: 'descend',
      depth: 'scissors',
    });
  expect([descending(1, 2), descending(2, 1), descending(2, 2)]).toEqual(['locked', 'locked', undefined]);
});

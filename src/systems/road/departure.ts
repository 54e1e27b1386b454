import type { Reward } from '../../data/effects';
import { DEPTH_IDS, type DepthId, type EnemyId, type RoadId, type RouteId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { LIVES } from '../../data/road/lives';
import { ROUTES, TIERS } from '../../data/road/routes';
import { spawnSoul } from '../../ecs/road/souls';
import type { Passenger, Run } from '../../ecs/road/state';
import { spawn } from '../../ecs/rows';
import { draw, drawsOf } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { dealRoute, lanesOf } from '../../rules/board';
import { beginFight } from '../combat/muster';
import { figure, refigure } from '../figures';
import { meets } from '../needs';
import { exercise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { drawPassenger, takeContract } from './contracts';
import { proceed } from './flow';

const SINNERS = LIVES.filter((life) => life.truth === 'wicked');
const CHAPTERS_BEFORE_THE_RIFT = 2;

export function roadNeeds(road: RoadId, tier: number): Need[] {
  return tier === 0
    ? [...ROUTES[road].needs]
    : [...ROUTES[road].needs, { type: 'level', at: tier * TIERS.everyLevels }];
}

/** The rift needs no building. Floor n needs 十八层地狱 at level n, and the floor above it beaten. */
export function depthNeeds(depth: DepthId): Need[] {
  const floor = DEPTH_IDS.indexOf(depth);
  if (floor === 0) return [{ type: 'tally', tally: 'chapters', at: CHAPTERS_BEFORE_THE_RIFT }];
  return [
    { type: 'building', building: 'hells', at: floor },
    { type: 'tally', tally: 'depthsCleared', at: floor },
  ];
}

function openRun(world: World, route: RouteId, details: Partial<Run>): void {
  world.road.run = {
    phase: 'roll',
    errand: 'contract',
    route,
    plan: route,
    pastTurnOff: true,
    lane: null,
    place: 0,
    tier: 0,
    depth: null,
    bossMet: false,
    health: 0,
    turns: 0,
    rolls: 0,
    boost: 0,
    loot: 0,
    spent: [],
    move: null,
    event: null,
    fight: null,
    receipt: null,
    ...details,
  };
  refigure(world);
  world.road.run.health = Math.max(1, figure(world, 'maxHealth'));
}

function setOut(
  world: World,
  routes: readonly RouteId[],
  souls: readonly Passenger[],
  details: Partial<Run>,
): void {
  openRun(world, routes[0], details);
  for (const soul of souls) spawnSoul(world, soul);
  for (const route of routes) {
    for (const tile of dealRoute(route, lanesOf(route, world.ruler.karma), drawsOf(world, 'road'))) {
      spawn(world, world.components.Tile, { ...tile, seed: Math.floor(draw(world, 'road') * 2 ** 30) });
    }
  }
  addTally(world, 'runsBegun');
  world.emit({ type: 'runBegan', route: routes[0], depth: details.depth ?? null });
}

/** A run for 迷魂林 starts on 黄泉路, and any run there may turn off once the forest is open. */
export function acceptContract(world: World, contract: number, road: RoadId, tier: number): void {
  const start = ROUTES[road].branch?.from ?? road;
  const forestOpen = start === ROUTES.lostForest.branch!.from && meets(world, ROUTES.lostForest.needs);
  exercise(world, 'cargo');
  setOut(world, forestOpen ? [start, 'lostForest'] : [start], takeContract(world, contract), {
    plan: road,
    tier,
    pastTurnOff: !forestOpen,
  });
}

export function descend(world: World, depth: DepthId): void {
  const souls: Passenger[] = [];
  while (souls.length < figure(world, 'cargo')) souls.push(drawPassenger(world, 'road', souls, 1, SINNERS));
  setOut(world, ['descent'], souls, { errand: 'descent', depth });
}

/** A fight that the player seeks out. It happens where the escort stands, or at the bridge between runs. */
export function challenge(world: World, enemies: readonly EnemyId[], prize: readonly Reward[]): void {
  if (!world.road.run)
    openRun(world, 'yellowSprings', { errand: 'skirmish', place: ROUTES.yellowSprings.length });
  beginFight(world, enemies, prize);
  proceed(world);
}

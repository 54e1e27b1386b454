import type { Reward } from '../../data/effects';
import { DEPTH_IDS, type DepthId, type EnemyId, type RoadId, type RouteId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { ROUTES, TIERS } from '../../data/road/routes';
import { spawnSoul } from '../../ecs/road/souls';
import type { Passenger, Run } from '../../ecs/road/state';
import { draw, drawsOf } from '../../ecs/streams';
import { rulerOf } from '../../ecs/travel/party';
import { layTiles } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import { dealRoute, lanesOf } from '../../rules/board';
import { groupOf } from '../../rules/content';
import { charmsWorn } from '../../rules/pieces/build';
import { dressed } from '../../rules/pieces/layout';
import { drawSeed } from '../../rules/random';
import { squareAt, SQUARES } from '../../rules/squares';
import { beginFight } from '../combat/fights';
import { meets } from '../needs';
import { refit } from '../pieces/kit';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { forgetStats, statOf } from '../stats';
import { carryOn } from '../travel/decisions';
import { beginTrip } from '../travel/trips';
import { fire } from '../triggers';
import { companyOf, contractNumbered, passengerFrom } from './contracts';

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

function openRun(world: World, square: number, details: Partial<Run>): void {
  const plan = SQUARES[square].route;
  world.road.run = {
    errand: 'contract',
    plan,
    tier: 0,
    depth: null,
    bossMet: false,
    spent: [],
    clause: null,
    fired: [],
    spilt: 0,
    fight: null,
    receipt: null,
    ...details,
  };
  forgetStats(world);
  refit(world);
  beginTrip(world, world.parties.ruler, rulerOf(world), square);
}

/** With a second route dealt, the run starts before the turn-off into it. */
function setOut(
  world: World,
  routes: readonly RouteId[],
  souls: readonly Passenger[],
  details: Partial<Run>,
): void {
  addTally(world, 'runsBegun');
  openRun(world, squareAt(routes[0], null, 0, routes.length === 1), details);
  for (const soul of souls) spawnSoul(world, soul);
  const {
    content,
    pieces: { build },
    parties: { ruler },
  } = world;
  const charms = charmsWorn(content, build, details.clause ?? null);
  const deal = routes.flatMap((route) =>
    dressed(
      content,
      dealRoute(route, lanesOf(route, world.ruler.karma), drawsOf(world, 'road')),
      build,
      charms,
    ).map((tile) => ({
      ...tile,
      seed: drawSeed(world.components.Dice.chances, rulerOf(world)),
    })),
  );
  layTiles(world, ruler, deal);
  world.emit({ type: 'runBegan', route: routes[0], depth: details.depth ?? null });
  fire(world, ruler, ruler.entity, ruler.kit.hooks.setOut);
}

/** A run for 迷魂林 starts on 黄泉路, and any run there may turn off once the forest is open. */
export function acceptContract(
  world: World,
  contract: number,
  road: RoadId,
  tier: number,
  picked?: readonly number[],
): void {
  const start = ROUTES[road].branch?.from ?? road;
  const forestOpen = start === ROUTES.lostForest.branch!.from && meets(world, ROUTES.lostForest.needs);
  practiseStat(world, 'cargo');
  const taken = contractNumbered(world, contract)!;
  const souls = companyOf(world, taken, picked);
  // Souls left waiting on the board go with other escorts.
  world.road.contracts = [];
  if (picked) addTally(world, 'passengersPicked');
  setOut(world, forestOpen ? [start, 'lostForest'] : [start], souls, {
    plan: road,
    tier,
    clause: taken.clause,
  });
}

export function descend(world: World, depth: DepthId): void {
  const souls: Passenger[] = [];
  const sinners = world.content.lives.filter((life) => life.truth === 'wicked');
  while (souls.length < statOf(world, 'cargo'))
    souls.push(passengerFrom(world, [draw(world, 'road'), draw(world, 'road')], souls, sinners));
  setOut(world, ['descent'], souls, { errand: 'descent', depth });
}

/** A fight that the player seeks out. It happens where the escort stands, or at the bridge between runs. */
export function challenge(world: World, enemies: readonly EnemyId[], prize: readonly Reward[]): void {
  if (!world.road.run)
    openRun(world, squareAt('yellowSprings', null, ROUTES.yellowSprings.length), { errand: 'skirmish' });
  beginFight(world, world.parties.ruler, rulerOf(world), groupOf(world.content, enemies), prize);
  carryOn(world);
}

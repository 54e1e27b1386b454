import { addComponent } from 'bitecs';
import type { Reward } from '../../data/effects';
import { DEPTH_IDS, type DepthId, type EnemyId, type RoadId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { ROUTES, TIERS } from '../../data/road/routes';
import type { Venture } from '../../data/ventures/types';
import { spawnSoul } from '../../ecs/road/souls';
import type { Passenger, Run } from '../../ecs/road/state';
import { drawsOf } from '../../ecs/streams';
import { rulerOf } from '../../ecs/travel/party';
import { layTiles, type TileRow } from '../../ecs/travel/tiles';
import type { VentureRun } from '../../ecs/ventures/state';
import type { World } from '../../ecs/world';
import { dealRoute, lanesOf, type DealtTile } from '../../rules/board';
import { groupOf } from '../../rules/content';
import { charmsWorn } from '../../rules/pieces/build';
import { dressed } from '../../rules/pieces/layout';
import { drawSeed } from '../../rules/random';
import { BRANCH, squareAt, SQUARES, type Square } from '../../rules/squares';
import { dealGround, floorTiles } from '../../rules/ventures/ground';
import { beginFight } from '../combat/fights';
import { meets } from '../needs';
import { refit } from '../pieces/kit';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { forgetStats } from '../stats';
import { carryOn } from '../travel/decisions';
import { beginTrip } from '../travel/trips';
import { postWaiters } from '../trial/waiting';
import { fire } from '../triggers';
import { bowlsFor, hauntsFor } from '../ventures/plans';
import { setFoot } from '../ventures/terrain';
import { companyOf, contractNumbered } from './contracts';
import { runOf } from './situation';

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
    venture: null,
    spent: [],
    clause: null,
    fired: [],
    spilt: 0,
    hearing: null,
    waiters: [],
    fight: null,
    receipt: null,
    ...details,
  };
  forgetStats(world);
  refit(world);
  beginTrip(world, world.parties.ruler, rulerOf(world), square);
}

/** The terms on which a venture begins, on a health bar of its own. */
export function undertake(world: World, venture: Venture, drinks: boolean): VentureRun {
  const bowls = drinks ? bowlsFor(world, venture) : 0;
  addTally(world, 'bowls', Math.sign(bowls));
  const seed = drawSeed(world.components.Dice.chances, rulerOf(world));
  return { id: venture.id, seed, haunts: hauntsFor(world, venture), bowls, flight: 0, haul: 0, dosed: false };
}

/** Puts the ruler's party under the rule of the run's venture. The ruler is given no footing yet. */
export function layGround(world: World, { id, seed, haunts }: VentureRun): void {
  const party = world.parties.ruler;
  party.ground = dealGround(world.content.ventureById.get(id)!, runOf(world).plan, seed, haunts.length);
  addComponent(world, party.entity, world.components.Footing);
}

/** From before the turn-off, the forest is dealt too. */
function dealFrom(world: World, { route, pastTurnOff }: Square): DealtTile[] {
  const {
    content,
    pieces: { build },
    parties: { ruler },
  } = world;
  const charms = charmsWorn(content, build, runOf(world).clause);
  if (route === 'descent') return floorTiles(content, ruler.ground!, charms);
  return (pastTurnOff ? [route] : ([route, BRANCH] as const)).flatMap((each) =>
    dressed(
      content,
      dealRoute(each, lanesOf(each, world.ruler.karma), drawsOf(world, 'road')),
      build,
      charms,
    ),
  );
}

export function setOut(
  world: World,
  square: number,
  souls: readonly Passenger[],
  details: Partial<Run>,
): void {
  const { ruler } = world.parties;
  addTally(world, 'runsBegun');
  openRun(world, square, details);
  for (const soul of souls) spawnSoul(world, soul);
  if (details.venture) layGround(world, details.venture);
  const seeded = (tile: DealtTile): TileRow => ({
    ...tile,
    seed: drawSeed(world.components.Dice.chances, ruler.entity),
  });
  layTiles(world, ruler, dealFrom(world, SQUARES[square]).map(seeded));
  if (details.venture) setFoot(world, ruler, ruler.entity);
  else postWaiters(world);
  world.emit({ type: 'runBegan', route: SQUARES[square].route, depth: details.depth ?? null });
  fire(world, ruler, ruler.entity, ruler.kit.hooks.setOut);
}

/** A run for 迷魂林 starts on 黄泉路, and any run there may turn off once the forest is open. */
export function acceptContract(
  world: World,
  contract: number,
  road: RoadId,
  tier: number,
  picked: readonly number[] | undefined,
  venture: VentureRun | null,
): void {
  const start = ROUTES[road].branch?.from ?? road;
  const forestOpen = start === ROUTES.lostForest.branch!.from && meets(world, ROUTES.lostForest.needs);
  practiseStat(world, 'cargo');
  const taken = contractNumbered(world, contract)!;
  const souls = companyOf(world, taken, picked);
  // Souls left waiting on the board go with other escorts.
  world.road.contracts = [];
  if (picked) addTally(world, 'passengersPicked');
  setOut(world, squareAt(start, null, 0, !forestOpen), souls, {
    plan: road,
    tier,
    clause: taken.clause,
    venture,
  });
}

/** A fight that the player seeks out. It happens where the escort stands, or at the bridge between runs. */
export function challenge(world: World, enemies: readonly EnemyId[], prize: readonly Reward[]): void {
  if (!world.road.run)
    openRun(world, squareAt('yellowSprings', null, ROUTES.yellowSprings.length), { errand: 'skirmish' });
  beginFight(world, world.parties.ruler, rulerOf(world), groupOf(world.content, enemies), prize);
  carryOn(world);
}

import type { EntityId } from 'bitecs';
import type { WeatherId } from '../../data/fleet/weather';
import { ROUTE_IDS, type RoadId, type RouteId } from '../../data/ids';
import type { Charm } from '../../data/pieces/types';
import { COMBAT } from '../../data/road/numbers';
import { PHASE } from '../../data/road/travellers';
import { spawnCouriers } from '../../ecs/fleet/couriers';
import { newRuler } from '../../ecs/ruler/state';
import { stockEnemies } from '../../ecs/travel/enemies';
import type { Kit } from '../../ecs/travel/kit';
import type { Party } from '../../ecs/travel/party';
import { layTiles } from '../../ecs/travel/tiles';
import { createWorklists, LIST, push } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { dealRoute, lanesOf, type DealtTile } from '../../rules/board';
import type { Content } from '../../rules/content';
import type { Build } from '../../rules/pieces/build';
import { dressed, laneLights } from '../../rules/pieces/layout';
import { drawsFrom, seedStream } from '../../rules/random';
import { BRANCH, TURN_OFF } from '../../rules/squares';
import { createWorld, type Charter } from '../../systems/creation';
import { briefingIn } from '../../systems/fleet/briefing';
import { playTurn } from '../../systems/schedule';

/*
 * A rehearsal answers "what if" by the real rules. Scouts are nameless travellers in a world of their own, with dice
 * of their own, so nothing that they do or draw tells on the game's.
 */

export const MOST_SCOUTS = 64;
/** A fight that could go on for ever is given up. */
const MOST_TURNS = 150;

const stages = new WeakMap<Content, World>();

/** One for each content, used again and again. */
function stageFor(content: Content): World {
  if (!stages.has(content)) {
    const stage = createWorld({ seed: 0, pace: 'standard', ruler: newRuler('', '', 'ghost_claw'), content });
    spawnCouriers(stage, MOST_SCOUTS);
    stockEnemies(stage, MOST_SCOUTS * COMBAT.mostEnemies);
    stage.parties.fleet.work = createWorklists(MOST_SCOUTS);
    stages.set(content, stage);
  }
  return stages.get(content)!;
}

export interface Rehearsal {
  stage: World;
  party: Party;
}

/** `endTrip` must put a scout in reserve, unless it is to walk on. Only one rehearsal is under way at a time. */
export function rehearsal(
  world: World,
  charter: Charter,
  kit: Kit,
  weather: WeatherId = world.fleet.briefing.weather,
): Rehearsal {
  const stage = stageFor(world.content);
  const party = Object.assign(stage.parties.fleet, charter, { kit, conditions: [], ground: null });
  party.landings.fill(0);
  // A scout that does not steer never writes its nudge.
  stage.components.Dice.nudge.fill(0);
  stage.fleet.orders = world.fleet.orders;
  stage.fleet.briefing = briefingIn(world, weather);
  stage.fleetCache.options = [];
  stage.road.broken = world.road.broken;
  return { stage, party };
}

/** The same `seed` gives the same dice, so that two things tried differ by no luck. Returns the turns taken by them all. */
export function sendScouts(
  { stage, party }: Rehearsal,
  count: number,
  seed: number,
  prepare: (scout: EntityId) => void,
): number {
  const { Traveller, Dice } = stage.components;
  const scouts = party.members.slice(0, count);
  scouts.forEach((scout, index) => {
    Dice.faces[scout] = seedStream(seed, 2 * index);
    Dice.chances[scout] = seedStream(seed, 2 * index + 1);

    prepare(scout);
  });
  let turns = 0;
  for (let round = 0, afoot = count; afoot > 0; round++, turns += afoot) {
    afoot = 0;
    for (const scout of scouts) {
      if (Traveller.phase[scout] === PHASE.reserve) continue;
      push(party.work, round < MOST_TURNS ? Traveller.phase[scout] : LIST.failed, scout);
      afoot++;
    }
    playTurn(stage, party);
  }
  return turns;
}

const plainDeals = new Map<string, DealtTile[]>();

/** Lays the `nth` of a standing series of deals, with a build over it. */
export function layDeal(
  { stage, party }: Rehearsal,
  routes: readonly RouteId[],
  nth: number,
  build: Build,
  charms?: readonly Charm[],
): void {
  const deal = routes.flatMap((route) => {
    const key = `${route} ${nth}`;
    if (!plainDeals.has(key))
      plainDeals.set(
        key,
        dealRoute(route, lanesOf(route, 0), drawsFrom(seedStream(ROUTE_IDS.indexOf(route), nth))),
      );
    return dressed(stage.content, plainDeals.get(key)!, build, charms);
  });
  layTiles(stage, party, deal);
  party.lit = laneLights(0, nth);
}

/** Those that one walks to reach the end of a road, from the start of 黄泉路 or its own. */
export function routesTo(road: RoadId, fromTheGate: boolean): RouteId[] {
  return road === BRANCH || (fromTheGate && road !== TURN_OFF.from) ? [TURN_OFF.from, road] : [road];
}

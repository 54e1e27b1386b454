import type { EntityId } from 'bitecs';
import { COURIER } from '../../data/fleet/couriers';
import type { WeatherId } from '../../data/fleet/weather';
import { ROAD_IDS, ROUTE_IDS, type RoadId } from '../../data/ids';
import { PHASE, TRAVELLERS } from '../../data/road/travellers';
import { courierCount } from '../../ecs/fleet/couriers';
import { squareOf, type TripEnd } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { sumOf } from '../../rules/fees';
import { TURN_MINUTES } from '../../rules/fleet/capacity';
import { HOME, STEP_HOME } from '../../rules/fleet/homeward';
import type { Build } from '../../rules/pieces/build';
import { SPOTS } from '../../rules/squares';
import { COURIERS } from '../../systems/creation';
import { PAST_THE_BRIDGE } from '../../systems/fleet/crossings';
import { payIn, setOut } from '../../systems/fleet/trips';
import { kitFor, outfittingOf } from '../../systems/pieces/kit';
import { fire } from '../../systems/triggers';
import { buildAfter, type Rebuilding } from '../pieces/commands';
import { layDeal, rehearsal, routesTo, sendScouts } from './scouts';

/** Every forecast has the same deals and dice, so that two builds meet the same luck. */
const DEALS = 16;
const SCOUTS = 48;

export interface RoadForecast {
  /** For one courier's round trip. */
  coins: number;
  turns: number;
  /** For one courier who never queues. */
  coinsAMinute: number;

  /** Landings a trip, on each tile that has any. */
  landings: (Spot & { share: number })[];
}

/** What the fleet's own orders would make of one road under a build. `deals` trades time for certainty. */
export function forecastRoad(
  world: World,
  build: Build,
  road: RoadId,
  weather: WeatherId = world.fleet.briefing.weather,
  deals = DEALS,
): RoadForecast {
  let turns = 0;
  function endTrip(stage: World, scout: EntityId, end: TripEnd): void {
    const { phase, square } = stage.components.Traveller;
    if (end === 'arrived' && squareOf(stage, scout).route !== road) {
      square[scout] = PAST_THE_BRIDGE;
      return void turns++;
    }
    if (end === 'arrived')
      fire(stage, trial.party, scout, trial.party.kit.hooks.deliver, ROUTE_IDS.indexOf(road));

    payIn(stage, scout, end === 'arrived' ? 100 : 0);
    // A turn to cross, and the walk back, whose last turn takes the next soul.
    turns += Number(end === 'arrived' && road !== 'rebirthRoad');
    for (let at = square[scout]; at !== HOME; at = STEP_HOME[at]) turns++;
    phase[scout] = PHASE.reserve;
  }

  const kit = kitFor(world.content, TRAVELLERS.courier, { ...outfittingOf(world), build, weather });
  const trial = rehearsal(world, { ...COURIERS, endTrip }, kit, weather);
  const { Traveller, Courier } = trial.stage.components;
  const takings = trial.stage.fleet.accounts[ROAD_IDS.indexOf(road)].coins;
  takings.total = 0;
  for (let deal = 0; deal < deals; deal++) {
    layDeal(trial, routesTo(road, true), deal, build);
    const walked = sendScouts(trial, SCOUTS, deal, (scout) => {
      Courier.road[scout] = ROAD_IDS.indexOf(road);
      Traveller.stamina[scout] = COURIER.stamina;
      Traveller.loot[scout] = 0;
      setOut(trial.stage, scout, 1);
    });
    turns += walked;
  }
  const [trips, coins] = [deals * SCOUTS, takings.total];
  return {
    coins: coins / trips,
    turns: turns / trips,
    coinsAMinute: coins / turns / TURN_MINUTES,

    landings: SPOTS.flatMap((spot, index) =>
      trial.party.landings[index] > 0 ? { ...spot, share: trial.party.landings[index] / trips } : [],
    ),
  };
}

export interface Forecast {
  /** Null for a road that no courier walks, and on which nothing stands. */
  roads: Record<RoadId, RoadForecast | null>;
  /** For the whole fleet, by its shares of the roads, if nobody queues. */
  coinsAMinute: number;
}

/** What the fleet would earn after a legal change, or as things stand, in this weather or another. It is too slow to read in every frame. */
export function forecastView(world: World, change?: Rebuilding, weather?: WeatherId): Forecast {
  const build = buildAfter(world, change);
  const { shares } = world.fleet.orders;
  const roads = ROAD_IDS.map((road) =>
    shares[road] > 0 || build.works.some(({ route }) => route === road)
      ? forecastRoad(world, build, road, weather)
      : null,
  );
  return {
    roads: Object.fromEntries(ROAD_IDS.map((road, index) => [road, roads[index]])) as Forecast['roads'],
    coinsAMinute: sumOf(
      ROAD_IDS.map(
        (road, index) => (courierCount(world) * shares[road] * (roads[index]?.coinsAMinute ?? 0)) / 100,
      ),
    ),
  };
}

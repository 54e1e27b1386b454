import { TURN_TICKS } from '../../src/data/fleet/couriers';
import { FORECAST, type WeatherId } from '../../src/data/fleet/weather';
import type { RoadId } from '../../src/data/ids';
import type { TileKind } from '../../src/data/road/routes';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { fleetSeed } from '../../src/ecs/fleet/couriers';
import type { Orders } from '../../src/ecs/fleet/state';
import type { World } from '../../src/ecs/world';
import { builtInContent, type Content } from '../../src/rules/content';
import { weatherAt } from '../../src/rules/fleet/weather';
import { overRoads } from '../../src/systems/fleet/census';
import { scenario } from '../support/scenario';

export const HOUR = TICKS_PER_HOUR;
export const TURN = TURN_TICKS;

interface Realm {
  couriers: number;
  hall?: number;
  gate?: number;
  bridge?: number;
  river?: number;
  orders?: Partial<Orders>;
  /** Winds the fleet's seed on until the first spells are all of this weather. */
  weather?: WeatherId;
  /** Every tile is of this kind, and no crossing holds anyone up. */
  tiles?: TileKind;
  seed?: number;
}

export const allOn = (road: RoadId) => ({ yellowSprings: 0, lostForest: 0, rebirthRoad: 0, [road]: 100 });
export const lanes = (lane: Orders['lanes'][RoadId]) => ({
  yellowSprings: lane,
  lostForest: lane,
  rebirthRoad: lane,
});

const STEADY_SPELLS = 3;

function holdWeather(world: World, weather: WeatherId): void {
  const spells = Array.from({ length: STEADY_SPELLS }, (_, spell) => spell * FORECAST.spellTicks);
  while (!spells.every((tick) => weatherAt(fleetSeed(world, 'weather'), tick) === weather))
    world.streams.fleet++;
}

const allTiles = (kind: TileKind): Content => ({
  ...builtInContent(),
  fleet: {
    weather: false,
    wraiths: false,
    shifts: false,
    flowPerCourier: { gate: 1, bridge: 1, ferry: 1 },
    tiles: { [kind]: 100 },
  },
});

/** A realm with every road open to couriers. Whatever is not named is built to its height. */
export function realm({
  couriers,
  hall = 2,
  gate = 5,
  bridge = 10,
  river = 10,
  orders,
  weather = 'clear',
  tiles,
  seed = 7,
}: Realm) {
  const arranged = scenario({ seed }, tiles && allTiles(tiles))
    .built('yanwangHall', hall)
    .tally('deliveries', 100)
    .tally('yellowSpringsRuns', 10);
  if (gate > 0) arranged.built('ghostGate', gate);
  if (bridge > 0) arranged.built('naiheBridge', bridge);
  if (river > 0) arranged.built('wangchuanRiver', river);
  return arranged
    .edit((world) => {
      holdWeather(world, weather);
      Object.assign(world.fleet.orders, orders);
    })
    .couriers(couriers);
}

type Game = ReturnType<ReturnType<typeof realm>['start']>;

export function total({ world }: Game, what: Parameters<typeof overRoads>[1]): number {
  return overRoads(world.fleet, what, 'total');
}

/** How much a count rises over some hours. */
export function rise(game: Game, what: Parameters<typeof overRoads>[1], hours: number): number {
  const before = total(game, what);
  game.advance(hours * HOUR);
  return total(game, what) - before;
}

export function everyCourier({ world }: Game): number[] {
  return [...world.parties.fleet.members];
}

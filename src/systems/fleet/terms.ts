import { STATION_IDS, STATIONS, type StationId } from '../../data/fleet/stations';
import { FORECAST, WEATHERS, type WeatherId } from '../../data/fleet/weather';
import { MAX_AMOUNT } from '../../data/ruler/growth';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE } from '../../data/time';
import { fleetSeed } from '../../ecs/fleet/couriers';
import type { Terms } from '../../ecs/fleet/state';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { flowAt, shiftHours, TRIP_MINUTES } from '../../rules/fleet/capacity';
import { weatherAt } from '../../rules/fleet/weather';
import { figure } from '../figures';

const ODDS_TERMS = ['luck', 'yinde', 'yezhang', 'badEvents', 'gateLevel', 'weather'] as const;

/** The story's flood and 中元夜 overrule the forecast. */
export function weatherOn(world: World, tick: number): WeatherId {
  const trial = world.story.trial?.kind;
  if (trial === 'flood') return 'flood';
  const calm = world.depot.drill !== null || world.depot.count < FORECAST.couriers || trial === 'ghostNight';
  return calm ? 'clear' : weatherAt(fleetSeed(world, 'weather'), tick);
}

export function stationLevel(world: World, station: StationId): number {
  return levelOf(world, STATIONS[station].building);
}

/** Couriers a game minute, in clear weather and with no wraith. */
export function builtFlow(world: World, station: StationId): number {
  const { drill, count } = world.depot;
  // A drill's gate passes the whole fleet every minute, and so never holds anyone.
  if (drill) return station === 'gate' ? count : (drill.crossings * count) / TRIP_MINUTES;
  return flowAt(station, stationLevel(world, station)) * figure(world, STATIONS[station].stat);
}

function readTerms(world: World): Terms {
  const weather = weatherOn(world, world.tick);
  return {
    luck: figure(world, 'luck'),
    yinde: world.ruler.yinde,
    yezhang: world.ruler.yezhang,
    badEvents: figure(world, 'badEvents'),
    gateLevel: stationLevel(world, 'gate'),
    weather,
    surge: WEATHERS[weather].surge || world.story.trial?.kind === 'ghostNight',
    fee: figure(world, 'fleetFee') * WEATHERS[weather].fee,
    shiftTicks: world.depot.drill ? MAX_AMOUNT : shiftHours(levelOf(world, 'mint')) * TICKS_PER_HOUR,
  };
}

/** Reads the realm and the ruler afresh. Nothing on a courier's path reads them directly. */
export function renewTerms(world: World): void {
  const { fleet, depot } = world;
  if (depot.count === 0) return;
  const [before, terms] = [fleet.terms, readTerms(world)];
  fleet.terms = terms;
  if (ODDS_TERMS.some((term) => terms[term] !== before[term])) depot.grounds = null;
  if (terms.weather !== before.weather) world.emit({ type: 'weatherChanged', weather: terms.weather });
  for (const station of STATION_IDS) {
    fleet.stations[station].flow =
      (builtFlow(world, station) * (WEATHERS[terms.weather].flow[station] ?? 1)) / TICKS_PER_MINUTE;
  }
}

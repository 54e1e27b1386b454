import { STATION_IDS, STATIONS, type StationId } from '../../data/fleet/stations';
import { FORECAST, WEATHERS, type WeatherId } from '../../data/fleet/weather';
import { MAX_AMOUNT } from '../../data/ruler/growth';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE } from '../../data/time';
import { courierCount, fleetSeed } from '../../ecs/fleet/couriers';
import type { Briefing } from '../../ecs/fleet/state';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { flowAt, shiftHours } from '../../rules/fleet/capacity';
import { weatherAt } from '../../rules/fleet/weather';
import { refit } from '../pieces/kit';
import { statOf } from '../stats';

const ON_THE_ROAD = ['luck', 'yinde', 'yezhang', 'badEvents', 'gateLevel', 'weather'] as const;

/** The story's flood and 中元夜 overrule the forecast. */
export function weatherOn(world: World, tick: number): WeatherId {
  const trial = world.story.trial?.kind;
  if (trial === 'flood') return 'flood';
  const calm =
    !world.content.fleet.weather || courierCount(world) < FORECAST.couriers || trial === 'ghostNight';
  return calm ? 'clear' : weatherAt(fleetSeed(world, 'weather'), tick);
}

export function stationLevel(world: World, station: StationId): number {
  return levelOf(world, STATIONS[station].building);
}

/** Couriers a game minute, in clear weather and with no wraith. */
export function builtFlow(world: World, station: StationId): number {
  const { flowPerCourier } = world.content.fleet;
  if (flowPerCourier) return flowPerCourier[station] * courierCount(world);
  return flowAt(station, stationLevel(world, station)) * statOf(world, STATIONS[station].stat);
}

export function briefingIn(world: World, weather: WeatherId): Briefing {
  return {
    luck: statOf(world, 'luck'),
    yinde: world.ruler.yinde,
    yezhang: world.ruler.yezhang,
    badEvents: statOf(world, 'badEvents'),
    gateLevel: stationLevel(world, 'gate'),
    weather,
    surge: WEATHERS[weather].surge || world.story.trial?.kind === 'ghostNight',
    fee: statOf(world, 'fleetFee') * WEATHERS[weather].fee,
    shiftTicks: world.content.fleet.shifts ? shiftHours(levelOf(world, 'mint')) * TICKS_PER_HOUR : MAX_AMOUNT,
  };
}

/** Reads the realm and the ruler afresh. Nothing on a courier's path reads them directly. */
export function renewBriefing(world: World): void {
  const { fleet } = world;
  if (courierCount(world) === 0) return;
  const [before, briefing] = [fleet.briefing, briefingIn(world, weatherOn(world, world.tick))];
  fleet.briefing = briefing;
  if (ON_THE_ROAD.some((item) => briefing[item] !== before[item])) world.parties.fleet.conditions = [];
  if (briefing.weather !== before.weather) {
    world.emit({ type: 'weatherChanged', weather: briefing.weather });
    refit(world);
  }
  for (const station of STATION_IDS) {
    fleet.stations[station].flow =
      (builtFlow(world, station) * (WEATHERS[briefing.weather].flow[station] ?? 1)) / TICKS_PER_MINUTE;
  }
}

import { HIRING } from '../../data/fleet/couriers';
import { CROSSING_IDS, STATIONS, type CrossingId, type StationId } from '../../data/fleet/stations';
import { WEATHERS } from '../../data/fleet/weather';
import type { BuildingId } from '../../data/ids';
import { BUILDING_NAMES } from '../../data/realm/names';
import { fill, t, type Text } from '../../data/text';
import { courierCount } from '../../ecs/fleet/couriers';
import { specialisationOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { stationLevel } from '../../systems/fleet/briefing';
import { capacity } from '../../systems/fleet/hiring';
import { progress } from '../../systems/needs';
import { nextLevelNeeds } from '../../systems/realm/construction';
import { choice, type Choice } from '../choice';
import { couriersServed } from '../realm/views/benefits';

/** What would raise deliveries most directly. */
export interface Remedy {
  kind: 'hire' | 'wraith' | 'reroute' | 'wait' | 'upgrade' | 'none';
  text: Text;
  /** The command that does it, or the building to raise. */
  choice?: Choice;
  building?: BuildingId;
}

const ADVICE = {
  hire: t('路上还宽：多雇鬼差。', 'The road has room: hire more couriers.'),
  filled: t(
    '路上已满员：先扩建最忙的关口，再雇人。',
    'The road is full: raise its busiest stop before hiring more.',
  ),
  full: t('一万盏灯都在路上，处处畅通。', 'All ten thousand lanterns are moving freely.'),
  wraith: t('厉鬼把{station}堵了一半：去击退它。', 'A wraith has halved the {station}: go and beat it.'),
  reroute: t('另一头还空着：让黄泉路的鬼差两头走。', 'The other crossing has room: let couriers use both.'),
  reshare: t(
    '另一头还空着：调一调各路的份额。',
    'The other crossing has room: change the shares between roads.',
  ),
  weather: t(
    '{weather}过去就好；或者升级{building}。',
    'It will ease after the {weather}, or raise the {building}.',
  ),
  passing: t('{weather}过去就好。', 'It will ease after the {weather}.'),
  rush: t('出发的人一时太多，稍等就散。', 'Many are setting out at once. It will clear by itself.'),
  build: t('建起{building}。', 'Build the {building}.'),
  upgrade: t(
    '把{building}升到 {level} 级：单它就可供 {carried} 名鬼差。',
    'Raise the {building} to level {level}: it alone then serves {carried} couriers.',
  ),
  early: t(
    '再雇也只会排队。{building}动工前还差：{what} {have}/{need}。',
    'More couriers would only queue. Before work on the {building}: {what} {have}/{need}.',
  ),
  top: t(
    '{building}已到顶：留些预备队，或多走轮回道。',
    'The {building} is at its best: keep reserves, or send more along the Rebirth Road.',
  ),
};

/** A jam in a fleet that is under this share of its capacity does not last. */
const ROOMY = 0.95;

function reroute(world: World, station: StationId): Remedy | undefined {
  const { stations, orders } = world.fleet;
  const other = stations[station === 'bridge' ? 'ferry' : 'bridge'];
  if (station === 'gate' || other.jam || other.flow === 0) return undefined;
  if (orders.crossing === station && orders.shares.yellowSprings > 0) {
    return {
      kind: 'reroute',
      text: ADVICE.reroute,
      choice: choice(world, { type: 'setCrossing', crossing: 'either' }),
    };
  }
  return orders.shares[station === 'bridge' ? 'rebirthRoad' : 'lostForest'] > 0
    ? { kind: 'reroute', text: ADVICE.reshare }
    : undefined;
}

function upgrade(world: World, station: StationId): Remedy {
  const { building } = STATIONS[station];
  const level = stationLevel(world, station) + 1;
  const served = (at: number): number => couriersServed(station, at, specialisationOf(world, building));
  const carried = served(level);
  const blanks = { building: BUILDING_NAMES[building], level, carried };
  if (carried === served(level - 1)) return { kind: 'none', text: fill(ADVICE.top, blanks) };
  const unmet = nextLevelNeeds(world, building)
    .map((need) => progress(world, need))
    .find(({ met }) => !met);
  if (unmet) {
    const { what, have, need } = unmet;
    return { kind: 'wait', text: fill(ADVICE.early, { ...blanks, what, have, need }) };
  }
  return { kind: 'upgrade', building, text: fill(level === 1 ? ADVICE.build : ADVICE.upgrade, blanks) };
}

function hunt(world: World, station: CrossingId): Remedy {
  return {
    kind: 'wraith',
    text: fill(ADVICE.wraith, { station: STATIONS[station].name }),
    choice: choice(world, { type: 'fightWraith', station }),
  };
}

/** The wraiths that can be fought besides the one at the bottleneck. */
export function otherHunts(world: World, bottleneck: StationId | null): Remedy[] {
  const haunted = CROSSING_IDS.filter(
    (id) => id !== bottleneck && world.fleet.stations[id].wraithUntil !== null,
  );
  return haunted.map((id) => hunt(world, id));
}

function withoutJam(world: World): Remedy {
  const count = courierCount(world);
  if (count >= HIRING.most) return { kind: 'none', text: ADVICE.full };
  return count > 0 && count >= capacity(world)
    ? { kind: 'none', text: ADVICE.filled }
    : { kind: 'hire', text: ADVICE.hire };
}

export function remedyFor(world: World, station: StationId | null): Remedy {
  const { fleet } = world;
  if (station === null) return withoutJam(world);
  const { building } = STATIONS[station];
  if (station !== 'gate' && fleet.stations[station].wraithUntil !== null) return hunt(world, station);
  if (courierCount(world) > capacity(world) * ROOMY)
    return reroute(world, station) ?? upgrade(world, station);
  const weather = WEATHERS[fleet.briefing.weather];
  // Those whom the weather turns away from one crossing can jam the other.
  const narrowed = station === 'gate' ? weather.flow.gate : (weather.flow.bridge ?? weather.flow.ferry);
  if (!narrowed) return { kind: 'wait', text: ADVICE.rush };
  const blanks = { weather: weather.name, building: BUILDING_NAMES[building] };
  return (
    reroute(world, station) ??
    (upgrade(world, station).kind === 'upgrade'
      ? { kind: 'wait', building, text: fill(ADVICE.weather, blanks) }
      : { kind: 'wait', text: fill(ADVICE.passing, blanks) })
  );
}

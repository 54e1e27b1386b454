import type { WeatherId } from '../../data/fleet/weather';
import { ROAD_IDS } from '../../data/ids';
import { buildOf, forecastRoad, openSession, ordersView } from '../../game';
import { sumOf } from '../../rules/fees';
import { plotsOn, type Build } from '../../rules/pieces/build';
import { drawsFrom, shuffled, type Draw } from '../../rules/random';
import { shifted, someShifts } from '../pieces/layout';

/** A search is made on the first deals, and judged on more. */
const DEALS = { search: 4, judge: 32 };
const TRIES = 250;
const RANDOM_LAYOUTS = 8;
const DICE = ['evenChisel', 'oddChisel'] as const;

/** Each is what the fleet earns one way, over what it earns the other. */
export interface LayoutEdge {
  /** A searched layout, and a random one of the same works on the same roads. */
  searched: number;
  /** Under each of two dice, the layout searched for the other, and its own. */
  otherDie: number;
  /** In a flood and in a plague, a layout searched for it, and the one for clear weather. */
  forecast: number;
}

function scattered(build: Build, draw: Draw): Build {
  const works = ROAD_IDS.flatMap((route) => {
    const plots = shuffled(plotsOn(route), draw);
    return build.works
      .filter((work) => work.route === route)
      .map((work, index) => ({ ...work, place: plots[index] }));
  });
  return { ...build, works };
}

export function edgeOfLayout(save: string): LayoutEdge {
  const session = openSession(save);
  const { shares } = session.look(ordersView).orders;
  const walked = ROAD_IDS.filter((road) => shares[road] > 0);
  const earnings = (build: Build, weather: WeatherId, deals = DEALS.judge): number =>
    sumOf(
      walked.map(
        (road) => shares[road] * session.look(forecastRoad, build, road, weather, deals).coinsAMinute,
      ),
    );

  /** Climbs from a layout, a move at a time. */
  function searched(from: Build, weather: WeatherId): Build {
    const draw = drawsFrom(1);
    let [build, worth] = [from, earnings(from, weather, DEALS.search)];
    for (let tries = 0; tries < TRIES; tries++) {
      const tried = someShifts(build, 1, draw).reduce(shifted, build);
      const triedWorth = earnings(tried, weather, DEALS.search);
      if (triedWorth > worth) [build, worth] = [tried, triedWorth];
    }
    return build;
  }

  const own = session.look(buildOf);
  const clear = searched({ ...own, works: own.works.filter(({ route }) => walked.includes(route)) }, 'clear');
  const atRandom = Array.from({ length: RANDOM_LAYOUTS }, (_, seed) =>
    earnings(scattered(clear, drawsFrom(seed)), 'clear'),
  );
  const byDie = DICE.map((chisel) => searched({ ...clear, chisel }, 'clear'));
  const mean = (values: number[]): number => sumOf(values) / values.length;
  return {
    searched: earnings(clear, 'clear') / mean(atRandom),
    otherDie: mean(
      byDie.map(
        (build, index) =>
          earnings({ ...build, works: byDie[1 - index].works }, 'clear') / earnings(build, 'clear'),
      ),
    ),
    forecast: mean(
      (['flood', 'plague'] as const).map(
        (weather) => earnings(searched(clear, weather), weather) / earnings(clear, weather),
      ),
    ),
  };
}

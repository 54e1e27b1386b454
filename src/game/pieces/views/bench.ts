import type { WeatherId } from '../../../data/fleet/weather';
import type { RoadId } from '../../../data/ids';
import type { SellerId } from '../../../data/pieces/numbers';
import type { World } from '../../../ecs/world';
import { plotsOn, samePlot, type RoadPlot } from '../../../rules/pieces/build';
import { choice, type Choice } from '../../choice';
import { forecastRoad, forecastView, type RoadForecast } from '../../rehearsal/forecast';
import { buildAfter, type Rebuilding } from '../commands';
import { worksView, type WorkView } from './build';
import { pieceView, type PieceView } from './charms';

/** A work in the player's hand: lifted `from` its plot, or else offered, or sold by `seller`. */
export interface HeldWork {
  piece: string;
  from?: RoadPlot;
  seller?: SellerId;
}

export interface BenchView {
  /** Those of the road, and whether the work in hand may go there. */
  plots: { place: number; allowed: boolean; standing: PieceView | null }[];
  held: PieceView | null;
  /** Puts the work in hand on the plot. `change` is that command, unless it is refused. */
  put: Choice | null;
  change: Rebuilding | undefined;
  /** Pulls down a work that was lifted. */
  pullDown: Choice | null;
  /** On every road, as the change would leave them. */
  works: WorkView[];
}

function putting({ piece, from, seller }: HeldWork, { route, place }: RoadPlot): Rebuilding {
  return from
    ? {
        type: 'movePiece',
        place: 'road',
        from: { route: from.route, at: from.place },
        to: { route, at: place },
      }
    : { type: 'takePiece', piece, ...(seller && { seller }), route, at: place };
}

/** A road with a work held over one of its tiles, in this weather or another. */
export function benchView(
  world: World,
  held: HeldWork | null,
  over: RoadPlot,
  weather?: WeatherId,
): BenchView {
  const put = held && choice(world, putting(held, over));
  const change = held && !put?.refusal ? putting(held, over) : undefined;
  return {
    plots: plotsOn(over.route).map((place) => {
      const plot = { route: over.route, place };
      const work = world.pieces.build.works.find((each) => samePlot(each, plot));
      return {
        place,
        allowed: held !== null && !choice(world, putting(held, plot)).refusal,
        standing: work ? pieceView(world, work.piece) : null,
      };
    }),
    held: held && pieceView(world, held.piece),
    put,
    change,
    pullDown: held?.from
      ? choice(world, { type: 'dropPiece', place: 'road', route: held.from.route, at: held.from.place })
      : null,
    works: worksView(world, change, weather),
  };
}

export interface BenchForecast {
  /** For the whole fleet, if nobody queues. */
  coinsAMinute: number;
  road: RoadForecast;
}

/** The fleet's forecast, with that of one road whether or not anyone walks it. */
export function benchForecastView(
  world: World,
  route: RoadId,
  change?: Rebuilding,
  weather?: WeatherId,
): BenchForecast {
  const { coinsAMinute, roads } = forecastView(world, change, weather);
  return {
    coinsAMinute,
    road: roads[route] ?? forecastRoad(world, buildAfter(world, change), route, weather),
  };
}

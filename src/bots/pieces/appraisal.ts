import { ROAD_IDS, type RoadId } from '../../data/ids';
import { forecastRoad, ordersView, rehearseRun, routesTo, type Session, type Taste } from '../../game';
import { sumOf } from '../../rules/fees';
import type { Build, PlacedWork } from '../../rules/pieces/build';
import type { Memory } from '../road/memory';
import type { Outing } from '../road/outings';

/** Commands in a run besides its steps: accepting it, the verdict, the receipt and the chores. */
const OVERHEAD = 6;
const COMMANDS_A_MINUTE = 20;
/** At the standard pace. */
const GAME_MINUTES_A_MINUTE = 60;
/** What is left once nudging has used up the rest. */
const USUAL_STAMINA = 50;

/** How many deals a rehearsal is given: few to sort the options, and more to choose among the best. */
export const GLANCE = 4;
export const STUDY = 20;

/** Coins a minute of play, by hand and by the fleet together. */
export type Appraisal = (build: Build, deals: number, tastes?: readonly Taste[]) => number;

/** It remembers what it has rehearsed, so a change to one road does not rehearse the others again. */
export function appraiser(session: Session, outing: Outing, { taste }: Memory): Appraisal {
  const known = new Map<string, number>();
  const once = (key: unknown[], work: () => number): number => {
    const text = JSON.stringify(key);
    return known.get(text) ?? known.set(text, work()).get(text)!;
  };
  const { couriers, orders } = session.look(ordersView);

  return (build, deals, tastes = [taste]) => {
    const { chisel, faces, belt } = build;
    const worksTo = (road: RoadId, fromTheGate: boolean): PlacedWork[] =>
      build.works.filter(({ route }) => routesTo(road, fromTheGate).includes(route));
    const byHand = tastes.map((each) =>
      once([deals, each, chisel, faces, belt, worksTo(outing.road, false)], () => {
        const { coins, steps } = session.look(rehearseRun, {
          ...outing,
          taste: each,
          build,
          stamina: USUAL_STAMINA,
          deals: 2 * deals,
        });
        return (coins * COMMANDS_A_MINUTE) / (steps + OVERHEAD);
      }),
    );
    const byFleet = ROAD_IDS.filter((road) => couriers * orders.shares[road] > 0).map((road) =>
      once([deals, road, chisel, faces, worksTo(road, true)], () => {
        const { coinsAMinute } = session.look(forecastRoad, build, road, 'clear', deals / 2);
        return (coinsAMinute * GAME_MINUTES_A_MINUTE * couriers * orders.shares[road]) / 100;
      }),
    );
    return Math.max(...byHand) + sumOf(byFleet);
  };
}

import { STATION_IDS, STATIONS } from '../../data/fleet/stations';
import { ROAD_IDS, type BuildingId } from '../../data/ids';
import { flowView, ordersView, type Command, type Session } from '../../game';
import { whereLegal } from '../legal';

/** The buildings of the gate, if it passes fewer than the two crossings, or else of those. */
export function tightestStations(session: Session): BuildingId[] {
  const flows = Object.fromEntries(session.look(flowView).stations.map(({ id, flow }) => [id, flow]));
  const gateIsTight = flows.gate < (flows.bridge + flows.ferry) * 1.15;
  return STATION_IDS.filter((id) => (id === 'gate') === gateIsTight).map((id) => STATIONS[id].building);
}

/** Sends the forest as many as the ferry will take, and guards whatever roads it can. */
export function* directFleet(session: Session): Generator<Command> {
  const { stations } = session.look(flowView);
  const [bridge, ferry] = ['bridge', 'ferry'].map(
    (id) => stations.find((station) => station.id === id)!.flow,
  );
  const lostForest = 10 * Math.floor((10 * ferry) / (bridge + ferry));
  const ordered = session.look(ordersView).orders.shares.lostForest;
  const shares = { yellowSprings: 100 - lostForest, lostForest, rebirthRoad: 0 };
  yield* whereLegal(session, [
    { type: 'setCrossing', crossing: 'either' },
    ...(Math.abs(lostForest - ordered) > 10 ? [{ type: 'setShares', shares } as const] : []),
    ...ROAD_IDS.map((road) => ({ type: 'setGuards', road, posted: road !== 'rebirthRoad' }) as const),
  ]);
}

import { COURIER } from '../../data/fleet/couriers';
import { COURIER_LANES } from '../../data/fleet/orders';
import { ROUTES } from '../../data/road/routes';
import { squareAfter, squareAt, SQUARES, type Square } from '../squares';

export const HOME = squareAt('yellowSprings', null, 0);

/** The way back from 轮回道 goes on along 黄泉路. */
function stepFrom(square: Square): number {
  const { route, lane, place } = square;
  if (route === 'rebirthRoad' && place === 0) {
    const alike = COURIER_LANES.find((each) => each === lane) ?? COURIER_LANES[0];
    return stepFrom(SQUARES[squareAt('yellowSprings', alike, ROUTES.yellowSprings.length)]);
  }
  return place <= COURIER.homePace && route !== 'rebirthRoad'
    ? HOME
    : squareAfter(square.index, -COURIER.homePace);
}

/** For each square, where a turn's walk home ends. */
export const STEP_HOME = Uint16Array.from(SQUARES, stepFrom);

import { empty, laidMark, type Stand, type TerrainRule } from '../footing';

/* Rules that take a traveller somewhere other than where it rolled. */

const isIce = (stand: Stand, place: number): boolean =>
  place < stand.ground.length && stand.dealtAt(place) === 'plain' && laidMark(stand, place) === null;

/** A move goes on over open road, to the next tile that holds something. */
export const slide: TerrainRule = {
  mark: (stand, place) => (isIce(stand, place) ? 'warning' : laidMark(stand, place)),
  path(stand, plain): number[] {
    const path = [...plain];
    while (isIce(stand, path.at(-1)!)) path.push(path.at(-1)! + 1);
    return path;
  },
};

/** A `+` carries whoever lands on it `pace` tiles on, once. */
export const current: TerrainRule = {
  mark: (stand, place) => (laidMark(stand, place) === 'help' ? 'warning' : laidMark(stand, place)),
  path(stand, plain): number[] {
    const last = plain.at(-1)!;
    const drift =
      laidMark(stand, last) === 'help' ? Math.min(stand.terrain.pace, stand.ground.length - last) : 0;
    return [...plain, ...Array.from({ length: drift }, (_, step) => last + step + 1)];
  },
};

const ladleOf = ({ ground }: Stand): number => ground.length - 1;
const rimOf = ({ ground, terrain }: Stand): number => ground.length - terrain.slack;

/** The last `slack` tiles are a ring, in which each turn hurts. Only a landing on the very last leads out. */
export const ring: TerrainRule = {
  mark: (stand, place) =>
    place === ladleOf(stand) ? 'help' : place >= rimOf(stand) ? 'warning' : laidMark(stand, place),
  path(stand, _plain, tiles): number[] {
    const path: number[] = [];
    for (let place = stand.here; path.length < tiles; path.push(place))
      place = place === ladleOf(stand) ? rimOf(stand) : place + 1;
    return path.at(-1) === ladleOf(stand) ? [...path, stand.ground.length] : path;
  },
  land: (stand, place) => empty(stand, place),
  turn: (stand) => (stand.here >= rimOf(stand) ? stand.terrain.harm : 0),
};

/** The escort is two halves, and a turn is the hindmost one's. Each tile more than `slack` beyond the other hurts. */
export const tether: TerrainRule = {
  begin: ({ footing, here }) => void (footing.memo = here + 1),
  mark: ({ footing, terrain }, place) => (place - footing.memo > terrain.slack ? 'harm' : null),
  weight: ({ footing, terrain }, place) => place - footing.memo - terrain.slack,
  land: (stand, place) => empty(stand, place),
  turn(stand): void {
    if (stand.footing.memo < stand.here) [stand.here, stand.footing.memo] = [stand.footing.memo, stand.here];
  },
  pawn: ({ footing }) => footing.memo,
};

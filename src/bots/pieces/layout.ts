import type { RoadId } from '../../data/ids';
import { NEIGHBOURS } from '../../data/pieces/numbers';
import type { Rebuilding } from '../../game';
import { plotsOn, withSwap, type Build } from '../../rules/pieces/build';
import { pick, shuffled, type Draw } from '../../rules/random';

export type Shift = Extract<Rebuilding, { type: 'movePiece' }>;

/** Half of them beside another work, where they could combine, and the rest anywhere. */
export function somePlots(build: Build, route: RoadId, count: number, draw: Draw): number[] {
  const placed = build.works.filter((work) => work.route === route).map(({ place }) => place);
  const plots = shuffled(plotsOn(route), draw);
  const near = plots.filter(
    (at) => !placed.includes(at) && placed.some((place) => Math.abs(place - at) <= NEIGHBOURS),
  );
  return [...new Set([...near.slice(0, count / 2), ...plots])].slice(0, count);
}

/** Moves of a work along its own road. */
export function someShifts(build: Build, count: number, draw: Draw): Shift[] {
  return Array.from({ length: build.works.length > 0 ? count : 0 }, (): Shift => {
    const { route, place } = pick(build.works, draw());
    return {
      type: 'movePiece',
      place: 'road',
      from: { route, at: place },
      to: { route, at: pick(somePlots(build, route, 2, draw), draw()) },
    };
  }).filter(({ from, to }) => from.at !== to.at);
}

export const shifted = (build: Build, { place, from, to }: Shift): Build => withSwap(build, place, from, to);

import { ROAD_IDS, type RoadId } from '../../data/ids';
import type { Charm, Piece, PiecePlace } from '../../data/pieces/types';
import { DICE } from '../../data/road/numbers';
import { ROUTES } from '../../data/road/routes';
import { inFork, type Spot } from '../board';
import type { Content } from '../content';

export interface RoadPlot {
  route: RoadId;
  place: number;
}

export interface PlacedWork extends RoadPlot {
  piece: string;
}

/** A die, a belt and the works on the roads. It is a plain value, so that one can be tried before it is made. */
export interface Build {
  chisel: string | null;
  faces: (string | null)[];
  belt: string[];
  works: PlacedWork[];
}

export function bareBuild(): Build {
  return { chisel: null, faces: Array<null>(DICE.faces).fill(null), belt: [], works: [] };
}

/** The ids of all that is in use. */
export function piecesIn({ chisel, faces, belt, works }: Build): string[] {
  return [chisel, ...faces, ...belt, ...works.map(({ piece }) => piece)].filter((id) => id !== null);
}

export interface Face {
  number: number;
  /** What is carved on it, and whose rules it follows, which differ for a carving that mirrors. */
  carving: Piece | null;
  acts: Piece | null;
  rollsAgain: boolean;
}

/** From the first face. Opposite faces add up to seven, as they did before any chisel. */
export function facesOf({ pieceById }: Content, { chisel, faces }: Build): Face[] {
  const carvings = faces.map((id) => (id === null ? null : pieceById.get(id)!));
  return carvings.map((carving, index) => {
    const number = chisel === null ? index + 1 : pieceById.get(chisel)!.cuts![index];
    const acts = carving?.mirrors ? carvings[DICE.faces - 1 - index] : carving;
    return { number, carving, acts, rollsAgain: number === DICE.faces || acts?.rollsAgain === true };
  });
}

/** A road's own tiles, less its ends and its lanes. */
export function plotsOn(route: RoadId): number[] {
  const { length, branch } = ROUTES[route];
  return Array.from({ length }, (_, place) => place).filter(
    (place) => place > (branch?.at ?? 0) && !inFork(route, place),
  );
}

export const samePlot = (a: RoadPlot, b: RoadPlot): boolean => a.route === b.route && a.place === b.place;

export const spotOfPlot = ({ route, place }: RoadPlot): Spot => ({ route, lane: null, place });

/** `at` is a face or a place on the belt, from 1, or a place on `route`. A chisel needs neither. */
export interface Berth {
  at?: number;
  route?: RoadId;
}

/** All that decides where a piece goes. */
type Sort = { place: PiecePlace; cuts?: readonly number[] | null };

/** Whatever a piece would take the place of. */
export function occupant(build: Build, { place, cuts }: Sort, { at = 0, route }: Berth): string | null {
  if (place === 'die') return (cuts ? build.chisel : build.faces[at - 1]) ?? null;
  if (place === 'belt') return build.belt[at - 1] ?? null;
  return build.works.find((work) => work.route === route && work.place === at)?.piece ?? null;
}

/** With `id` there in place of whatever was, or with nothing there. */
export function withPiece(
  build: Build,
  { place, cuts }: Sort,
  { at = 0, route }: Berth,
  id: string | null,
): Build {
  const put = id === null ? [] : [id];
  if (place === 'die')
    return cuts ? { ...build, chisel: id } : { ...build, faces: build.faces.with(at - 1, id) };
  if (place === 'belt') return { ...build, belt: build.belt.toSpliced(at - 1, 1, ...put) };
  const plot = { route: route!, place: at };
  const works = [
    ...build.works.filter((work) => !samePlot(work, plot)),
    ...put.map((piece) => ({ piece, ...plot })),
  ];
  return {
    ...build,
    works: works.sort((a, b) => ROAD_IDS.indexOf(a.route) - ROAD_IDS.indexOf(b.route) || a.place - b.place),
  };
}

/** With what is on two faces, or on two plots, changed round. */
export function withSwap(build: Build, place: 'die' | 'road', from: Berth, to: Berth): Build {
  const [moved, displaced] = [occupant(build, { place }, from), occupant(build, { place }, to)];
  return withPiece(withPiece(build, { place }, from, displaced), { place }, to, moved);
}

/** The belt's relics, and the clause of the contract in hand. */
export function charmsWorn({ charmById }: Content, { belt }: Build, clause: string | null): Charm[] {
  return [...belt, ...(clause === null ? [] : [clause])].map((id) => charmById.get(id)!);
}

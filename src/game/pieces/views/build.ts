import type { WeatherId } from '../../../data/fleet/weather';
import { ROAD_IDS, SEAL_COLOURS, type RoadId, type SealColour } from '../../../data/ids';
import type { PiecePlace } from '../../../data/pieces/types';
import { ROUTES } from '../../../data/road/routes';
import type { World } from '../../../ecs/world';
import type { Spot } from '../../../rules/board';
import { facesOf, plotsOn, type Build, type RoadPlot } from '../../../rules/pieces/build';
import { strengthOf } from '../../../rules/pieces/count';
import { standingWorks } from '../../../rules/pieces/layout';
import { SPOTS } from '../../../rules/squares';
import { meets } from '../../../systems/needs';
import { isOpen, roomOn } from '../../../systems/pieces/offers';
import { hasMet } from '../../../systems/road/met';
import type { Refusal } from '../../refusal';
import { buildAfter, cannotRebuild, type Rebuilding } from '../commands';
import { charmView, pieceView, type CharmView, type PieceView } from './charms';

export interface DieView {
  /** From the first face. Events and commands name a face by its place here, from 1. */
  faces: {
    face: number;
    number: number;
    carving: PieceView | null;
    rollsAgain: boolean;
    opposite: number;
    /** The carving that a mirroring one acts as. */
    copies: PieceView | null;
  }[];
  chisel: PieceView | null;
}

export function dieView(world: World, change?: Rebuilding): DieView {
  const build = buildAfter(world, change);
  return {
    faces: facesOf(world.content, build).map(({ number, carving, acts, rollsAgain }, index, all) => ({
      face: index + 1,
      number,
      carving: carving && pieceView(world, carving.id),
      rollsAgain,
      opposite: all.length - index,
      copies: carving?.mirrors && acts && !acts.mirrors ? pieceView(world, acts.id) : null,
    })),
    chisel: build.chisel === null ? null : pieceView(world, build.chisel),
  };
}

export function beltView(world: World): { room: number; relics: PieceView[] } {
  return { room: roomOn(world, 'belt'), relics: world.pieces.build.belt.map((id) => pieceView(world, id)) };
}

export interface WorkView extends RoadPlot {
  piece: PieceView;
  shut: boolean;
  /** What neighbours that double make of it. Its line and its combinations' already have that in them. */
  factor: number;
  /** Their places. */
  neighbours: number[];
  /** `partners` are the places of the neighbours that make it. */
  combinations: (CharmView & { found: boolean; partners: number[] })[];
}

/** As they stand, or as a legal change would leave them, in this weather or another. */
export function worksView(
  world: World,
  change?: Rebuilding,
  weather: WeatherId = world.fleet.briefing.weather,
): WorkView[] {
  return standingWorks(world.content, buildAfter(world, change), weather).map(
    ({ route, place, piece, shut, factor, neighbours, combinations }) => ({
      route,
      place,
      piece: pieceView(world, piece.id, factor),
      shut,
      factor,
      neighbours: neighbours.map((neighbour) => neighbour.place),
      combinations: combinations.map(({ id, beside }) => ({
        ...charmView(world, id, factor),
        found: hasMet(world, 'combination', id),
        partners: neighbours
          .filter((neighbour) => neighbour.piece === beside)
          .map((partner) => partner.place),
      })),
    }),
  );
}

export interface WorkbenchView {
  /** Which of the three the ruler has been shown. */
  open: Record<PiecePlace, boolean>;
  /** Why nothing can be changed just now. */
  refusal: Refusal | undefined;
  /** What the seals of each colour multiply its pieces by. */
  strength: Record<SealColour, number>;
  roads: { route: RoadId; open: boolean; room: number; plots: number[] }[];
}

export function workbenchView(world: World): WorkbenchView {
  return {
    open: { die: isOpen(world, 'die'), belt: isOpen(world, 'belt'), road: isOpen(world, 'road') },
    refusal: cannotRebuild(world),
    strength: Object.fromEntries(
      SEAL_COLOURS.map((colour) => [colour, strengthOf({ colour }, world.ruler.seals)]),
    ) as WorkbenchView['strength'],
    roads: ROAD_IDS.map((route) => ({
      route,
      open: meets(world, ROUTES[route].needs),
      room: roomOn(world, 'road'),
      plots: plotsOn(route),
    })),
  };
}

export function buildOf(world: World): Build {
  return structuredClone(world.pieces.build);
}

/** Where couriers have really landed since the die, the works, the seals or the weather last changed, or the game was opened. */
export function landingsView(world: World): (Spot & { landings: number })[] {
  const { landings } = world.parties.fleet;
  return SPOTS.flatMap((spot, index) => (landings[index] > 0 ? { ...spot, landings: landings[index] } : []));
}

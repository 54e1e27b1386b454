import type { SealColour } from '../../../data/ids';
import { CURSE } from '../../../data/pieces/numbers';
import type { PiecePlace } from '../../../data/pieces/types';
import type { Text } from '../../../data/text';
import type { World } from '../../../ecs/world';
import { lineOf, strengthOf } from '../../../rules/pieces/count';
import { hasMet } from '../../../systems/road/met';

export interface CharmView {
  id: string;
  name: Text;
  /** With its figures as the ruler's seals make them. */
  line: Text;
  colour: SealColour | null;
}

export interface PieceView extends CharmView {
  colour: SealColour;
  place: PiecePlace;
  /** The 业障 that taking it costs. */
  curse: number;
  /** For a chisel, the numbers that it gives the six faces. */
  cuts: readonly number[] | null;
  picture?: string;
}

/** A piece, a combination or a clause. `factor` is what a work's neighbours make of it. */
export function charmView(world: World, id: string, factor = 1): CharmView {
  const charm = world.content.charmById.get(id)!;
  return {
    id,
    name: charm.name,
    line: lineOf(charm, strengthOf(charm, world.ruler.seals) * factor),
    colour: charm.colour ?? null,
  };
}

export function pieceView(world: World, id: string, factor = 1): PieceView {
  const { colour, place, cursed, cuts = null, picture } = world.content.pieceById.get(id)!;
  return { ...charmView(world, id, factor), colour, place, curse: cursed ? CURSE : 0, cuts, picture };
}

export interface CombinationView extends CharmView {
  /** Until it is, a screen shows only the shadows of its works. */
  found: boolean;
  work: PieceView;
  beside: PieceView;
  between: boolean;
}

export function combinationsView(world: World): CombinationView[] {
  return world.content.combinations.map(({ id, work, beside, between = false }) => ({
    ...charmView(world, id),
    found: hasMet(world, 'combination', id),
    work: pieceView(world, work),
    beside: pieceView(world, beside),
    between,
  }));
}

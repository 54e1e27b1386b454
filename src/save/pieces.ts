import { ROAD_IDS } from '../data/ids';
import { ROOM } from '../data/pieces/numbers';
import type { PiecePlace } from '../data/pieces/types';
import { piecesSchema } from '../ecs/pieces/state';
import type { Content } from '../rules/content';
import { plotsOn, samePlot, type Build } from '../rules/pieces/build';
import { named } from './enemies';
import { SaveError } from './error';
import { section } from './section';

/** Names a part of a build that no commands could have made. */
function faultIn({ pieceById }: Content, { chisel, faces, belt, works }: Build): string | undefined {
  const fits = (id: string | null, field: string, place: PiecePlace): boolean => {
    if (id === null) return true;
    const piece = named(pieceById, id, `pieces.build.${field}`);
    return piece.place === place && (piece.cuts !== undefined) === (field === 'chisel');
  };
  const most = (place: 'belt' | 'road'): number => ROOM[place].first + ROOM[place].grows.length;
  const holds = {
    chisel: fits(chisel, 'chisel', 'die'),
    faces: faces.every((id) => fits(id, 'faces', 'die')),
    belt:
      belt.length <= most('belt') &&
      belt.every((id, index) => fits(id, 'belt', 'belt') && belt.indexOf(id) === index),
    works:
      ROAD_IDS.every((road) => works.filter(({ route }) => route === road).length <= most('road')) &&
      works.every(
        (work, index) =>
          fits(work.piece, 'works', 'road') &&
          plotsOn(work.route).includes(work.place) &&
          works.findIndex((other) => samePlot(other, work)) === index,
      ),
  };
  return Object.entries(holds).find(([, held]) => !held)?.[0];
}

export const pieces = section({
  schema: piecesSchema,
  write: (world) => world.pieces,
  read(world, saved): void {
    const fault = faultIn(world.content, saved.build);
    if (fault)
      throw new SaveError('badField', {
        field: `pieces.build.${fault}`,
        problem: 'a piece is where it cannot go',
      });
    world.pieces = saved;
  },
});

import type { Piece } from '../../../data/pieces/types';
import { tablet } from '../geometry';
import { hide, picture, place, solidBounds, type Drawing, type Picture } from '../marks';
import { BONE, LIGHT } from '../palette';
import { square } from '../signs';
import { DYES, LACQUERS } from './dyes';
import { lodge, pendant, rosette } from './generic';

type Drawn = Pick<Piece, 'id' | 'place' | 'colour'>;

/** A work as it stands on the map, with the middle of its foot at the origin. */
export function workPicture({ colour }: Drawn): Picture {
  return picture(lodge(DYES[colour]));
}

/** A carving's bare motif in the square, to lie behind the pips of a die. */
export function carvingMark({ colour }: Drawn): Picture {
  return square(rosette(LACQUERS[colour], BONE));
}

function fitted(work: Picture): Drawing {
  const { x, y, width, height } = solidBounds(work);
  const scale = 40 / Math.max(width, height);
  return place({ x: -(x + width / 2) * scale, y: -(y + height / 2) * scale, scale }, work.marks);
}

/** Any piece, in a square of 40 units about the origin. */
export function piecePicture(piece: Drawn): Picture {
  const lacquer = LACQUERS[piece.colour];
  if (piece.place === 'road') return square(fitted(workPicture(piece)));
  if (piece.place === 'die') return square(hide(tablet(19, 7), lacquer), rosette(BONE, lacquer));
  return { ...square(pendant(DYES[piece.colour])), rim: LIGHT };
}

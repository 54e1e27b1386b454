import type { JSX } from 'preact';
import type { PieceView } from '../../game';
import { carvingMark, dieFace, pieceName, piecePicture, type Picture } from '../../render/art';
import { Painting, type ArtProps } from './Painting';

type Drawn = Pick<PieceView, 'id' | 'place' | 'colour' | 'picture'>;

/** The marks of a face that make its bone. Its pips follow them. */
const BONE_MARKS = 3;

export function PieceIcon({ piece, size = 40, class: extra }: ArtProps & { piece: Drawn }): JSX.Element {
  return (
    <Painting name={`piece ${pieceName(piece)}`} draw={() => piecePicture(piece)} size={size} class={extra} />
  );
}

export function carved(number: number, carving: Drawn | null): Picture {
  const face = dieFace(number);
  const motif = carving ? carvingMark(carving).marks : [];
  return { ...face, marks: [...face.marks.slice(0, BONE_MARKS), ...motif, ...face.marks.slice(BONE_MARKS)] };
}

/** A face of the die, with its carving behind the pips. */
export function CarvedFace({
  number,
  carving,
  size = 56,
  class: extra,
}: ArtProps & { number: number; carving: Drawn | null }): JSX.Element {
  return (
    <Painting
      name={`face ${number} ${carving && pieceName(carving)}`}
      draw={() => carved(number, carving)}
      size={size}
      class={extra}
    />
  );
}

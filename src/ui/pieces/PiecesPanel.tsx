import type { JSX } from 'preact';
import { beltView } from '../../game';
import { PieceIcon } from '../art';
import { useView } from '../kit';

export function PiecesPanel(): JSX.Element {
  return (
    <div class="row">
      {useView(beltView).relics.map((piece) => (
        <PieceIcon key={piece.id} piece={piece} />
      ))}
    </div>
  );
}

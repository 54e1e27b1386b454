import type { ComponentChildren, JSX } from 'preact';
import type { PieceView } from '../../game';
import { PieceIcon } from '../art';
import { say } from '../kit';
import { COLOURS } from './words';

interface PieceRowProps {
  piece: PieceView;
  /** Beside its name, after its colour. */
  note?: string;
  /** At the far end. */
  action?: ComponentChildren;
  /** Under its line. */
  children?: ComponentChildren;
}

/** A piece's picture, name and line. It is made of spans, so that it can sit inside a button. */
export function PieceRow({ piece, note, action, children }: PieceRowProps): JSX.Element {
  return (
    <span class={`piece-row piece-${piece.colour}`} data-piece={piece.id}>
      <span class="piece-niche">
        <PieceIcon piece={piece} size={48} />
      </span>
      <span class="piece-words">
        <span>
          <span class="brush">{say(piece.name)}</span>{' '}
          <small class="piece-kind">
            {say(COLOURS[piece.colour].name)}
            {note && ` · ${note}`}
          </small>
        </span>{' '}
        <small>{say(piece.line)}</small> {children}
      </span>
      {action}
    </span>
  );
}

import type { JSX } from 'preact';
import { t } from '../../data/text';
import { workbenchView, type PieceView } from '../../game';
import { Button, say, useView } from '../kit';
import { PieceRow } from './PieceRow';

const DROP = t('丢掉', 'Drop');
const SURE = t('丢掉{name}？', 'Drop {name}?');
const GONE = t('丢了就没了，也换不回什么。', 'It is gone for good, and you get nothing for it.');

/** `at` is its face or its place on the belt. A chisel has neither. */
export function DropButton({ piece, at }: { piece: PieceView; at?: number }): JSX.Element | null {
  if (useView(workbenchView).refusal) return null;
  const body = (
    <>
      <PieceRow piece={piece} />
      <p class="bad">{say(GONE)}</p>
    </>
  );
  return (
    <Button
      small
      look="quiet"
      choice={{ command: { type: 'dropPiece', place: piece.place, ...(at && { at }) } }}
      ask={{ title: say(SURE, { name: piece.name }), body, yes: say(DROP), danger: true }}
    >
      {say(DROP)} <span class="sr-only">{say(piece.name)}</span>
    </Button>
  );
}

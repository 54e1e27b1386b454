import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { dieView, workbenchView, type Rebuilding } from '../../game';
import { announce, say, send, useEvents, useView } from '../kit';
import { Cube } from './Cube';
import { DropButton } from './DropButton';
import { Earnings } from './Earnings';
import { Faces } from './Faces';
import { PieceRow } from './PieceRow';
import { useCarrying } from './useCarrying';
import { FACE, kindOf } from './words';

const UNCARVED = t('还没有刻纹。', 'Nothing is carved on it yet.');
const HOW = t(
  '掷出哪一面，哪一面的刻纹就发动。挪动不花钱：拖过去，或先点它、再点另一面。',
  'A carving acts when its face is rolled. Moving one is free: drag it, or press it and then another face.',
);
const WHERE = t(
  '把{name}挪到哪一面？再点它一下就放回去。',
  'Move {name} to which face? Press it again to leave it.',
);
const MOVED = t('已挪到第 {face} 面。', 'Moved to face {face}.');
const COPIES = t('眼下学的是{name}。', 'It now acts as {name}.');

const moving = (from: number, to: number): Rebuilding => ({
  type: 'movePiece',
  place: 'die',
  from: { at: from },
  to: { at: to },
});

export function DiePage(): JSX.Element {
  const { faces, chisel } = useView(dieView);
  const { refusal } = useView(workbenchView);
  const [last, setLast] = useState<{ from: number; to: number } | null>(null);
  useEvents(
    (events) => events.some(({ type }) => type === 'pieceTaken' || type === 'pieceDropped') && setLast(null),
  );

  function move(from: number, to: number): void {
    if (!send(moving(from, to))) return;
    setLast({ from, to });
    announce(say(MOVED, { face: to }));
  }

  const { held, aimed, press, handlers } = useCarrying(
    (face) => !refusal && faces[face - 1].carving !== null,
    move,
  );
  const inHand = held === null ? null : faces[held - 1].carving;
  const trial = held !== null && inHand && aimed !== null ? moving(held, aimed) : undefined;
  const hint = faces.some(({ carving }) => carving) ? HOW : UNCARVED;
  return (
    <>
      <div class="die-bench">
        <Cube faces={faces} facing={held ?? last?.to ?? null} />
        <div {...handlers}>
          <Faces faces={faces} chosen={held} aimed={aimed} onPress={press} />
        </div>
      </div>
      {!refusal && (
        <small class={inHand ? '' : 'muted'} aria-live="polite">
          {inHand ? say(WHERE, { name: inHand.name }) : say(hint)}
        </small>
      )}
      <Earnings change={trial ?? (last ? moving(last.to, last.from) : undefined)} isUndoing={!trial} />
      <div class="piece-list">
        {faces.map(
          ({ face, carving, copies }) =>
            carving && (
              <PieceRow
                key={face}
                piece={carving}
                note={say(FACE, { face })}
                action={<DropButton piece={carving} at={face} />}
              >
                {copies && <small class="good">{say(COPIES, { name: copies.name })}</small>}
              </PieceRow>
            ),
        )}
        {chisel && <PieceRow piece={chisel} note={kindOf(chisel)} action={<DropButton piece={chisel} />} />}
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { t } from '../../data/text';
import { beltView } from '../../game';
import { PieceIcon } from '../art';
import { say, useView } from '../kit';
import { DropButton } from './DropButton';
import { PieceRow } from './PieceRow';

const ABOUT = t(
  '法器只帮你自己走的路。腰带上挂了 {count}/{room} 件。',
  'Relics act on the runs that you walk yourself. Your belt holds {count} of {room}.',
);

export function BeltPage(): JSX.Element {
  const { room, relics } = useView(beltView);
  return (
    <>
      <div class="sash inked" aria-hidden="true">
        {Array.from({ length: room }, (_, hook) => (
          <span
            key={relics[hook]?.id ?? hook}
            class={relics[hook] ? `piece-${relics[hook].colour}` : 'sash-empty'}
          >
            {relics[hook] && <PieceIcon piece={relics[hook]} size={76} />}
          </span>
        ))}
      </div>
      <small class="muted">{say(ABOUT, { count: relics.length, room })}</small>
      <div class="piece-list">
        {relics.map((piece, hook) => (
          <PieceRow key={piece.id} piece={piece} action={<DropButton piece={piece} at={hook + 1} />} />
        ))}
      </div>
    </>
  );
}

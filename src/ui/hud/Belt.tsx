import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { beltView, countView } from '../../game';
import { PieceIcon } from '../art';
import { Button, Card, Dialog, say, useView } from '../kit';
import { jump, useFirings } from '../road/firings';
import { Count } from './Count';
import './belt.css';

const BELT = t('腰间法器', 'Your belt');

/** The relics, each of which jumps as it fires. A press shows what they do. */
function Belt(): JSX.Element | null {
  const { room, relics } = useView(beltView);
  const [isOpen, setOpen] = useState(false);
  const row = useRef<HTMLElement>(null);
  useFirings((event) => {
    if (event.type === 'pieceFired') jump(row.current?.querySelector(`[data-piece="${event.piece}"]`));
  });
  if (relics.length === 0) return null;
  const close = (): void => setOpen(false);
  const done = (
    <Button primary onPress={close}>
      {say(t('知道了', 'Got it'))}
    </Button>
  );
  return (
    <>
      <Button
        look="bare"
        class="belt"
        aria-label={say(BELT)}
        aria-haspopup="dialog"
        data-guide="belt"
        onPress={() => setOpen(true)}
      >
        <span ref={row} class="belt-row">
          {relics.map((relic) => (
            <span key={relic.id} data-piece={relic.id}>
              <PieceIcon piece={relic} />
            </span>
          ))}
          {Array.from({ length: room - relics.length }, (_, index) => (
            <i key={index} />
          ))}
        </span>
      </Button>
      {isOpen && (
        <Dialog title={say(BELT)} onClose={close} actions={done}>
          {relics.map((relic) => (
            <Card key={relic.id} title={say(relic.name)} picture={<PieceIcon piece={relic} />}>
              <p>{say(relic.line)}</p>
            </Card>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** The count over the belt. Neither shows before it is earned. */
export function CountAndBelt(): JSX.Element | null {
  const isCounting = useView(countView)?.matters;
  const hasRelics = useView(beltView).relics.length > 0;
  if (!isCounting && !hasRelics) return null;
  return (
    <div class="count-and-belt inked">
      {isCounting && <Count />}
      <Belt />
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { PloyView } from '../../game';
import { Button, Dialog, Phrases, say } from '../kit';
import { forcePhrases, meterWords, roundCosts } from './groundWords';
import './ground.css';

const WORDS = {
  enraged: t('第二相', 'Second phase'),
  peaks: t('满了！', 'Full!'),
  after: t('之后 {meter}/{full}', 'then {meter}/{full}'),
  done: t('知道了', 'Got it'),
};

function Notches({ meter, full }: Pick<PloyView, 'meter' | 'full'>): JSX.Element {
  return (
    <span class="ploy-notches" aria-hidden="true">
      {Array.from({ length: full }, (_, index) => (
        <i key={index} class={index < meter ? 'filled' : ''} />
      ))}
    </span>
  );
}

/** A warden's meter, and how it works. Where there is no room for that, a press shows it. */
export function Ploy({ ploy }: { ploy: PloyView }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name, phase, lines, peaks } = ploy;
  const close = (): void => setOpen(false);
  const done = (
    <Button primary onPress={close}>
      {say(WORDS.done)}
    </Button>
  );
  return (
    <>
      <Button
        look="bare"
        class={`ploy inked ${peaks ? 'ploy-peaks' : ''}`}
        aria-haspopup="dialog"
        data-guide="ploy"
        onPress={() => setOpen(true)}
      >
        <span class="ploy-head">
          <span class="brush" aria-hidden="true">
            {say(name)}
          </span>
          <span class="sr-only">{meterWords(ploy)} </span>
          <Notches {...ploy} />
          {peaks && <small class="bad">{say(WORDS.peaks)} </small>}
          {phase > 1 && <small class="bad">{say(WORDS.enraged)} </small>}
          <Phrases phrases={forcePhrases(ploy)} />
        </span>
        <small class="ploy-lines muted">{lines.map((line) => say(line)).join(' ')}</small>
      </Button>
      {isOpen && (
        <Dialog title={meterWords(ploy)} onClose={close} actions={done}>
          {lines.map((line) => (
            <p key={line.en}>{say(line)}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** On a card of the fight: what the meter would cost this round, and where it would then stand. */
export function RoundCost({ ploy, guards }: { ploy: PloyView | null; guards?: boolean }): JSX.Element | null {
  if (!ploy) return null;
  const round = guards ? ploy.guarding : ploy.attacking;
  return (
    <span class="ploy-cost">
      <Phrases phrases={roundCosts(round)} />
      <span class="sr-only">{say(WORDS.after, { meter: round.meter, full: ploy.full })}</span>
      <Notches meter={round.meter} full={ploy.full} />
    </span>
  );
}

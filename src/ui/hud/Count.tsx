import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { countView } from '../../game';
import { amount, exact, say, signed, useEvents, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { isFiring, jump, shudder, useFirings, type Firing } from '../road/firings';

/** The count as it stood before this. */
function countBefore(event: Firing): Firing['count'] {
  const { base, mult } = event.count;
  return event.type === 'countSpilt'
    ? { base, mult: mult + event.mult }
    : { base: base - event.base, mult: mult - event.mult };
}

/** Base × multiplier = fee, or below ground the might that they give. It keeps behind the game until the picture has shown why it changed. */
export function Count(): JSX.Element | null {
  const [shown, setShown] = useState<Firing['count']>();
  const [change, setChange] = useState({ base: 0, mult: 0, serial: 0 });
  const count = useView(countView, shown);
  const [baseBox, multBox] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];

  useFirings((event, isLast) => {
    setShown(isLast ? undefined : event.count);
    const [base, mult] = event.type === 'countSpilt' ? [0, -event.mult] : [event.base, event.mult];
    if (base !== 0 || mult !== 0) setChange(({ serial }) => ({ base, mult, serial: serial + 1 }));
    if (base > 0) jump(baseBox.current);
    if (mult !== 0) (mult > 0 ? jump : shudder)(multBox.current);
  });
  useEvents((events, command) => {
    if (!command) return;
    const first = events.find(isFiring);
    if (first) setShown((now) => now ?? countBefore(first));
    if (events.some(({ type }) => type === 'walked' || type === 'runEnded'))
      setChange(({ serial }) => ({ base: 0, mult: 0, serial }));
  });

  if (!count) return null;
  const { base, mult, serial } = change;
  return (
    <p class="count" data-guide="count">
      <span ref={baseBox} class="count-base">
        <small key={base && serial} class={base ? 'count-change' : ''}>
          {base ? `${signed(base)}%` : say(t('底钱', 'Base'))}{' '}
        </small>
        <b>{count.might === null ? amount(count.base) : `+${amount(count.raised)}%`}</b>
      </span>
      {count.might === null && ' × '}
      <span ref={multBox} class={mult < 0 ? 'bad' : 'count-mult'}>
        <small key={mult && serial} class={mult ? 'count-change' : ''}>
          {mult ? signed(mult / 100) : say(t('倍数', 'Mult'))}{' '}
        </small>
        <b>
          {count.might !== null && '×'}
          {exact(count.mult)}
        </b>
      </span>
      {count.might === null ? ' = ' : ' → '}
      <span class="count-total">
        <small>{say(count.might === null ? t('酬金', 'Fee') : t('威力', 'Might'))} </small>
        {count.might === null ? <Counter value={count.total} /> : <b>×{exact(count.might)}</b>}
      </span>
    </p>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../data/text';
import { buildOf, forecastView, outlookView, paceOf, type Rebuilding } from '../../game';
import { Icon } from '../art';
import { incomeText, say, session, useView } from '../kit';

const FLEET = t('鬼差不排队时，约可挣', 'With no queues, the fleet would earn about');

interface EarningsProps {
  /** A legal change, to be compared with the build as it stands. */
  change?: Rebuilding;
  /** The change leads back to how things were, so its figure comes first. */
  isUndoing?: boolean;
}

/** The fleet's forecast. A rehearsal takes too long for `useView`, so it is made only when something changes. */
export function Earnings({ change, isUndoing }: EarningsProps): JSX.Element | null {
  const pace = useView(paceOf);
  const standing = JSON.stringify([useView(buildOf), useView(outlookView).forecast.at(0)?.weather]);
  const rate = (after?: Rebuilding): number => session.peek()?.look(forecastView, after).coinsAMinute ?? 0;
  const now = useMemo(() => rate(), [standing]);
  const other = useMemo(() => (change && now > 0 ? rate(change) : null), [standing, JSON.stringify(change)]);
  if (now === 0) return null;
  const [before, after] = isUndoing ? [other, now] : [now, other];
  const tone = before === null || after === null || before === after ? '' : after > before ? 'good' : 'bad';
  return (
    <p class="piece-earnings" data-testid="earnings" aria-live="polite">
      <span class="muted">{say(FLEET)}</span>{' '}
      <span class="chip">
        <Icon id="coins" size={18} />
        {before !== null && <span>{incomeText(before, pace)}</span>}
        {other !== null && ' → '}
        {after !== null && <b class={tone}>{incomeText(after, pace)}</b>}
      </span>
    </p>
  );
}

import type { JSX } from 'preact';
import { t } from '../../data/text';
import type { CountView } from '../../game';
import { PieceIcon } from '../art';
import { exact, say, signed } from '../kit';
import { countGains } from './words';
import './count.css';

/** What something adds to the count: per cent of base, and multiplier. */
export function CountGains({ base, mult }: { base: number; mult: number }): JSX.Element {
  return (
    <span class="count-gains">
      {base !== 0 && <b class="count-base">{countGains(base, 0)} </b>}
      {mult !== 0 && <b class={mult < 0 ? 'bad' : 'count-mult'}>{countGains(0, mult)} </b>}
    </span>
  );
}

/** The lines of an account that lead from the souls' fees to what is paid for them. None if nothing has changed those. */
export function countLines({ fees, raised, base, mult, total, fired, spilt }: CountView): JSX.Element[] {
  const scoring = fired.filter((each) => each.base !== 0 || each.mult !== 0);
  if (scoring.length === 0) return [];
  return [
    ...scoring.map(({ id, name, piece, times, base, mult }) => (
      <>
        <span data-piece={id}>
          {piece && <PieceIcon piece={piece} size={20} />} {say(name)}{' '}
          {times > 1 && <small class="muted">{say(t('{times} 次', '{times} times'), { times })}</small>}
        </span>
        <CountGains base={base} mult={mult} />
      </>
    )),
    spilt > 0 && (
      <>
        <span>{say(t('洒掉', 'Spilt'))}</span>
        <CountGains base={0} mult={-spilt} />
      </>
    ),
    raised > 0 && (
      <>
        <span>
          {say(t('底钱：{fees} {raised}%', 'Base: {fees} {raised}%'), { fees, raised: signed(raised) })}
        </span>
        <b class="count-base">{exact(base)}</b>
      </>
    ),
    <>
      <span>
        {say(t('酬金：', 'Fee: '))}
        <b class="count-base">{exact(base)}</b> × <b class="count-mult">{exact(mult)}</b>
      </span>
      <b>{exact(total)}</b>
    </>,
  ].filter((line) => line !== false);
}

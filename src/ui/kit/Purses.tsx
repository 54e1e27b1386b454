import type { JSX } from 'preact';
import { PURSES, type Purse } from '../../data/effects';
import { rulerView } from '../../game';
import { Icon } from '../art';
import { amount, say } from './language';
import { useView } from './views';

/** What the ruler has of some currencies, shown where they are spent. An empty purse is left out. */
export function Purses({ of }: { of: readonly Purse[] }): JSX.Element {
  const { purses } = useView(rulerView);
  return (
    <small class="chips purses">
      {of
        .filter((purse) => purses[purse].amount > 0)
        .map((purse) => (
          <span key={purse} class="chip" data-purse={purse}>
            <Icon id={purse} size={20} />
            {say(PURSES[purse])} <b>{amount(purses[purse].amount)} </b>
          </span>
        ))}
    </small>
  );
}

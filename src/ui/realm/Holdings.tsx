import type { JSX } from 'preact';
import { PURSES, type Cost } from '../../data/effects';
import { ITEMS } from '../../data/ruler/items';
import { t } from '../../data/text';
import { holdingsView } from '../../game';
import { exact, Phrases, say, useView, type Phrase } from '../kit';

const HELD = t('现有：', 'You have:');

/** What the ruler has to pay these costs with. Coins are left to the top bar. */
export function Holdings({ costs }: { costs: readonly Cost[] }): JSX.Element | null {
  const phrases = useView(holdingsView, costs).map(({ id, count }): Phrase => {
    const name = id === 'crystals' || id === 'reputation' ? PURSES[id] : ITEMS[id].name;
    return { icon: id, tone: 'plain', text: `${say(name)} ${exact(count)}` };
  });
  return phrases.length === 0 ? null : (
    <p class="row" style={{ gap: '0 0.4rem' }} data-testid="holdings">
      <small class="muted">{say(HELD)}</small> <Phrases phrases={phrases} />
    </p>
  );
}

import type { JSX } from 'preact';
import { t } from '../../data/text';
import type { VentureCard } from '../../game';
import { Portrait } from '../art';
import { modifierText, say, Toggle } from '../kit';

const WORDS = {
  drink: t('喝孟婆的汤', 'Drink Meng Po’s bowl'),
  drinkMany: t('喝孟婆的 {bowls} 碗汤', 'Drink Meng Po’s {bowls} bowls'),
  poured: t(
    '孟婆给你留了一碗汤。下次再来，喝不喝由你：',
    'Meng Po has poured you a bowl for the next try. You need not drink it:',
  ),
};

function easing({ eased }: VentureCard): string {
  return eased
    .map(({ stat, times }) => modifierText({ stat, times: Math.round(100 * times) / 100 }))
    .join(' · ');
}

interface BowlProps {
  venture: VentureCard;
  drinks: boolean;
  onChange: (drinks: boolean) => void;
}

/** What 孟婆 has poured for a floor or a mission, if anything, and whether to drink it. */
export function Bowl({ venture, drinks, onChange }: BowlProps): JSX.Element | null {
  const { bowls } = venture;
  return bowls === 0 ? null : (
    <div class="bowl" data-guide="bowl">
      <Toggle
        label={say(bowls > 1 ? WORDS.drinkMany : WORDS.drink, { bowls })}
        value={drinks}
        onChange={onChange}
      />
      <small class={drinks ? 'good' : 'muted'}>{easing(venture)}</small>
    </div>
  );
}

export function BowlPoured({ venture }: { venture: VentureCard }): JSX.Element {
  return (
    <div class="card-head receipt-tie">
      <Portrait id="mengpo" size={40} />
      <span>
        {say(WORDS.poured)} <span class="good">{easing(venture)}</span>
      </span>
    </div>
  );
}

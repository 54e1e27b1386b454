import type { JSX } from 'preact';
import type { Benefit } from '../../game/realm/views/benefits';
import { amount, exact, say, signed } from '../kit';

function figureOf({ form }: Benefit, value: number): string {
  return form === 'times' ? `×${exact(value)}` : form === 'plus' ? signed(value) : amount(value);
}

/** Each figure as it is, and as the next level would make it. */
export function Benefits({ benefits }: { benefits: Benefit[] }): JSX.Element {
  return (
    <ul class="realm-benefits">
      {benefits.map((benefit, index) => (
        <li key={index}>
          <span>{say(benefit.name)}</span>
          <span>
            {figureOf(benefit, benefit.now)}
            {benefit.next !== benefit.now && <b class="good"> → {figureOf(benefit, benefit.next)}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}

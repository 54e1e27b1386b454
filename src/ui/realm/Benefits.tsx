import type { JSX } from 'preact';
import type { Pace } from '../../data/time';
import { rulerView, type Benefit } from '../../game';
import { exact, say, signed, useView, wait } from '../kit';

function figureOf({ form }: Benefit, value: number, pace: Pace): string {
  if (form === 'wait') return wait(value, pace);
  return form === 'times' ? `×${exact(value)}` : form === 'plus' ? signed(value) : exact(value);
}

/** Each figure as it is, and as the next level would make it. */
export function Benefits({ benefits }: { benefits: Benefit[] }): JSX.Element {
  const { pace } = useView(rulerView);
  return (
    <ul class="realm-benefits">
      {benefits.map((benefit, index) => (
        <li key={index}>
          <span>{say(benefit.name)}</span>
          <span>
            {figureOf(benefit, benefit.now, pace)}
            {benefit.next !== benefit.now && <b class="good"> → {figureOf(benefit, benefit.next, pace)}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}

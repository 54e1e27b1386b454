import type { JSX } from 'preact';
import { ordersView, type BenchForecast } from '../../game';
import { amount, exact, incomeText, percent, say, useView } from '../kit';
import type { Heat } from './heat';
import type { Comparison } from './useForecast';
import type { Hand } from './useHand';
import { WORDS } from './words';

interface FigureProps {
  name: string;
  forecast: Comparison | null;
  read: (forecast: BenchForecast) => number;
  text: (value: number) => string;
}

function Figure({ name, forecast, read, text }: FigureProps): JSX.Element {
  const after = forecast && read(forecast.after);
  const before = forecast?.before && read(forecast.before);
  const gain = before && after !== null ? Math.round((after / before - 1) * 1000) / 1000 : 0;
  return (
    <div>
      <dt class="muted">{name}</dt>
      <dd>
        {before && gain !== 0 ? `${text(before)} → ` : ''}
        <b>{after === null ? '…' : text(after)}</b>{' '}
        {gain !== 0 && (
          <span class={gain > 0 ? 'good' : 'bad'}>{(gain > 0 ? '▲' : '▼') + percent(Math.abs(gain))}</span>
        )}
      </dd>
    </div>
  );
}

/** What the layout is worth, before and after, and what the heat on the map stands for. */
export function Figures(props: { hand: Hand; forecast: Comparison | null; heat: Heat }): JSX.Element {
  const { hand, forecast, heat } = props;
  const { pace, couriers, orders } = useView(ordersView);
  const here = heat.tiles
    .filter(({ spot }) => spot.place === hand.place)
    .reduce((sum, { value }) => sum + value, 0);
  return (
    <div class="bench-figures" data-testid="bench-forecast" aria-busy={!forecast || forecast.isStale}>
      <dl aria-live="polite">
        {couriers > 0 && (
          <Figure
            name={say(WORDS.fleet)}
            forecast={forecast}
            read={({ coinsAMinute }) => coinsAMinute}
            text={(coins) => incomeText(coins, pace).replace('+', '')}
          />
        )}
        <Figure
          name={say(WORDS.trip)}
          forecast={forecast}
          read={({ road }) => road.coins}
          text={(coins) => exact(Math.round(coins * 10) / 10)}
        />
      </dl>
      <p class="bench-heat" hidden={!forecast && !heat.isReal}>
        {heat.isReal
          ? say(WORDS.counted, { n: amount(here) })
          : say(WORDS.expected, { n: Math.round(here * 100) })}
      </p>
      {orders.shares[hand.route] === 0 && <p class="muted">{say(WORDS.unwalked)}</p>}
    </div>
  );
}

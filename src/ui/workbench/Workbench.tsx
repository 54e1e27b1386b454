import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WEATHERS, type WeatherId } from '../../data/fleet/weather';
import type { RoadId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { flowView, landingsView, outlookView, workbenchView, type View } from '../../game';
import { PieceIcon } from '../art';
import { Button, say, scene, useView } from '../kit';
import { topModal } from '../kit/primary';
import { Figures } from './Figures';
import { heatOf, type Heat } from './heat';
import { Controls, isRefused, Plot } from './Plot';
import { useForecast } from './useForecast';
import { useHand, type Hand } from './useHand';
import { WORDS } from './words';
import './workbench.css';

/** The weather now, and then each other kind that is forecast. */
const weathersView: View<WeatherId[]> = (world) => [
  ...new Set([flowView(world).weather, ...outlookView(world).forecast.map(({ weather }) => weather)]),
];

/** Arrows point, Enter picks up and puts down, and Esc puts back before it closes the panel. */
function useKeys(hand: Hand): void {
  useLayoutEffect(() => {
    function actionFor(key: string, target: Element): (() => void) | undefined {
      if (key === 'Escape') return hand.held?.from && hand.putBack;
      if (target.closest('select')) return undefined;
      if (key === 'ArrowLeft' || key === 'ArrowRight') return () => hand.step(key === 'ArrowLeft' ? -1 : 1);
      if (key !== 'Enter' || target.closest('button:not(.bench-work), a')) return undefined;
      if (hand.held) return () => hand.put(hand.place);
      return target.closest('button') ? undefined : (): void => void hand.lift(hand.place);
    }
    function listen(event: KeyboardEvent): void {
      const { key, target, repeat } = event;
      if (topModal() || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element))
        return;
      const action = actionFor(key, target);
      if (!action) return;
      event.preventDefault();
      if (!repeat || key.startsWith('Arrow')) action();
    }
    document.addEventListener('keydown', listen);
    return (): void => document.removeEventListener('keydown', listen);
  });
}

/** Keeps the map showing the hand, and the hand hearing the map. */
function useMap(hand: Hand, heat: Heat): void {
  const picture = scene.value;
  const { route, place, held, view } = hand;
  useLayoutEffect(() =>
    picture?.layOut({
      route,
      place,
      holding: held !== null,
      refused: isRefused(hand),
      plots: view.plots,
      works: view.works,
      heat: heat.tiles,
      onPoint: hand.point,
      onLift: hand.lift,
      onDrop: (at) => (at === null ? hand.putBack() : hand.put(at)),
      onPress(at): void {
        // A move is free, but building is for good: a finger, which cannot hover, first tries the plot.
        if (held && (held.from || at === place)) hand.put(at);
        else if (held || !hand.lift(at)) hand.point(at);
      },
    }),
  );
  useLayoutEffect(() => (): void => picture?.layOut(null), [picture]);
}

function Standing({ hand, room }: { hand: Hand; room: number }): JSX.Element {
  const built = hand.view.plots.flatMap(({ place, standing }) => (standing ? { place, standing } : []));
  return (
    <div class="bench-works">
      <span class="muted">{say(WORDS.room, { count: built.length, room })}</span>
      {built.map(({ place, standing }) => (
        <Button
          key={place}
          look="bare"
          class="bench-work"
          aria-label={say(WORDS.workAt, { name: standing.name, place })}
          aria-pressed={hand.held?.from?.route === hand.route && hand.held.from.place === place}
          onPress={() => hand.lift(place) || hand.point(place)}
        >
          <PieceIcon piece={standing} size={32} />
        </Button>
      ))}
    </div>
  );
}

export function Workbench(): JSX.Element {
  const roads = useView(workbenchView).roads.filter(({ open }) => open);
  const weathers = useView(weathersView);
  const counted = useView(landingsView);
  const [tried, setTried] = useState<WeatherId>();
  const weather = tried && weathers.includes(tried) ? tried : weathers[0];
  const hand = useHand(weather);
  const forecast = useForecast(hand.route, hand.view.change, weather);
  const isAsItStands = !hand.held && weather === weathers[0];
  const heat = heatOf(hand.route, isAsItStands ? counted : [], forecast?.after.road.landings ?? []);
  useKeys(hand);
  useMap(hand, heat);

  return (
    <div class="bench">
      <Controls hand={hand} />
      <Figures hand={hand} forecast={forecast} heat={heat} />
      <Plot hand={hand} />
      <div class="bench-road">
        <select
          aria-label={say(WORDS.road)}
          value={hand.route}
          onChange={({ currentTarget }) => hand.turnTo(currentTarget.value as RoadId)}
        >
          {roads.map(({ route }) => (
            <option key={route} value={route}>
              {say(ROUTES[route].name)}
            </option>
          ))}
        </select>
        {weathers.length > 1 && (
          <select
            aria-label={say(WORDS.weather)}
            value={weather}
            onChange={({ currentTarget }) => setTried(currentTarget.value as WeatherId)}
          >
            {weathers.map((id, ahead) => (
              <option key={id} value={id}>
                {say(ahead === 0 ? WORDS.now : WORDS.coming, { weather: WEATHERS[id].name })}
              </option>
            ))}
          </select>
        )}
        <Standing hand={hand} room={roads[0].room} />
      </div>
    </div>
  );
}

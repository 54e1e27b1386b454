import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { WeatherId } from '../../data/fleet/weather';
import type { RoadId } from '../../data/ids';
import { benchForecastView, buildOf, type BenchForecast, type Rebuilding } from '../../game';
import { timed } from '../../timing';
import { session, useView } from '../kit';

/** A forecast walks hundreds of trips, so it waits until the hand has rested on a plot for this long. */
const REST_MS = 80;

export interface Comparison {
  /** Without the change in hand, or else before the last one that was made. */
  before: BenchForecast | null;
  after: BenchForecast;
  /** It is still that of the last plot. */
  isStale: boolean;
}

export function useForecast(
  route: RoadId,
  change: Rebuilding | undefined,
  weather: WeatherId,
): Comparison | null {
  const build = JSON.stringify(useView(buildOf));
  const known = useMemo(() => new Map<string, BenchForecast>(), [build]);
  const asked = JSON.stringify([build, route, weather, change]);
  const [answer, setAnswer] = useState<(Omit<Comparison, 'isStale'> & { asked: string }) | null>(null);
  const layouts = useRef<{ setting: string; last: BenchForecast | null; now: BenchForecast } | null>(null);

  useEffect(() => {
    const setting = `${route} ${weather}`;
    function forecast(after?: Rebuilding): BenchForecast {
      const key = JSON.stringify([setting, after]);
      if (!known.has(key))
        known.set(
          key,
          timed('ui', () => session.peek()!.look(benchForecastView, route, after, weather)),
        );
      return known.get(key)!;
    }
    const timer = setTimeout(() => {
      const now = forecast();
      const past = layouts.current;
      if (past?.now !== now)
        layouts.current = { setting, now, last: past?.setting === setting ? past.now : null };
      setAnswer({ asked, before: change ? now : layouts.current!.last, after: forecast(change) });
    }, REST_MS);
    return (): void => clearTimeout(timer);
  }, [asked]);

  return answer && { before: answer.before, after: answer.after, isStale: answer.asked !== asked };
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { beginSearch, type Search } from '../../lab/limit';
import { addressOf, settingsFrom, type LabSettings } from '../../lab/settings';
import { Followed } from '../fleet/Followed';
import { prefer, preferences, rate, route, say, scene, session } from '../kit';
import { ProfilerOverlay } from '../profiler/Overlay';
import { useInsets } from '../shell/layout';
import { Bar } from './Bar';
import { Charts } from './Charts';
import { Controls } from './Controls';
import { Limit } from './Limit';
import { Spawning } from './Spawning';
import { useLabProfiler } from './useLabProfiler';
import { useReadings } from './useReadings';
import { useSearch } from './useSearch';
import { useTrial } from './useTrial';
import './lab.css';

/** The stress test. Its settings live in the address, and its worlds are never saved. */
export function Lab(): JSX.Element {
  const { settings, problems } = settingsFrom(route.value.query);
  const [search, setSearch] = useState<Search | null>(null);
  const [clock, setClock] = useState({ speed: 1, paused: false });
  const shown = { ...settings, transports: search?.trying ?? settings.transports };
  const { trial, progress } = useTrial(shown);
  const readings = useReadings(trial);
  const screen = useRef<HTMLElement>(null);
  const picture = scene.value;
  const asked = progress !== null || clock.paused ? 0 : clock.speed;

  /** The route is set at once, because `hashchange` comes a task later and would build one world too many. */
  function goTo(change: Partial<LabSettings>): void {
    const address = addressOf({ ...settings, ...change });
    history.replaceState(null, '', address);
    route.value = { path: 'lab', query: new URLSearchParams(address.split('?')[1]) };
  }

  function change(to: Partial<LabSettings>): void {
    setSearch(null);
    goTo(to);
  }

  function startSearch(fps: number): void {
    setClock({ speed: 1, paused: false });
    setSearch(beginSearch(fps));
  }

  function cancel(): void {
    trial.cancel();
    change({ transports: trial.wanted });
  }

  const profiler = useLabProfiler(trial);
  useInsets(screen);
  useSearch(search, trial, (next) => {
    setSearch(next);
    if (next.trying === null && next.passed > 0) goTo({ transports: next.passed });
  });
  useLayoutEffect(() => void (rate.value = asked), [asked]);
  useLayoutEffect(() => picture?.focus('fleet'), [picture, session.value]);
  useLayoutEffect(() => {
    picture?.configure({ draw: settings.draw });
    return (): void => picture?.configure({ draw: 'auto' });
  }, [picture, settings.draw]);

  return (
    <main ref={screen} class="lab">
      <Bar trial={trial} readings={readings} clock={clock} onClock={search?.trying ? null : setClock} />
      <div class="lab-sheets" data-covers>
        <section class="paper stack lab-controls" data-covers>
          {problems.map((problem) => (
            <p key={problem.en} class="bad" role="alert">
              {say(problem)}
            </p>
          ))}
          <Controls settings={shown} onChange={change} />
          <Limit search={search} onStart={startSearch} onStop={() => setSearch(null)} />
        </section>
        <Charts readings={readings} />
      </div>
      {progress !== null && <Spawning trial={trial} onCancel={cancel} />}
      {session.value === trial.session && <Followed />}
      {preferences.value.profiler && (
        <ProfilerOverlay profiler={profiler} onClose={() => prefer({ profiler: false })} />
      )}
    </main>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { beginSearch, type Search } from '../../lab/limit';
import { addressOf, settingsFrom, type LabSettings } from '../../lab/settings';
import { Followed } from '../fleet/Followed';
import { isInspecting } from '../inspector/opening';
import { lazy, prefer, preferences, route, say, scene, session, Toggle } from '../kit';
import { labPacks, packNames } from '../packs/chosen';
import { ProfilerOverlay } from '../profiler/Overlay';
import { useInsets } from '../shell/layout';
import { Bar } from './Bar';
import { Charts } from './Charts';
import { Check } from './Check';
import { Controls } from './Controls';
import { Limit } from './Limit';
import { Realm } from './Realm';
import { Spawning } from './Spawning';
import { useClock } from './useClock';
import { useLabProfiler } from './useLabProfiler';
import { useReadings } from './useReadings';
import { useScenario } from './useScenario';
import { useSearch } from './useSearch';
import { useTrial } from './useTrial';
import { Ways } from './ways/Ways';
import './lab.css';

const Inspector = lazy(() => import('../inspector/Inspector').then((module) => module.Inspector));

/** The stress test. Its settings live in the address, and its worlds are never saved. */
export function Lab(): JSX.Element {
  const { settings, problems } = settingsFrom(route.value.query);
  const [search, setSearch] = useState<Search | null>(null);
  const { scenario, problem, pick } = useScenario(settings.from);
  const given = useMemo(() => (settings.packs && !scenario ? labPacks() : {}), [settings.packs, scenario]);
  const shown = { ...settings, transports: search?.trying ?? settings.transports };
  const stop = search?.trying ? undefined : settings.stop;
  const trial = useTrial({ ...shown, scenario, packs: given.packs }, stop);
  const clock = useClock(trial, stop);
  const readings = useReadings(trial);
  const screen = useRef<HTMLElement>(null);
  const picture = scene.value;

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
    clock.run(1);
    goTo({ stop: undefined });
    setSearch(beginSearch(fps));
  }

  function stopAt(tick: number | undefined): void {
    if (tick !== undefined && tick !== trial.tick) clock.run();
    change({ stop: tick });
  }

  function cancel(): void {
    trial.cancel();
    change({ transports: trial.wanted });
  }

  const { seed, preset, draw } = settings;
  const { profiler, lab } = useLabProfiler(trial, { seed, preset, draw, from: scenario?.hash });
  useInsets(screen, ({ top }) => document.documentElement.style.setProperty('--hud-height', `${top}px`));
  useSearch(search, trial, lab, (next) => {
    setSearch(next);
    if (next.trying === null && next.passed > 0) goTo({ transports: next.passed });
  });
  useLayoutEffect(() => picture?.focus('fleet'), [picture, session.value]);
  useLayoutEffect(() => {
    picture?.configure({ draw: settings.draw });
    return (): void => picture?.configure({ draw: 'auto' });
  }, [picture, settings.draw]);

  return (
    <main ref={screen} class="lab">
      <Bar trial={trial} readings={readings} clock={clock} isHeld={Boolean(search?.trying)} />
      <div class="lab-sheets" data-covers>
        <section class="paper stack lab-controls" data-covers>
          {[...problems, ...[problem, given.problem].filter((each) => each !== undefined)].map((each) => (
            <p key={each.en} class="bad" role="alert">
              {say(each)}
            </p>
          ))}
          <Controls settings={shown} onChange={change} />
          <Realm
            from={settings.from}
            scenario={scenario}
            onFile={pick}
            onChange={(from) => change({ from })}
          />
          {given.packs && (
            <Toggle label={packNames(given.packs)} value onChange={() => change({ packs: undefined })} />
          )}
          <Limit search={search} lab={lab} onStart={startSearch} onStop={() => setSearch(null)} />
          <Ways />
          <Check
            trial={trial}
            settings={{ ...shown, from: scenario && settings.from, packs: given.packs && settings.packs }}
            pausedAt={clock.pausedAt}
            onStop={stopAt}
          />
        </section>
        <Charts readings={readings} />
      </div>
      {!trial.isReady && <Spawning spawned={trial.spawned} wanted={trial.wanted} onCancel={cancel} />}
      {session.value === trial.session && <Followed />}
      {isInspecting.value && session.value === trial.session && (
        <Inspector game={trial.session} since={trial.firstTick} />
      )}
      {preferences.value.profiler && (
        <ProfilerOverlay profiler={profiler} onClose={() => prefer({ profiler: false })} />
      )}
    </main>
  );
}

import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { keeper } from '../../storage';
import { linkKey } from '../../storage/sync/key';
import { lazy } from '../kit';
import { conflict } from './conflict';
import { guardAgainstClearing } from './exporting';
import { acceptDropsAndPastes, incoming } from './incoming';
import { CatchingUp, Elsewhere, Unbacked } from './interruptions';
import { Recovery } from './Recovery';
import { warnBeforeLeaving } from './Warning';

const AwayDialog = lazy(() => import('./AwayDialog').then((module) => module.AwayDialog));
const ConflictDialog = lazy(() => import('./ConflictDialog').then((module) => module.ConflictDialog));
const ImportDialog = lazy(() => import('./ImportDialog').then((module) => module.ImportDialog));

/** Sync's code is fetched only on a device that has set it up. */
function syncIfLinked(): () => void {
  return effect(() => {
    if (!keeper.session.value) return;
    keeper.platform.local
      .read(linkKey(keeper.vault.slot))
      .then(async (link) => link && (await import('./syncing')).syncQuietly())
      .catch(() => undefined);
  });
}

/** Everything about saving that interrupts the game or hangs over it. */
export function SaveScreens(): JSX.Element {
  useEffect(acceptDropsAndPastes, []);
  useEffect(guardAgainstClearing, []);
  useEffect(warnBeforeLeaving, []);
  useEffect(syncIfLinked, []);

  const phase = keeper.phase.value;
  // The report would cover sync's question, and may be about the game that the answer replaces.
  const report = conflict.value ? null : keeper.report.value;
  if (phase === 'elsewhere') return <Elsewhere />;
  return (
    <>
      {phase === 'recovery' && <Recovery />}
      {phase === 'catchingUp' && <CatchingUp />}
      {phase === 'playing' && report && <AwayDialog report={report} />}
      {incoming.value && <ImportDialog />}
      {conflict.value && <ConflictDialog {...conflict.value} />}
      {keeper.unbacked.value && <Unbacked answer={keeper.unbacked.value} />}
    </>
  );
}

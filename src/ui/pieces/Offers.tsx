import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { descentView, offerView, stepView, waitingScene, workbenchView } from '../../game';
import { held, lazy, panel, session, useView } from '../kit';
import { modalCount } from '../kit/primary';
import { isOwn } from '../kit/stage';
import { isOfferShown, offerAtWorkbench } from './showing';

const OfferTable = lazy(() => import('./OfferTable').then((module) => module.OfferTable));

/** Deals an offer once, at the first quiet moment after it is earned. One that a story's save brings waits as a badge. */
function Dealer(): JSX.Element | null {
  const offer = useView(offerView);
  const { phase } = useView(stepView);
  const hasScene = useView(waitingScene) !== null;
  const isAnswerable = !useView(workbenchView).refusal && offer !== null;
  const [isDue, setDue] = useState(false);

  const newest = offer ? offer.number + offer.waiting - 1 : 0;
  const known = useRef(useView(descentView) ? 0 : newest);
  useEffect(() => {
    if (newest > known.current) setDue(true);
    known.current = newest;
  }, [newest]);

  const isAtWorkbench = panel.value?.id === 'workbench';
  const isQuiet =
    phase === 'contract' && !hasScene && !held.value && modalCount.value === 0 && !isAtWorkbench;
  useEffect(() => {
    // A dialog may have opened since this was rendered.
    if (!isDue || !isQuiet || modalCount.peek() > 0) return;
    setDue(false);
    isOfferShown.value = isAnswerable;
  }, [isDue, isQuiet]);

  useEffect(() => {
    const carried = offerAtWorkbench.peek();
    if (isAtWorkbench || carried === null) return;
    offerAtWorkbench.value = null;
    if (offer && offer.number > carried && panel.peek() === null && isAnswerable) setDue(true);
  }, [isAtWorkbench]);

  useEffect(() => (isAnswerable ? (): void => void (isOfferShown.value = false) : undefined), [isAnswerable]);
  return isOfferShown.value && offer && isAnswerable ? <OfferTable offer={offer} /> : null;
}

/** A game that is only being watched is never stopped for an offer. */
export function Offers(): JSX.Element | null {
  return isOwn.value ? <Dealer key={session.value} /> : null;
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../data/text';
import { picksDue, stepView } from '../../../game';
import { Icon, Portrait } from '../../art';
import { announce, Button, Dialog, played, say, session, Stamp, toast, useEvents, useView } from '../../kit';
import { Seals } from '../honours/Seals';
import { momentsIn, type Moment } from './tidings';
import '../ruler.css';
import './moments.css';

const SHOWN_MS = 3200;
/** A bot or a replay can earn these faster than they can be shown. */
const MOST_WAITING = 3;

function Banner({ moment }: { moment: Moment }): JSX.Element {
  const { icon, stamp, title, lines } = moment;
  return (
    <div class="ruler-moment" aria-hidden="true">
      <span class="ruler-rays">
        {icon ? <Icon id={icon} size={60} /> : <Portrait id="ruler" size={68} />}
      </span>
      <div>
        <p class="brush">{title}</p>
        <span class="chips">
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      </div>
      <Stamp>{stamp}</Stamp>
    </div>
  );
}

/** Offers a seal that has just been earned, once the run is over. */
function SealOffer({ onClose }: { onClose: () => void }): JSX.Element | null {
  const isDue = useView(picksDue).seals > 0;
  const { phase } = useView(stepView);
  useEffect(() => void (isDue || onClose()), [isDue]);
  if (!isDue || phase !== 'contract') return null;
  const later = (
    <Button primary onPress={onClose}>
      {say(t('稍后再选', 'Choose later'))}
    </Button>
  );
  return (
    <Dialog title={say(t('授印', 'A new seal'))} onClose={onClose} actions={later} wide>
      <p class="ruler-aside">
        <Portrait id="judge" size={52} />
        {say(
          t(
            '大人升了品级，该添一枚印了。同色的印越多，分量越重。',
            'Your rank has risen, my lord, and a seal goes with it. Each of one colour weighs more than the last.',
          ),
        )}
      </p>
      <Seals />
    </Dialog>
  );
}

/** Marks a new level, title, skill or seal without stopping play. */
export function Moments(): JSX.Element {
  const [waiting, setWaiting] = useState<readonly Moment[]>([]);
  const [offersSeal, setOffersSeal] = useState(false);
  const shown = waiting.at(0);

  useEvents((events) => {
    const game = session.value!;
    const moments = momentsIn(events, game);
    for (const { title, lines } of moments) announce([title, ...lines].join('. '));
    if (moments.length > 0) setWaiting((before) => [...before, ...moments].slice(-MOST_WAITING));
    if (moments.some((moment) => moment.bringsSeal) && game === played.value) setOffersSeal(true);
    if (events.some((event) => event.type === 'itemGained' && event.held)) {
      toast(say(t('行囊已满，东西先替你收着。', 'Your bag is full, so the reward is kept for you.')), {
        tone: 'warning',
      });
    }
  });

  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => setWaiting((before) => before.slice(1)), SHOWN_MS);
    return (): void => clearTimeout(timer);
  }, [shown]);

  return (
    <>
      {shown && <Banner key={shown} moment={shown} />}
      {offersSeal && <SealOffer onClose={() => setOffersSeal(false)} />}
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { questView, type QuestView } from '../../game';
import { Portrait } from '../art';
import {
  announce,
  Button,
  CloseButton,
  EffectList,
  preferences,
  say,
  session,
  Stamp,
  useEvents,
  useView,
} from '../kit';
import { crowdedOut } from '../kit/notices';
import { tidingOf, type Tiding } from './news';
import { CLAIM } from './wording';
import './tidings.css';

/** Long enough to read two lines, and shorter while others wait. */
const SHOWN_MS = { alone: 8000, queued: 5000 };
const MOST_WAITING = 5;
const SCRAPS = 14;

function Claim({ quest, onClaimed }: { quest: QuestView['id']; onClaimed: () => void }): JSX.Element | null {
  if (useView(questView, quest).status !== 'finished') return null;
  return (
    <Button small look="red" choice={{ command: { type: 'claimQuest', quest } }} onPress={onClaimed}>
      {say(CLAIM)}
    </Button>
  );
}

function Slip({ tiding, ms, onOver }: { tiding: Tiding; ms: number; onOver: () => void }): JSX.Element {
  const { title, text, speaker, stamp, rewards, quest } = tiding;
  const [isHeld, setHeld] = useState(false);
  const slip = useRef<HTMLElement>(null);
  const isWaiting = crowdedOut.value.some((part) => part === slip.current) || isHeld;
  useEffect(() => announce([stamp, title, text].flatMap((part) => (part ? [say(part)] : [])).join(' ')), []);
  useEffect(() => {
    const timer = isWaiting ? undefined : setTimeout(onOver, ms);
    return (): void => clearTimeout(timer);
  }, [isWaiting]);

  return (
    <aside
      ref={slip}
      class={`tiding ${stamp ? 'paper tiding-grand' : 'inked'}`}
      data-testid="tiding"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      {speaker && <Portrait id={speaker} size={52} />}
      {stamp && (
        <span class="tiding-burst">
          {Array.from({ length: SCRAPS }, (_, index) => (
            <i key={index} style={{ '--turn': `${index / SCRAPS}turn` }} />
          ))}
          <Stamp>{say(stamp)}</Stamp>
        </span>
      )}
      <div class="tiding-words">
        <strong class="brush">{say(title)}</strong>
        {text && <p>{say(text)}</p>}
        {rewards && <EffectList effects={rewards} />}
      </div>
      {quest && <Claim quest={quest} onClaimed={onOver} />}
      <CloseButton onPress={onOver} />
    </aside>
  );
}

let nextKey = 0;

/** Remarks, new quests and celebrations, one at a time. They never stop play, and a reward that is not taken here keeps. */
export function Tidings({ paused }: { paused: boolean }): JSX.Element | null {
  const [queue, setQueue] = useState<readonly (Tiding & { key: number })[]>([]);
  useEvents((events) => {
    if (events.some((event) => event.type === 'reborn')) return setQueue([]);
    const news = events.flatMap((event) => tidingOf(session.peek()!, event) ?? []);
    const wanted = news
      .filter((tiding) => tiding.stamp || preferences.peek().notifications)
      .map((tiding) => ({ ...tiding, key: nextKey++ }));
    if (wanted.length > 0) setQueue((waiting) => [...waiting, ...wanted].slice(-MOST_WAITING));
  });
  useEffect(() => {
    if (paused) setQueue((waiting) => waiting.filter((tiding) => !tiding.untilScene));
  }, [paused]);
  const [first] = queue;
  if (paused || !first) return null;
  return (
    <Slip
      key={first.key}
      tiding={first}
      ms={queue.length > 1 ? SHOWN_MS.queued : SHOWN_MS.alone}
      onOver={() => setQueue((waiting) => waiting.filter((each) => each !== first))}
    />
  );
}

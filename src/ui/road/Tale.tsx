import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TILES, type TileKind } from '../../data/road/routes';
import { fill, t, type Text } from '../../data/text';
import { lifeView, logView, runView, testimonyView, type GameEvent } from '../../game';
import { effectPhrases, gainPhrase, Phrases, say, session, useEvents, type Phrase } from '../kit';
import { motionSeconds } from '../kit/motion';
import { TileSeal } from './parts';
import { grudgePhrase, harmPhrase, LOSSES } from './words';

interface Telling {
  kind: TileKind;
  title: Text;
  sentences: Text[];
  events: readonly GameEvent[];
}

const HOP_MS = 90;
const THANKED = t('{name}送来一份法宝三选一', '{name} brings you an offer of pieces');

function soulName(life: string): Text {
  return session.peek()!.look(lifeView, life).name;
}

/** What an event brought, as it really came out. */
export function spoilsOf(event: GameEvent): Phrase[] {
  switch (event.type) {
    case 'gained':
      return [gainPhrase(event.purse, event.amount)];
    case 'looted':
      return effectPhrases({ type: 'loot', coins: event.coins });
    case 'itemGained':
      return effectPhrases({ type: 'item', item: event.item, count: event.count });
    case 'strayGained':
      return effectPhrases({ type: 'stray', grade: event.grade });
    case 'incenseBurnt':
      return effectPhrases({ type: 'burn', turns: event.turns });
    case 'soulLost':
      return [{ text: say(LOSSES[event.cause], { name: soulName(event.soul.life) }), tone: 'bad' }];
    case 'harmed':
      return [harmPhrase(event.amount)];
    case 'grudged':
      return [grudgePhrase(event.change)];
    case 'soulJoined':
      return [
        {
          text: say(t('{name}跟了上来', '{name} joins you'), { name: soulName(event.soul.life) }),
          tone: 'good',
        },
      ];
    case 'thanked':
      return [{ text: say(THANKED, { name: soulName(event.life) }), tone: 'good' }];
    case 'recaptured':
      return [
        {
          text: say(t('{name}归案了', '{name} is back in irons'), { name: soulName(event.life) }),
          tone: 'good',
        },
      ];
    default:
      return [];
  }
}

function tellingOf(all: readonly GameEvent[]): Telling | null {
  const landing = all.findIndex((event) => event.type === 'landed');
  const landed = all[landing];
  // The stamina that the end of every turn restores is no news.
  const endedTurn = session.peek()!.look(runView)?.rolls === 0;
  const restored =
    endedTurn &&
    all.findLast((event) => event.type === 'gained' && event.purse === 'stamina' && event.amount > 0);
  const events = all.slice(landing + 1).filter((event) => event !== restored);
  if (all.some((event) => event.type === 'runEnded')) return null;
  const heard = all.find((event) => event.type === 'witnessHeard');
  if (heard) {
    const { heading, text } = session.peek()!.look(testimonyView)!;
    const title = fill(t('{who}，说起{name}', '{who}, on {name}'), {
      who: heading!,
      name: soulName(heard.life),
    });
    return { kind: 'event', title, sentences: [text], events };
  }
  if (all.some((event) => event.type === 'eventEnded')) {
    const [{ name, text, chose, outcome }] = session.peek()!.look(logView, 1);
    return { kind: 'event', title: name, sentences: chose ? outcome : [text, ...outcome], events };
  }
  if (all.some((event) => event.type === 'fightEnded' && event.result === 'won'))
    return { kind: 'fight', title: t('得胜', 'Victory'), sentences: [], events };
  if (landed?.type === 'landed' && (landed.kind === 'chest' || landed.kind === 'trap'))
    return { kind: landed.kind, title: TILES[landed.kind].name, sentences: [], events };
  if (all.some((event) => event.type === 'thanked'))
    return { kind: 'chest', title: t('报恩', 'A debt repaid'), sentences: [], events };
  const losses = all.filter((event) => event.type === 'soulLost');
  return losses.length > 0
    ? { kind: 'fight', title: t('丢了魂', 'A soul is lost'), sentences: [], events: losses }
    : null;
}

/** What the last tile brought. It stays while the player rolls, and goes when the escort moves on. */
export function Tale(): JSX.Element | null {
  const [told, setTold] = useState<(Telling & { delay: number; count: number }) | null>(null);
  useEvents((events, command) => {
    if (!command) return;
    const telling = tellingOf(events);
    const hops = events.reduce((sum, event) => sum + (event.type === 'walked' ? event.path.length : 0), 0);
    if (telling)
      setTold((last) => ({ ...telling, delay: motionSeconds(HOP_MS * hops), count: (last?.count ?? 0) + 1 }));
    else if (hops > 0 || events.some(({ type }) => ['runEnded', 'runClosed', 'struck'].includes(type)))
      setTold(null);
  });
  if (!told) return null;
  const { kind, title, sentences, events, delay, count } = told;
  const isRare = events.some((event) => event.type === 'rareDrop');
  return (
    <aside key={count} class={`tale paper ${isRare ? 'tale-rare' : ''}`} style={{ '--reveal': `${delay}s` }}>
      <div class="card-head">
        <TileSeal tile={{ kind }} size={28} />
        <h2>
          {say(title)}
          {isRare && say(t(' · 稀世之物', ' · a rare find'))}
        </h2>
      </div>
      {sentences.length > 0 && <p>{sentences.map((sentence) => say(sentence)).join(' ')}</p>}
      <Phrases phrases={events.flatMap(spoilsOf)} />
    </aside>
  );
}

import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import type { ReceiptView } from '../../game';
import { SoulPortrait } from '../art/Portrait';
import { say } from '../kit';
import { exhibitWords, FINDINGS, NATURE_NAMES, PROVEN } from './words';
import './trial.css';

type Judged = NonNullable<ReceiptView['judged']>;

const SEQUELS = {
  foe: t('{name}溜了，会在路上等你。', '{name} slips away, and will be waiting on the road.'),
  friend: t('{name}说，这份情要还的。', '{name} means to thank you properly.'),
  wronged: t(
    '{name}不肯过桥，往枉死城去了。',
    '{name} will not cross, and makes for the City of the Wronged.',
  ),
};

export function stampOf({ finding, proven }: Judged): Text {
  return proven && finding === 'just' ? PROVEN : FINDINGS[finding];
}

/** What the soul really was, what gave it away, and what will come of the verdict. */
export function Truth({ judged }: { judged: Judged }): JSX.Element {
  const { soul, truth, verdict, finding, reveal, sentence, tell, by, proven, returns } = judged;
  const heading =
    finding === 'hard'
      ? t('{name}，善恶难分', '{name}: no clean answer')
      : t('{name}，实为{nature}', '{name} was {nature}');
  const sequel = returns ?? (finding === 'wrong' && truth === 'good' ? 'wronged' : null);
  const isRuled = verdict === 'good' || verdict === 'wicked';
  return (
    <>
      <div class="card-head">
        <SoulPortrait soul={soul} size={40} />
        <b>{say(heading, { name: soul.name, nature: NATURE_NAMES[truth] })}</b>
      </div>
      <p>{say(reveal)}</p>
      {sentence && <p>{say(sentence)}</p>}
      {isRuled && !proven && (
        <p class="trial-note">
          {by === 'clerk' &&
            `${say(t('书吏判的是{nature}。', 'The clerk ruled {nature}.'), { nature: NATURE_NAMES[verdict] })} `}
          <b>{say(t('破案处', 'The giveaway'))}</b> · {exhibitWords(tell)}
        </p>
      )}
      {sequel && (
        <p class={`trial-note ${sequel === 'friend' ? 'good' : 'bad'}`}>
          {say(SEQUELS[sequel], { name: soul.name })}
        </p>
      )}
    </>
  );
}

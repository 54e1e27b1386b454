import type { JSX } from 'preact';
import { t } from '../../data/text';
import { sentencesView } from '../../game';
import { say, useView } from '../kit';
import './trial.css';

/** What the ruler chose where there was no clean answer. */
export function Sentences(): JSX.Element | null {
  const sentences = useView(sentencesView);
  if (sentences.length === 0) return null;
  return (
    <section class="stack">
      <h3>{say(t('两难的案子', 'Hard cases'))}</h3>
      {sentences.map(({ life, name, sentence }) => (
        <p key={life} class="trial-note">
          <b>{say(name)}</b> · {say(sentence)}
        </p>
      ))}
    </section>
  );
}

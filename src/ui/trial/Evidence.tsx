import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../data/text';
import type { CaseView } from '../../game';
import { Button, say } from '../kit';
import { bodyOf, headingOf } from './words';
import './trial.css';

/** The number keys before these are the verdicts'. */
const FIRST_KEY = 5;

interface EvidenceProps {
  view: CaseView;
  /** The place on the table that the ruler points at. */
  pointed: number | undefined;
  onPoint(place: number | undefined): void;
  onAsk(question: number): void;
}

function Questions({ view, onAsk }: Pick<EvidenceProps, 'view' | 'onAsk'>): JSX.Element {
  const title = say(t('还可问 {n} 句', 'Ask {n} more'), { n: view.asksLeft });
  return (
    <div class="trial-questions" role="group" aria-label={title}>
      <h3>{title}</h3>
      {view.questions.map(({ question, text, struck }) => (
        <Button
          key={question}
          look="bare"
          class="trial-question"
          hotkey={String(FIRST_KEY + question)}
          onPress={() => onAsk(question)}
        >
          {struck ? <s>{say(text)}</s> : say(text)}
          {struck && <span class="sr-only"> {say(t('问了也白问', 'Leads nowhere'))}</span>}
        </Button>
      ))}
    </div>
  );
}

/** The slips on the table, one of which can be ringed, and the questions that would add to them. */
export function Evidence({ view, pointed, onPoint, onAsk }: EvidenceProps): JSX.Element {
  const title = say(t('圈出要紧的一条', 'Ring what settles it'));
  const slips = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (view.table.at(-1)?.source === 'answer')
      slips.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [view.table.length]);
  return (
    <>
      <div ref={slips} class="trial-slips" role="group" aria-label={title}>
        <h3>{title}</h3>
        {view.table.map((exhibit, place) => (
          <Button
            key={place}
            look="bare"
            class="trial-slip"
            data-source={exhibit.source}
            data-lit={exhibit.lit || undefined}
            aria-pressed={place === pointed}
            onPress={() => onPoint(place === pointed ? undefined : place)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <circle cx="12" cy="12" r="7" />
              <path pathLength="1" d="M16 4C8 0 1 8 3 15S17 25 21 15S15 1 9 5" />
            </svg>
            <span>
              <b>{headingOf(exhibit)}</b> {bodyOf(exhibit)}
              {exhibit.lit && <i> {say(t('（镜中有光）', '(The mirror glows.)'))}</i>}
            </span>
          </Button>
        ))}
      </div>
      {view.asksLeft > 0 && <Questions view={view} onAsk={onAsk} />}
    </>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fill, t } from '../../data/text';
import { RULES_VERSION } from '../../data/version';
import { dailyRoad, readDailyCode, scripted, type Command, type DailyClaim } from '../../game';
import { Button, route, say } from '../kit';
import type { Show } from '../watch/Viewing';
import { DAILY } from './Walk';

/** A second and a half between two steps. */
const STEP_TICKS = 30;

const WORDS = {
  heading: t('核对别人的路引', 'Check someone’s code'),
  claims: t('路引上写着：{date}，{score} 分。', 'The code says: {score} points on {date}.'),
  holds: t('重走一遍，{date} 的确是 {score} 分。', 'Played through, it does score {score} on {date}.'),
  watch: t('看他怎么走', 'Watch the run'),
};

function showOf({ date, score }: DailyClaim, commands: readonly Command[]): Show {
  const steps = [...commands.flatMap((command) => [STEP_TICKS, command]), 2 * STEP_TICKS];
  return {
    title: DAILY,
    roadOnly: true,
    played: scripted(dailyRoad(date), steps),
    verdict: () => ({ holds: true, text: fill(WORDS.holds, { date, score }) }),
  };
}

export function Verify({ onShow }: { onShow: (show: Show) => void }): JSX.Element {
  const [text, setText] = useState(route.value.query.get('code') ?? '');
  const read = useMemo(() => (text.trim() ? readDailyCode(text) : undefined), [text]);
  const claim = read && 'date' in read ? read : undefined;
  return (
    <section class="stack lobby-part">
      <h2 id="daily-verify">{say(WORDS.heading)}</h2>
      <input
        type="text"
        aria-labelledby="daily-verify"
        data-verbatim
        placeholder={`UW${RULES_VERSION}-...`}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div role="status" class="stack">
        {claim && (
          <p class={claim.commands ? 'good' : ''}>
            {say(claim.commands ? WORDS.holds : WORDS.claims, {
              date: claim.date,
              score: String(claim.score),
            })}
          </p>
        )}
        {read?.problem && <p class="bad">{say(read.problem)}</p>}
      </div>
      {claim?.commands && (
        <Button onPress={() => onShow(showOf(claim, claim.commands!))}>{say(WORDS.watch)}</Button>
      )}
    </section>
  );
}

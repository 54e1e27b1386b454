import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { openedBy, type DescentRun } from '../../storage/descentRuns';
import { Button, dateTime, say } from '../kit';
import { edictWords } from './words';

const WORDS = {
  heading: t('战绩', 'Your record'),
  wins: t('闯通 {wins} 次', 'Wins: {wins}'),
  details: t('{edict} · 种子 {seed} · {date}', '{edict} · seed {seed} · {date}'),
};
const RESULTS: Record<NonNullable<DescentRun['outcome']> | 'left', Text> = {
  won: t('十八层全过', 'All eighteen beaten'),
  lost: t('倒在第 {floor} 层', 'Fell on floor {floor}'),
  left: t('弃于第 {floor} 层', 'Given up on floor {floor}'),
};

export function Runs({
  runs,
  onShow,
}: {
  runs: readonly DescentRun[];
  onShow: (code: string) => void;
}): JSX.Element | null {
  return runs.length === 0 ? null : (
    <section class="stack lobby-part">
      <div class="row spread">
        <h2>{say(WORDS.heading)}</h2>
        <small>{say(WORDS.wins, { wins: openedBy(runs).wins })}</small>
      </div>
      <ol class="descent-runs">
        {runs.map(({ id, at, seed, edict, floor, outcome, code }) => (
          <li key={id}>
            <Button look="bare" onPress={() => onShow(code)}>
              <b class={outcome === 'won' ? 'good' : ''}>{say(RESULTS[outcome ?? 'left'], { floor })} </b>
              <small class="muted">
                {say(WORDS.details, { edict: edictWords(edict), seed: String(seed), date: dateTime(at) })}
              </small>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

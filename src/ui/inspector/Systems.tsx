import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { scheduleView, type Stage } from '../../game';
import type { SystemTally } from '../../lab/inspection';
import { sum } from '../../lab/statistics';
import { exact, say } from '../kit';

const STAGES: Record<Stage, Text> = {
  before: t('回合之前', 'Before the turn'),
  turn: t('回合：阎王与鬼差同用', 'The turn, for the ruler and the couriers'),
  after: t('回合之后', 'After the turn'),
};

const HEADINGS = [
  t('系统', 'System'),
  t('匹配', 'Matches'),
  t('微秒/步', 'µs/step'),
  t('纳秒/个', 'ns/entity'),
];
const NOTE = t(
  '一步是一刻或一条命令。匹配数取自最近有匹配的一步，耗时是打开以来的均值。标“–”的系统只读写资源。实体很少时，读时钟本身占了大半。',
  'A step is a tick or a command. Matches are of the last step that had any, and times are means since opening. A system with “–” works on resources. With few entities, reading the clock is most of the time.',
);

const figure = (value: number): string => (value < 100 ? value.toFixed(1) : exact(Math.round(value)));

function Row({ name, tally, share }: { name: string; tally?: SystemTally; share: number }): JSX.Element {
  const { steps = 0, ms = 0, matches = null, latest = 0 } = tally ?? {};
  return (
    <tr style={{ '--share': `${Math.round(100 * share)}%` }}>
      <th scope="row" data-verbatim>
        {name}
      </th>
      <td>{matches === null ? '–' : exact(latest)}</td>
      <td>{steps > 0 ? figure((ms * 1e3) / steps) : '–'}</td>
      <td>{matches ? figure((ms * 1e6) / matches) : '–'}</td>
    </tr>
  );
}

/** The schedule, in its order. The bar behind a row is its share of all the systems' time. */
export function Systems({ tallies }: { tallies: ReadonlyMap<string, SystemTally> }): JSX.Element {
  const allMs = sum([...tallies.values()].map(({ ms }) => ms)) || 1;
  return (
    <>
      <table class="inspector-systems">
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading.en} scope="col">
                {say(heading)}
              </th>
            ))}
          </tr>
        </thead>
        {scheduleView().map(({ stage, systems }) => (
          <tbody key={stage}>
            <tr>
              <th scope="rowgroup" colSpan={HEADINGS.length}>
                {say(STAGES[stage])}
              </th>
            </tr>
            {systems.map((name) => (
              <Row
                key={name}
                name={name}
                tally={tallies.get(name)}
                share={(tallies.get(name)?.ms ?? 0) / allMs}
              />
            ))}
          </tbody>
        ))}
      </table>
      <p class="muted">{say(NOTE)}</p>
    </>
  );
}

import type { JSX } from 'preact';
import { BONDS } from '../../../data/road/company';
import { TRAITS } from '../../../data/road/souls';
import { t } from '../../../data/text';
import {
  boardView,
  countView,
  logView,
  runView,
  worksView,
  type RunView,
  type TileView,
} from '../../../game';
import { SoulPortrait } from '../../art/Portrait';
import { Card, EffectList, exact, say, useView } from '../../kit';
import { countLines } from '../CountLines';
import { SoulName, TileSeal } from '../parts';
import { EVENT_KINDS, tileName, wayName } from '../words';

const NO_RUN = t('还没上路。先接一份差事。', 'You are not on the road. Take a contract first.');

function stretchName({ route, lane }: TileView): string {
  return lane ? `${wayName(route)} · ${wayName(lane)}` : wayName(route);
}

/** The board as a list: every tile still to come, stretch by stretch. */
export function Ahead(): JSX.Element {
  const [run, board, works] = [useView(runView), useView(boardView), useView(worksView)];
  if (!run) return <p>{say(NO_RUN)}</p>;
  const { spot, length } = run;
  const ahead = board
    .filter((tile) => tile.place > spot.place && !(spot.lane && tile.lane && tile.lane !== spot.lane))
    .toSorted((a, b) => a.place - b.place)
    .map((tile) => ({
      ...tile,
      work: works.find(
        ({ route, place }) => tile.kind === 'work' && route === tile.route && place === tile.place,
      ),
    }));
  return (
    <>
      <p>
        {say(
          t('你在{road}第 {place} 格，全程 {length} 格。', 'You are on tile {place} of {length}: {road}.'),
          { road: wayName(spot.lane ?? spot.route), place: spot.place, length },
        )}
      </p>
      {[...new Set(ahead.map(stretchName))].map((stretch) => (
        <Card key={stretch} title={stretch}>
          <ul class="grid" style={{ '--column': '8rem', gap: '0.25rem' }}>
            {ahead
              .filter((tile) => stretchName(tile) === stretch)
              .map((tile) => (
                <li key={tile.place} class="chip">
                  <TileSeal tile={tile} size={22} />
                  <small>
                    +{tile.place - spot.place} {tileName(tile)}
                    {tile.broken && say(t('（塌陷）', ' (broken)'))}
                  </small>
                </li>
              ))}
          </ul>
          {ahead.map(
            ({ work, ...tile }) =>
              work &&
              stretchName(tile) === stretch && (
                <small key={tile.place}>
                  <b>{say(work.piece.name)}</b> · {say(work.piece.line)}
                </small>
              ),
          )}
        </Card>
      ))}
    </>
  );
}

/** The clause, the bonds, and what has made the count so far. */
function Terms({ bonds }: Pick<RunView, 'bonds'>): JSX.Element | null {
  const count = useView(countView);
  if (!count) return null;
  const terms = [
    ...(count.clause ? [count.clause] : []),
    ...bonds.map((bond) => ({ ...BONDS[bond], line: BONDS[bond].about })),
  ];
  const lines = countLines(count);
  if (terms.length + lines.length === 0) return null;
  return (
    <Card title={say(t('这一趟', 'This run'))}>
      {terms.map(({ name, line }) => (
        <small key={name.en}>
          <b>{say(name)}</b> · {say(line)}
        </small>
      ))}
      <div class="accounts">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </Card>
  );
}

export function Souls(): JSX.Element {
  const run = useView(runView);
  if (!run) return <p>{say(NO_RUN)}</p>;
  const souls = [...run.cargo, ...run.lost.map((soul) => ({ ...soul, fee: null }))];
  return (
    <>
      <Terms bonds={run.bonds} />
      {souls.map((soul, seat) => (
        <Card key={seat}>
          <div class="card-head">
            <SoulPortrait soul={soul} size={48} />
            <h3>
              <SoulName soul={soul} />
            </h3>
            <small class={soul.fee === null ? 'bad' : ''}>
              {soul.fee === null
                ? say(t('已失散', 'Lost'))
                : say(t('酬金 {n}', 'Fee {n}'), { n: exact(soul.fee) })}
            </small>
          </div>
          <p>{say(soul.line)}</p>
          <small class="muted">{say(TRAITS[soul.trait].about)}</small>
        </Card>
      ))}
    </>
  );
}

export function Log(): JSX.Element {
  const log = useView(logView);
  if (log.length === 0)
    return (
      <p>
        {say(
          t('还是空的。踩到奇遇格，就会记下一笔。', 'Nothing yet. Each event on the road is written here.'),
        )}
      </p>
    );
  return (
    <>
      <small class="muted">
        {say(t('数目是各种加成与上限之前的底数。', 'Amounts are as listed, before any bonus or limit.'))}
      </small>
      {log.map(({ name, text, kind, chose, outcome, effects }, index) => (
        <Card
          key={log.length - index}
          title={say(name)}
          aside={<small class="muted">{say(EVENT_KINDS[kind])}</small>}
        >
          <small class="muted">{say(text)}</small>
          {outcome.length > 0 && (
            <small>
              {chose && <b>{say(chose)} → </b>}
              {outcome.map((sentence) => say(sentence)).join(' ')}
            </small>
          )}
          <EffectList effects={effects} />
        </Card>
      ))}
    </>
  );
}

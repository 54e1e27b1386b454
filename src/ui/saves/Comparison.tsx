import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { standingsOf, type Glance, type Standing } from '../../storage/glance';
import { amount, dateTime, duration, say } from '../kit';

const ROWS: readonly {
  name: Text;
  of: (glance: Standing) => number | null;
  shown?: (value: number) => string;
}[] = [
  { name: t('等级', 'Level'), of: (glance) => glance.level },
  { name: t('章节', 'Chapter'), of: (glance) => glance.chapter },
  { name: t('阴间币', 'Coins'), of: (glance) => glance.coins },
  { name: t('阎王殿', 'Hall of Yama'), of: (glance) => glance.hall },
  { name: t('鬼差', 'Couriers'), of: (glance) => glance.couriers },
  { name: t('亲自押送', 'Own deliveries'), of: (glance) => glance.deliveries },
  { name: t('游戏时长', 'Time played'), of: (glance) => glance.playMs, shown: duration },
  { name: t('最后一步', 'Last move'), of: (glance) => glance.movedAt, shown: dateTime },
];

const NAME = t('名字', 'Name');
const AHEAD = t('（领先）', ' (ahead)');
const CATCHING_UP = t('正在补算离开期间的收入…', 'Counting what was earned while away…');
const CAUGHT_UP = t(
  '各数都已算到此刻，离开期间的收入也在内。',
  'The figures are as of now, with time away counted.',
);
const UNREADABLE = t('无法读取', 'Unreadable');
const PROGRESS = t(
  '{name} · {level} 级 · 第 {chapter} 章 · {coins} 阴间币',
  '{name} · level {level} · chapter {chapter} · {coins} coins',
);

export function progressOf(glance: Glance | null): string {
  if (!glance) return say(UNREADABLE);
  const { name, level, chapter, coins } = glance;
  return say(PROGRESS, { name, level, chapter, coins: amount(coins) });
}

/** Of two figures that read the same, neither is marked. */
function isBehind(other: number | null, value: number, shown: (value: number) => string): boolean {
  return other !== null && other < value && shown(other) !== shown(value);
}

/** Null while the games are being caught up. */
function useStandings(games: Session[]): Standing[] | null {
  const [standings, setStandings] = useState<Standing[] | null>(null);
  useEffect(() => {
    const shown = new AbortController();
    setStandings(null);
    // Should it fail, the names are still there to choose by.
    standingsOf(games, keeper.platform, shown.signal).then(
      (found) => shown.signal.aborted || setStandings(found),
      () => setStandings([]),
    );
    return (): void => shown.abort();
  }, [games.at(0), games.at(-1)]);
  return standings;
}

/** One game or two side by side, as they stand now. In each row, a brush dot marks the one that is further on. */
export function Comparison({ games }: { games: { title: string; game: Session }[] }): JSX.Element {
  const standings = useStandings(games.map(({ game }) => game));
  return (
    <>
      <table class="saves-comparison" aria-busy={!standings}>
        <thead>
          <tr>
            <td />
            {games.map(({ title }) => (
              <th scope="col" key={title}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{say(NAME)}</th>
            {games.map(({ title, game }) => (
              <td key={title}>
                <bdi>{game.view().name}</bdi>
              </td>
            ))}
          </tr>
          {ROWS.map(({ name, of, shown = amount }) => (
            <tr key={name.en}>
              <th scope="row">{say(name)}</th>
              {games.map(({ title }, index) => {
                const value = standings?.[index] ? of(standings[index]) : null;
                const isAhead =
                  value !== null && standings!.some((other) => isBehind(of(other), value, shown));
                return (
                  <td key={title} class={isAhead ? 'saves-ahead' : ''}>
                    {value === null ? '—' : shown(value)}
                    {isAhead && <span class="sr-only">{say(AHEAD)}</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted" role="status">
        {say(standings ? CAUGHT_UP : CATCHING_UP)}
      </small>
    </>
  );
}

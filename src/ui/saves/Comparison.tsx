import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import type { Glance } from '../../storage/glance';
import { amount, dateTime, duration, say } from '../kit';

const ROWS: readonly {
  name: Text;
  of: (glance: Glance) => number | null;
  shown?: (value: number) => string;
}[] = [
  { name: t('等级', 'Level'), of: (glance) => glance.level },
  { name: t('章节', 'Chapter'), of: (glance) => glance.chapter },
  { name: t('阴间币', 'Coins'), of: (glance) => glance.coins },
  { name: t('阎王殿', 'Hall of Yama'), of: (glance) => glance.hall },
  { name: t('鬼差', 'Couriers'), of: (glance) => glance.couriers },
  { name: t('亲自押送', 'Own deliveries'), of: (glance) => glance.deliveries },
  { name: t('游戏时长', 'Time played'), of: (glance) => glance.playMs, shown: duration },
  { name: t('保存于', 'Saved'), of: (glance) => glance.savedAt, shown: dateTime },
];

const NAME = t('名字', 'Name');
const AHEAD = t('（领先）', ' (ahead)');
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

/** Games side by side. In each row, a brush dot marks the one that is further on. */
export function Comparison({ games }: { games: { title: string; glance: Glance }[] }): JSX.Element {
  return (
    <table class="saves-comparison">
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
          {games.map(({ title, glance }) => (
            <td key={title}>
              <bdi>{glance.name}</bdi>
            </td>
          ))}
        </tr>
        {ROWS.map(({ name, of, shown = amount }) => (
          <tr key={name.en}>
            <th scope="row">{say(name)}</th>
            {games.map(({ title, glance }) => {
              const value = of(glance);
              const isAhead = value !== null && games.some((other) => (of(other.glance) ?? Infinity) < value);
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
  );
}

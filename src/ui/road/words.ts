import type { LaneId, RouteId } from '../../data/ids';
import { INTENTS } from '../../data/road/enemies';
import { LANES, ROUTES, TILES } from '../../data/road/routes';
import type { EventDef } from '../../data/road/types';
import { t, type Text } from '../../data/text';
import { SIGNS } from '../../data/ventures/signs';
import type { EnemyView, TilePreview } from '../../game';
import { amount, percent, say, signed, type Phrase } from '../kit';
import { WAITERS, WITNESS } from '../trial/words';

export const EVENT_KINDS: Record<EventDef['kind'], Text> = {
  good: t('吉', 'Fortune'),
  bad: t('凶', 'Misfortune'),
  choice: t('抉择', 'Dilemma'),
  encounter: t('途中见闻', 'By the road'),
  sequel: t('后话', 'And then'),
};

export const LOSSES = {
  fled: t('{name}吓得逃走了', '{name} flees in fright'),
  snatched: t('{name}被夺走了', '{name} is snatched away'),
  trapped: t('{name}失落在陷阱里', '{name} is lost in the trap'),
  cursed: t('{name}被这条路吞没了', 'The road takes {name}'),
};

/** A chance to the nearest whole per cent. The road book has the exact one. */
export function roughly(chance: number): string {
  return percent(Math.round(100 * chance) / 100);
}

/** The different figures among some, the least first: 1.1/1.2. */
export function distinct(values: readonly number[], format: (value: number) => string): string {
  return [...new Set(values.toSorted((a, b) => a - b).map(format))].join('/');
}

export function isLane(way: RouteId | LaneId): way is LaneId {
  return way in LANES;
}

export function wayName(way: RouteId | LaneId): string {
  return say((isLane(way) ? LANES[way] : ROUTES[way]).name);
}

type Named = Pick<TilePreview, 'kind' | 'work' | 'waiter' | 'mark'>;

/** Nothing is to be seen on it, but for a rule's sign. */
export function isOpenRoad({ kind, waiter }: Named): boolean {
  return (kind ?? 'plain') === 'plain' && !waiter;
}

function kindName({ kind, work, waiter }: Named): string {
  if (waiter) return say(waiter.soul?.name ?? WITNESS);
  return say(work?.piece.name ?? (kind ? TILES[kind].name : t('雾中', 'Lost in fog')));
}

export function tileName(tile: Named | null): string {
  if (!tile) return say(t('岔路口', 'The road forks'));
  const sign = tile.mark?.sign && say(SIGNS[tile.mark.sign]);
  if (!sign) return kindName(tile);
  return isOpenRoad(tile) ? sign : `${kindName(tile)} · ${sign}`;
}

export function harmPhrase(harm: number): Phrase {
  return { text: say(t('生命 −{n}', 'Health −{n}'), { n: amount(harm) }), tone: 'bad' };
}

/** A share added to the warden's health. */
export function grudgePhrase(share: number): Phrase {
  return {
    text: say(t('狱主 {n}%', 'Warden {n}%'), { n: signed(Math.round(100 * share)) }),
    tone: share > 0 ? 'bad' : 'good',
  };
}

/** What the rule of the board is sure to do about stopping on a tile. */
export function hazardsOf(tile: TilePreview | null): Phrase[] {
  return [
    ...(tile?.helps ? [{ text: say(tile.helps), tone: 'good' } as const] : []),
    ...(tile?.harm ? [harmPhrase(tile.harm)] : []),
    ...(tile?.grudge ? [grudgePhrase(tile.grudge)] : []),
  ];
}

export const THE_WARDEN = t('见狱主', 'The warden');

/** A tile and its hazards, for a screen reader. */
export function tileSpoken(tile: TilePreview | null): string {
  if (tile?.route === 'descent' && tile.place === ROUTES.descent.length) return say(THE_WARDEN);
  return [tileName(tile), ...hazardsOf(tile).map(({ text }) => text)].join(' ');
}

/** What a tile is, and what to expect of it. Null is a tile beyond a fork. */
export function tileWords(tile: TilePreview | null): [what: string, expect: string] {
  if (tile?.waiter) return [tileName(tile), say(WAITERS[tile.waiter.role])];
  if (!tile?.kind)
    return [tileName(tile), say(tile ? t('看不清', 'Not yet seen') : t('先选路', 'Choose a way first'))];
  const { kind, ghosts, coins, omen, broken } = tile;
  const toll = broken ? say(t('；塌陷，费香', '; broken, burns incense')) : '';
  if (ghosts) {
    const { kinds, leader, level, hit } = ghosts;
    const name = say(leader) + (kinds.length > 1 ? ` +${kinds.length - 1}` : '');
    return [
      name,
      say(t('{level} 级 · 命中 {hit}', 'Lv {level} · hit {hit}'), {
        level,
        hit: roughly(hit),
      }) + toll,
    ];
  }
  if (tile.work) return [tileName(tile), say(tile.work.piece.line) + toll];
  if (omen) return [say(omen.name), say(EVENT_KINDS[omen.kind]) + toll];
  return [
    tileName(tile),
    (coins ? say(t('{n} 钱与道具', '{n} coins, a find'), { n: amount(coins) }) : say(TILES[kind].about)) +
      toll,
  ];
}

export function intentWords({ intent, threat }: EnemyView): string {
  return `${say(INTENTS[intent].name)}${threat > 0 ? ` ${amount(threat)}` : ''}`;
}

/** Per cent added to the base, and what is added to the multiplier. Whichever is nothing is left out. */
export function countGains(base: number, mult: number): string {
  return [
    base !== 0 && say(t('底钱 {n}%', '{n}% base'), { n: signed(base) }),
    mult !== 0 && say(t('倍数 {n}', '{n} mult'), { n: signed(mult) }),
  ]
    .filter(Boolean)
    .join(', ');
}

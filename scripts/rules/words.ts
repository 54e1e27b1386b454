// Puts the game's data into English and into Markdown.
import { PURSES, SPENDABLE, type Cost, type Effect } from '../../src/data/effects';
import type { ItemId } from '../../src/data/ids';
import type { Need } from '../../src/data/needs';
import { BUILDING_NAMES } from '../../src/data/realm/names';
import { EVENTS } from '../../src/data/road/events';
import { ITEMS } from '../../src/data/ruler/items';
import { TITLES } from '../../src/data/ruler/titles';
import type { Text } from '../../src/data/text';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { GRUDGE } from '../../src/data/ventures/numbers';
import { STATS, type Modifier } from '../../src/data/vocabulary';
import { newWorld } from '../../src/game/newWorld';
import { progress } from '../../src/systems/needs';

type Cell = string | number | undefined;

export const number = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });
export const percent = (share: number): string => `${number(100 * share)}%`;
export const hours = (ticks: number): string => `${number(ticks / TICKS_PER_HOUR)} hours`;
export const both = ({ en, zh }: Text): string => `${en} ${zh}`;
const signed = (value: number): string => `${value < 0 ? '−' : '+'}${number(Math.abs(value))}`;
const listed = (parts: readonly string[]): string => parts.filter(Boolean).join(', ');

export function table(heading: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const line = (cells: readonly Cell[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? number(cell) : cell || '–')).join(' | ')} |`;
  return [heading, heading.map(() => '---'), ...rows].map(line).join('\n');
}

export function goods(items: Cost['items'] = {}): string {
  return listed(Object.entries(items).map(([item, count]) => `${ITEMS[item as ItemId].name.en} ×${count}`));
}

export function cost(price: Cost = {}): string {
  const purses = SPENDABLE.filter((purse) => price[purse]);
  return listed([
    ...purses.map((purse) => `${number(price[purse]!)} ${PURSES[purse].en.toLowerCase()}`),
    goods(price.items),
  ]);
}

const NEW_GAME = newWorld({ name: '孟婆', seed: 0 });

export function needs(list: readonly Need[] = []): string {
  return listed(
    list.map((need) => progress(NEW_GAME, need)).map(({ what, need }) => `${what.en}: ${number(need)}`),
  );
}

export function modifiers(list: readonly Modifier[]): string {
  const change = ({ stat, add = 0, times }: Modifier): string =>
    times !== undefined
      ? `×${number(times)}`
      : STATS[stat].unit === 'whole'
        ? signed(add)
        : `${signed(100 * add)}%`;
  return listed(list.map((modifier) => `${STATS[modifier.stat].name.en} ${change(modifier)}`));
}

function effect(each: Effect): string {
  switch (each.type) {
    case 'gain':
      return `${PURSES[each.purse].en} ${signed(each.amount)}`;
    case 'item':
      return goods({ [each.item]: each.count });
    case 'drop':
      return each.table === 'book' ? 'a skill book' : 'a find';
    case 'stray':
      return `a stray soul (${each.grade})`;
    case 'loot':
      return `loot ${signed(each.coins)}`;
    case 'title':
      return `the title ${TITLES[each.title].name.en}`;
    case 'proficiency':
      return `proficiency ${signed(each.amount)}%`;
    case 'grudge':
      return `the warden’s health ${each.amount > 0 ? '+' : '−'}${Math.abs(each.amount) * 100 * GRUDGE.health}%`;
    case 'redeem':
      return `Sin ${signed(-each.amount)}, the remainder as Merit`;
    case 'raise':
      return `a level of ${BUILDING_NAMES[each.building].en}`;
    case 'chance':
      return `at ${percent(each.odds)} + ${percent(each.perLuck ?? 0)} × luck, ${effects(each.win.effects)}; otherwise ${effects(each.lose.effects)}`;
    case 'cargo':
      return each.change > 0 ? 'a soul joins' : 'a soul is lost';
    case 'step':
      return `${signed(each.tiles)} tiles`;
    case 'boost':
      return `next roll ${signed(each.pips)}`;
    case 'burn':
      return `incense ${signed(-each.turns)} turns`;
    case 'heal':
      return `health ${signed(100 * each.share)}%`;
    case 'blast':
      return `${percent(each.power)} of attack to every enemy`;
    case 'fight':
      return each.prize ? `a fight, for ${effects(each.prize)}` : 'a fight';
    case 'break':
      return 'the tile breaks';
    case 'event':
      return `an offer of “${EVENTS.get(each.event)!.name.en}”`;
    case 'base':
      return `base +${each.percent}%`;
    case 'mult':
      return `multiplier +${each.amount}`;
    case 'times':
      return `multiplier ×${each.factor}`;
    case 'spill':
      return 'a spill';
    case 'carry':
      return `carried ${each.tiles} tiles`;
    case 'ward':
      return 'a ward';
    case 'setOff':
    case 'tally':
    case 'flag':
      return '';
  }
}

export function effects(list: readonly Effect[] = []): string {
  return listed(list.map(effect)) || 'nothing';
}

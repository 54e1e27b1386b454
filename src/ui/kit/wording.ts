import { PURSES, type Effect, type Purse } from '../../data/effects';
import { BUILDING_NAMES } from '../../data/realm/names';
import { GRADE_DEFS } from '../../data/road/souls';
import { ITEMS } from '../../data/ruler/items';
import { TITLES } from '../../data/ruler/titles';
import { t, type Blanks, type Text } from '../../data/text';
import { STATS, type Modifier, type StatId } from '../../data/vocabulary';
import { GRUDGE } from '../../data/ventures/numbers';
import type { IconId } from '../art';
import { amount, exact, percent, say, signed } from './language';

/** One gain or loss, in words. */
export interface Phrase {
  text: string;
  tone: 'good' | 'bad' | 'plain';
  icon?: IconId;
}

function phrase(isGood: boolean, text: Text, blanks?: Blanks, icon?: IconId): Phrase[] {
  return [{ text: say(text, blanks), tone: isGood ? 'good' : 'bad', icon }];
}

const FULL = t('{purse}已满', '{purse} is full');

/** A gain of nothing is one for which there is no room. */
export function gainPhrase(purse: Purse, change: number): Phrase {
  if (change === 0) return { text: say(FULL, { purse: PURSES[purse] }), tone: 'plain', icon: purse };
  const isGood = change > 0 !== (purse === 'yezhang');
  return { text: `${say(PURSES[purse])} ${signed(change)}`, tone: isGood ? 'good' : 'bad', icon: purse };
}

/** Bookkeeping, such as a tally or a flag, has no words. */
export function effectPhrases(effect: Effect): Phrase[] {
  switch (effect.type) {
    case 'gain':
      return [gainPhrase(effect.purse, effect.amount)];
    case 'item':
      return phrase(
        effect.count > 0,
        t('{item} ×{n}', '{item} ×{n}'),
        { item: ITEMS[effect.item].name, n: effect.count },
        effect.item,
      );
    case 'drop':
      return phrase(
        true,
        effect.table === 'book' ? t('一本技能书', 'A skill book') : t('一件宝物', 'A find'),
        {},
        'chest',
      );
    case 'stray':
      return phrase(
        true,
        t('{grade}游魂', '{grade} stray soul'),
        { grade: GRADE_DEFS[effect.grade].name },
        `bead_${effect.grade}`,
      );
    case 'loot':
      return phrase(true, t('战利品 +{n}', 'Loot +{n}'), { n: effect.coins }, 'coins');
    case 'title':
      return phrase(
        true,
        t('称号“{title}”', 'Title: {title}'),
        { title: TITLES[effect.title].name },
        'prestige',
      );
    case 'proficiency':
      return phrase(true, t('技能熟练度 +{n}%', 'Skill proficiency +{n}%'), { n: effect.amount });
    case 'grudge':
      return phrase(effect.amount < 0, t('狱主生命 {n}%', 'Warden’s health {n}%'), {
        n: signed(Math.round(100 * GRUDGE.health * effect.amount)),
      });
    case 'redeem':
      return phrase(true, t('消业 {n}', 'Redeems {n} Sin'), { n: effect.amount }, 'yinde');
    case 'raise':
      return phrase(true, t('{name}升一级', '{name} gains a level'), {
        name: BUILDING_NAMES[effect.building],
      });
    case 'chance':
      return [{ text: say(t('看运气', 'A gamble')), tone: 'plain', icon: 'luck' }];
    case 'cargo':
      return phrase(
        effect.change > 0,
        effect.change > 0 ? t('多一个魂魄随行', 'A soul joins you') : t('失去一个魂魄', 'A soul is lost'),
      );
    case 'step':
      return phrase(
        effect.tiles > 0,
        effect.tiles > 0 ? t('前进 {n} 格', 'Forward {n}') : t('后退 {n} 格', 'Back {n}'),
        { n: Math.abs(effect.tiles) },
      );
    case 'boost':
      return phrase(effect.pips > 0, t('下一掷 {n}', 'Next roll {n}'), { n: signed(effect.pips) });
    case 'burn':
      return phrase(
        effect.turns < 0,
        t('香 {n}', 'Incense {n}'),
        { n: signed(-effect.turns) },
        'incense_stick',
      );
    case 'heal':
      return phrase(
        effect.share > 0,
        t('生命 {n}%', 'Health {n}%'),
        { n: signed(100 * effect.share) },
        'health',
      );
    case 'blast':
      return phrase(true, t('全体 {n} 伤害', '{n} damage to all'), { n: percent(effect.power) }, 'strike');
    case 'fight':
      return [
        ...phrase(false, t('一场战斗', 'A fight'), {}, 'fight'),
        ...(effect.prize ?? []).flatMap(effectPhrases),
      ];
    case 'break':
      return phrase(false, t('路面塌陷', 'The tile breaks'), {}, 'trap');
    case 'base':
      return phrase(true, t('底钱 +{n}%', 'Base +{n}%'), { n: effect.percent });
    case 'mult':
      return phrase(true, t('倍数 +{n}', 'Multiplier +{n}'), { n: effect.amount });
    case 'times':
      return phrase(true, t('倍数 ×{n}', 'Multiplier ×{n}'), { n: effect.factor });
    case 'spill':
      return phrase(false, t('洒掉一些倍数', 'Spills the multiplier'));
    case 'carry':
      return phrase(true, t('再送一程', 'Carries you on'));
    case 'ward':
      return phrase(true, t('一道护符', 'A ward'));
    case 'setOff':
    case 'event':
    case 'tally':
    case 'flag':
      return [];
  }
}

/** A derived figure in its own unit: 155, ×1.2 or 20%. */
export function statValue(stat: StatId, value: number): string {
  const { unit } = STATS[stat];
  if (unit === 'share') return percent(value);
  return unit === 'factor' ? `×${exact(value)}` : amount(value);
}

/** Such as "Attack +5" or "Loot ×1.2". */
export function modifierText({ stat, add, times }: Modifier): string {
  const { name, unit } = STATS[stat];
  const added = add === undefined ? '' : unit === 'whole' ? ` ${signed(add)}` : ` ${signed(100 * add)}%`;
  return `${say(name)}${added}${times === undefined ? '' : ` ×${exact(times)}`}`;
}

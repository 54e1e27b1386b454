// The rule of the board and a warden's meter in words: for the banner, the cards and a screen reader alike.
import { t, type Text } from '../../data/text';
import type { DieView, GroundView, PloyView } from '../../game';
import { amount, exact, say, type Phrase } from '../kit';
import { grudgePhrase, harmPhrase } from './words';

const STEERINGS: Record<GroundView['spoken'][number], Text> = {
  short: t('退一步', 'one short'),
  long: t('进一步', 'one long'),
  sleeve: t('袖骰', 'the sleeve'),
};
const WORDS = {
  spoken: t('已说过：{list}', 'Spoken: {list}'),
  cut: t('已剪掉：{list}', 'Cut off: {list}'),
  load: t('负重 {n}', 'Load {n}'),
  shades: t('跟着 {n} 个', '{n} following'),
  water: t('水涨 {n} 级', 'Terraces under: {n}'),
  veiled: t('这一回合看不见', 'Hidden this turn'),
  haunts: t('等着你的：{list}', 'Waiting for you: {list}'),
  haul: t('未入账 {n}', 'Unbanked {n}'),
  meter: t('{name} {meter}/{full}', '{name} {meter}/{full}'),
  mend: t('狱主回复 {n}', 'It mends {n}'),
  backfire: t('狱主自伤 {n}', 'It takes {n}'),
  force: t('你的伤害 ×{n}', 'Your blows ×{n}'),
};

/** How the rule stands just now. Whatever is at nothing is left out. */
export function groundState(ground: GroundView, { faces }: DieView): Phrase[] {
  const { rule, spoken, cut, burden, water, veiled, haunts, warden, haul } = ground;
  const listed = (text: Text, items: string[]): string | false =>
    items.length > 0 && say(text, { list: items.join(say(t('、', ', '))) });
  const ills = [
    listed(
      WORDS.spoken,
      spoken.map((way) => say(STEERINGS[way])),
    ),
    listed(
      WORDS.cut,
      cut.map((face) => String(faces[face - 1].number)),
    ),
    burden && say(rule === 'load' ? WORDS.load : WORDS.shades, { n: burden }),
    water && say(WORDS.water, { n: water }),
    veiled && say(WORDS.veiled),
    listed(
      WORDS.haunts,
      haunts.map((name) => say(name)),
    ),
  ];
  return [
    ...ills.flatMap((text): Phrase[] => (text ? [{ text, tone: 'bad' }] : [])),
    ...(warden?.grudge ? [grudgePhrase(warden.grudge)] : []),
    ...(haul > 0
      ? [{ text: say(WORDS.haul, { n: amount(haul) }), tone: 'plain', icon: 'coins' } as const]
      : []),
  ];
}

export function meterWords({ name, meter, full }: PloyView): string {
  return say(WORDS.meter, { name, meter, full });
}

export function forcePhrases({ force }: PloyView): Phrase[] {
  const n = Math.round(100 * force) / 100;
  return n === 1 ? [] : [{ text: say(WORDS.force, { n: exact(n) }), tone: n > 1 ? 'good' : 'bad' }];
}

/** What the meter adds to a round. */
export function roundCosts({ harm, mend }: PloyView['attacking']): Phrase[] {
  const mended: Phrase = {
    text: say(mend > 0 ? WORDS.mend : WORDS.backfire, { n: amount(Math.abs(mend)) }),
    tone: mend > 0 ? 'bad' : 'good',
  };
  return [...(harm > 0 ? [harmPhrase(harm)] : []), ...(mend !== 0 ? [mended] : [])];
}

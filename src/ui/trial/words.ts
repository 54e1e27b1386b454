import type { Finding } from '../../data/road/souls';
import type { Nature } from '../../data/road/types';
import { t, type Text } from '../../data/text';
import type { ExhibitView, WaiterView } from '../../game';
import { say } from '../kit';

export const NATURE_NAMES: Record<Nature, Text> = { good: t('善', 'good'), wicked: t('恶', 'wicked') };

export const FINDINGS: Record<Finding, Text> = {
  just: t('明断', 'Just'),
  wrong: t('错判', 'Misjudged'),
  hard: t('两难', 'Hard case'),
  bribe: t('受贿', 'Bribed'),
  withhold: t('扣下', 'Withheld'),
};

export const PROVEN = t('铁案', 'Proven');
export const WITNESS = t('证人', 'Witness');

/** What landing on each is for. */
export const WAITERS: Record<WaiterView['role'], Text> = {
  witness: t('得一条证词', 'Evidence for the trial'),
  foe: t('你放走的恶人：开打', 'Wrongly freed: a fight'),
  friend: t('来报恩的', 'Here to thank you'),
};

export function headingOf({ source, heading }: ExhibitView): string {
  if (!heading) return say(t('生死簿：', 'Register:'));
  return source === 'witness' ? say(t('{who}：', '{who}:'), { who: heading }) : say(heading);
}

/** What was spoken is quoted, and the register is not. */
export function bodyOf({ source, text }: ExhibitView): string {
  return source === 'register' || /^[“"]/.test(say(text)) ? say(text) : `“${say(text)}”`;
}

export function exhibitWords(exhibit: ExhibitView): string {
  return `${headingOf(exhibit)} ${bodyOf(exhibit)}`;
}

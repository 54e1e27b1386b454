import type { JSX } from 'preact';
import { PURSES, SPENDABLE, type Cost, type Effect } from '../../data/effects';
import { ITEM_IDS } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { t } from '../../data/text';
import type { Progress } from '../../game';
import { Icon } from '../art';
import { amount, exact, say } from './language';
import { effectPhrases, type Phrase } from './wording';

const MET = t('已达成：', 'Done: ');
const FREE = t('免费', 'Free');

/** “1,360,071/7,616,488” may take a new line after its slash. */
function breakable(text: string): (string | JSX.Element)[] {
  return text
    .split('/')
    .flatMap((piece, index) => (index === 0 ? [piece] : ['/', <wbr key={index} />, piece]));
}

/** Made of spans, so that it can sit inside a button. */
export function Phrases({ phrases }: { phrases: readonly Phrase[] }): JSX.Element {
  return (
    <span class="chips">
      {phrases.map(({ text, tone, icon }, index) => (
        <span key={index} class={`chip ${tone}`}>
          {icon && <Icon id={icon} size={20} />}
          <span>{breakable(text)} </span>
        </span>
      ))}
    </span>
  );
}

export function EffectList({ effects }: { effects: readonly Effect[] }): JSX.Element {
  return <Phrases phrases={effects.flatMap(effectPhrases)} />;
}

/** Given what the player has, it marks each part that falls short. */
export function CostList({ cost, have }: { cost: Cost; have?: Cost }): JSX.Element {
  const parts = [
    ...SPENDABLE.map((id) => ({ id, name: PURSES[id], need: cost[id] ?? 0, owned: have?.[id] })),
    ...ITEM_IDS.map((id) => ({
      id,
      name: ITEMS[id].name,
      need: cost.items?.[id] ?? 0,
      owned: have && (have.items?.[id] ?? 0),
    })),
  ].filter((part) => part.need > 0);
  const phrases = parts.map(({ id, name, need, owned = need }): Phrase => {
    const isShort = owned < need;
    return {
      icon: id,
      tone: isShort ? 'bad' : 'plain',
      text: `${say(name)} ${isShort ? `${exact(owned)}/` : ''}${exact(need)}`,
    };
  });
  return <Phrases phrases={phrases.length > 0 ? phrases : [{ text: say(FREE), tone: 'plain' }]} />;
}

export function Checklist({ items }: { items: readonly Progress[] }): JSX.Element {
  return (
    <ul class="checklist">
      {items.map(({ what, have, need, met }, index) => (
        <li key={index} class={met ? 'met' : ''}>
          <span>
            {met && <span class="sr-only">{say(MET)}</span>}
            {say(what)}
          </span>
          <span class="checklist-count">
            {amount(Math.min(have, need))}/{amount(need)}
          </span>
        </li>
      ))}
    </ul>
  );
}

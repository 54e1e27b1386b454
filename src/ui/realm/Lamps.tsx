import type { JSX } from 'preact';
import { LAMPS } from '../../data/realm/numbers';
import { t } from '../../data/text';
import { lampsView } from '../../game';
import { Icon } from '../art';
import { Card, exact, modifierText, percent, say, useView } from '../kit';
import { PayButton } from './PayButton';

const TITLE = t('长明灯', 'Everlasting lamps');
const ABOUT = t('每点一盏，所有酬金永久多 {share}。', 'Each one adds {share} to every fee, for good.');
const LIGHT = t('点一盏', 'Light one');
const ASK = t('点第 {n} 盏长明灯？', 'Light lamp {n}?');
const LIT = t('已点 {n} 盏', '{n} lit');

export function Lamps(): JSX.Element | null {
  const { lit, modifiers, next } = useView(lampsView);
  if (next?.choice.refusal?.code === 'locked') return null;
  return (
    <Card title={say(TITLE)} aside={<small class="muted">{say(LIT, { n: lit })}</small>}>
      <div class="realm-lamps" aria-hidden="true">
        {Array.from({ length: Math.min(LAMPS.most, lit + 1) }, (_, index) => (
          <i key={`${index}${index < lit}`} class={index < lit ? 'realm-lit' : ''} />
        ))}
      </div>
      <div class="realm-bar">
        <small>
          {say(ABOUT, { share: percent(LAMPS.fee) })}{' '}
          {lit > 0 && <span class="good">{modifiers.map(modifierText).join(' · ')}</span>}
        </small>
        {next && (
          <PayButton
            offer={next}
            question={say(ASK, { n: lit + 1 })}
            small
            hideReason
            data-testid="light-lamp"
          >
            {say(LIGHT)} <Icon id="coins" size={16} /> {exact(next.cost.coins!)}
          </PayButton>
        )}
      </div>
    </Card>
  );
}

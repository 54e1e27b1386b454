import type { JSX } from 'preact';
import type { ItemId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { t } from '../../data/text';
import { runView, stepView, suppliesView } from '../../game/road/views';
import { Icon } from '../art';
import { Button, effectPhrases, openPanel, reason, say, useView } from '../kit';
import { useAutoWalk } from './autoWalk';
import { SpecialDice } from './Roll';

function gift(item: ItemId): string {
  return (ITEMS[item].use?.effects ?? [])
    .flatMap(effectPhrases)
    .map(({ text }) => text)
    .join(' ');
}

function AutoWalk(): JSX.Element {
  const { refusal } = useView(stepView).autoWalk;
  const [isOn, toggle] = useAutoWalk();
  const label = !isOn
    ? t('代行', 'Auto-walk')
    : refusal
      ? t('代行：等你定夺', 'Auto-walk: your call')
      : t('代行中', 'Auto-walking');
  return (
    <Button
      small
      hideReason
      hotkey="w"
      aria-pressed={isOn}
      disabled={!isOn && refusal?.code === 'notMastered' && reason(refusal)}
      onPress={toggle}
    >
      {say(label)}
    </Button>
  );
}

/** What can be used besides the step itself. */
export function Aids(): JSX.Element {
  const { phase } = useView(stepView);
  const supplies = useView(suppliesView);
  const trace = useView(runView)?.trace;
  return (
    <div class="dock-aids">
      {phase === 'roll' && <SpecialDice />}
      {trace && !trace.refusal && (
        <Button small choice={trace}>
          <Icon id="soul_trace" /> {say(SKILLS.soul_trace.name)}
        </Button>
      )}
      {(phase === 'roll' || phase === 'fight') &&
        supplies.map(({ item, count, use }) => (
          <Button key={item} small hideReason choice={use}>
            <Icon id={item} /> <span class="aid-name">{say(ITEMS[item].name)}</span> ×{count}{' '}
            <span class="good">{gift(item)}</span>
          </Button>
        ))}
      <AutoWalk />
      <Button
        small

        onPress={() => openPanel('road', phase === 'fight' || phase === 'event' ? 'odds' : 'ahead')}
      >
        {say(phase === 'fight' || phase === 'event' ? t('算一算', 'The odds') : t('路簿', 'Road book'))}
      </Button>
    </div>
  );
}

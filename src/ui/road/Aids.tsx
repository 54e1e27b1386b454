import type { JSX } from 'preact';
import { t } from '../../data/text';
import { stepView } from '../../game';
import { Button, openPanel, preferences, reason, say, useView } from '../kit';
import { isDieHeld } from './autoRoll';
import { useAutoWalk } from './autoWalk';
import { Supplies } from './Supplies';

function AutoWalk(): JSX.Element | null {
  const { refusal } = useView(stepView).autoWalk;
  const [isOn, toggle] = useAutoWalk();
  if (refusal?.code === 'notInDescent') return null;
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

function HoldDie(): JSX.Element {
  return (
    <Button
      small
      hotkey="x"
      aria-pressed={isDieHeld.value}
      onPress={() => (isDieHeld.value = !isDieHeld.value)}
    >
      {say(t('按住骰子', 'Hold die'))}
    </Button>
  );
}

/** What can be used besides the step itself. */
export function Aids(): JSX.Element {
  const { phase } = useView(stepView);
  const hasOdds = phase === 'fight' || phase === 'event';
  return (
    <div class="dock-aids">
      <Supplies key={phase} />
      {preferences.value.autoRoll && phase !== 'judge' && <HoldDie />}
      <AutoWalk />
      <Button small class="aid-book" onPress={() => openPanel('road', hasOdds ? 'odds' : 'ahead')}>
        {say(hasOdds ? t('算一算', 'The odds') : t('路簿', 'Road book'))}
      </Button>
    </div>
  );
}

import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { t } from '../../data/text';
import { dieView, rollView, type RollView } from '../../game';
import { Icon } from '../art';
import { say, useView } from '../kit';
import { isRollDue } from './autoRoll';
import { ChoiceCard, TileSeal, type PhaseProps } from './parts';
import { tileName } from './words';

function Ahead({ ahead }: Pick<RollView, 'ahead'>): JSX.Element {
  const { faces } = useView(dieView);
  return (
    <ol class="ahead inked" aria-label={say(t('各点数的落脚处', 'Where each face lands'))}>
      {ahead.map((tile, index) => (
        <li key={index}>
          <small>{faces[index].number}</small>
          <TileSeal tile={tile} size={28} />
          <span class="sr-only">{tileName(tile)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Roll({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(rollView);
  if (!view) return null;
  const { roll, rest, again, stamina, ahead } = view;
  return (
    <div class="dock-cards dock-trio">
      <ChoiceCard
        choice={rest}
        primary={usual.type === 'rest'}
        hotkey="r"
        heading={say(t('歇脚', 'Rest'))}
        picture={<Icon id="nether_tea" size={28} />}
      >
        <span>{say(t('恢复体力', 'Regain stamina'))}</span>
        <span>{say(again ? t('放弃这一掷', 'Gives up this roll') : t('烧一回合香', 'Burns a turn'))}</span>
      </ChoiceCard>
      <ChoiceCard
        choice={roll}
        primary={usual.type === 'roll'}
        class={`choice-roll ${isRollDue.value ? 'roll-due' : ''}`}
        data-guide="roll"
        heading={say(again ? t('再掷', 'Roll again') : t('掷骰', 'Roll'))}
      >
        <span>
          {again && say(t('不烧香 · ', 'Same turn · '))}
          {say(PURSES.stamina)} −{stamina}
        </span>
      </ChoiceCard>
      <Ahead ahead={ahead} />
    </div>
  );
}

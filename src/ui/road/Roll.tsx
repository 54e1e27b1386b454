import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { t } from '../../data/text';
import { dieView, rollView, type RollView } from '../../game';
import { Icon } from '../art';
import { say, useView } from '../kit';
import { isRollDue } from './autoRoll';
import { ChoiceCard, HarmTag, TileSeal, type PhaseProps } from './parts';
import { harmPhrase, tileSpoken } from './words';

function Ahead({ ahead, cut }: Pick<RollView, 'ahead' | 'cut'>): JSX.Element {
  const { faces } = useView(dieView);
  return (
    <ol class="ahead inked" aria-label={say(t('各点数的落脚处', 'Where each face lands'))}>
      {ahead.map((tile, index) => (
        <li key={index}>
          <small>{faces[index].number}</small>
          {cut.includes(index + 1) ? (
            <>
              <span class="tile-seal tile-cut" aria-hidden="true" />
              <span class="sr-only">{say(t('已剪掉', 'Cut off'))}</span>
            </>
          ) : (
            <>
              <TileSeal tile={tile} size={28} />
              <HarmTag tile={tile} />
              <span class="sr-only">{tileSpoken(tile)}</span>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Roll({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(rollView);
  if (!view) return null;
  const { roll, rest, resting, again, stamina, ahead, cut } = view;
  return (
    <div class="dock-cards dock-trio">
      <ChoiceCard
        choice={rest}
        primary={usual.type === 'rest'}
        hotkey="r"
        heading={say(t('歇脚', 'Rest'))}
        picture={<Icon id="nether_tea" size={28} />}
      >
        <span class={resting.helps ? 'good' : ''}>
          {say(resting.helps ? t('等地势变一变', 'Let the board move') : t('恢复体力', 'Regain stamina'))}
        </span>
        {resting.harm > 0 && <span class="bad">{harmPhrase(resting.harm).text}</span>}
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
      <Ahead ahead={ahead} cut={cut} />
    </div>
  );
}

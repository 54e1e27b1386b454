import type { JSX } from 'preact';
import { t } from '../../data/text';
import { eventView, foresee, type OptionView } from '../../game';
import { Button, CostList, EffectList, percent, say, useView } from '../kit';
import { Purses } from '../kit/Purses';
import { isUsual, TileSeal, type PhaseProps } from './parts';
import { EVENT_KINDS } from './words';

const OFF_THE_TOP_BAR = ['soulPower', 'yinde', 'reputation', 'crystals'] as const;

function Gamble({ gamble, effects }: Pick<OptionView, 'gamble' | 'effects'>): JSX.Element | null {
  const stakes = effects.find((effect) => effect.type === 'chance');
  if (!gamble || !stakes) return null;
  const { chance, odds, perLuck, luck } = gamble;
  const working = say(t('（{odds} + {perLuck} × 运气 {luck}）', ' ({odds} + {perLuck} × luck {luck})'), {
    odds: percent(odds),
    perLuck: percent(perLuck),
    luck,
  });
  const outcomes = [
    { odds: percent(chance) + (perLuck > 0 ? working : ''), ...stakes.win },
    { odds: percent(1 - chance), ...stakes.lose },
  ];
  return (
    <>
      {outcomes.map(({ odds, effects }, index) => (
        <small key={index} class="option-line">
          <span class="muted">{odds} </span>
          {effects.length > 0 ? <EffectList effects={effects} /> : say(t('一无所获', 'Nothing'))}
        </small>
      ))}
    </>
  );
}

function Terms({ option: { cost, gamble, effects: listed } }: { option: OptionView }): JSX.Element {
  const effects = useView(foresee, listed, cost);
  return (
    <>
      <span class="option-line">
        {Object.keys(cost).length > 0 && (
          <small class="option-line">
            <span class="bad">{say(t('花费', 'Pay'))}</span> <CostList cost={cost} />
          </small>
        )}
        <EffectList effects={effects.filter((effect) => effect.type !== 'chance')} />
      </span>
      <Gamble gamble={gamble} effects={effects} />
    </>
  );
}

/** The card of an event that waits for a decision. */
export function Encounter({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(eventView);
  if (!view) return null;
  const { id, name, text, kind, options } = view;
  const spent = OFF_THE_TOP_BAR.filter((purse) => options.some(({ cost }) => cost[purse]));
  return (
    <div key={id} class="dock-sheet paper ornate">
      <div class="card-head">
        <TileSeal tile={{ kind: 'event' }} />
        <h2>{say(name)}</h2>
        <small class="muted">{say(EVENT_KINDS[kind])}</small>
      </div>
      <p>{say(text)}</p>
      {spent.length > 0 && <Purses of={spent} />}
      <div class="options">
        {options.map((option, index) => (
          <Button
            key={index}
            look="bare"
            class="option"
            choice={option.choose}
            primary={isUsual(option.choose, usual)}
            hotkey={String(index + 1)}
          >
            <span class="brush">{say(option.label)} </span>
            <Terms option={option} />
          </Button>
        ))}
      </div>
    </div>
  );
}

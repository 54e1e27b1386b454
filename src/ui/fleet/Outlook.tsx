import type { JSX } from 'preact';
import { CLEARED_WAY } from '../../data/fleet/couriers';
import { WEATHERS } from '../../data/fleet/weather';
import { t } from '../../data/text';
import { outlookView } from '../../game';
import { Card, percent, say, useView, wait } from '../kit';

const WORDS = {
  forecast: t('天象', 'Forecast'),
  now: t('眼下', 'Now'),
  after: t('{time}后', 'In {time}'),
  way: t('开道', 'Cleared way'),
  cleared: t('酬金多 {bonus}，还有 {time}。', 'Fees are {bonus} higher for another {time}.'),
  uncleared: t(
    '亲自送达一趟，酬金便多 {bonus}，持续 {time}。',
    'Deliver a cargo yourself, and fees rise by {bonus} for {time}.',
  ),
  shift: t('当值', 'Shift'),
  working: t(
    '你最后一次发令之后再干 {time}。铸造厂越大，班次越长。',
    'They work for {time} after your last command. A bigger mint pays for longer.',
  ),
};

export function Outlook(): JSX.Element {
  const { forecast, clearedFor, shift, pace } = useView(outlookView);
  const bonus = percent(CLEARED_WAY.fee - 1);
  const trouble = [...new Set(forecast.map((spell) => spell.weather))].filter(
    (weather) => weather !== 'clear',
  );
  return (
    <>
      {forecast.length > 0 && (
        <Card title={say(WORDS.forecast)}>
          <ol class="fleet-forecast">
            {forecast.map(({ weather, beginsIn }, ahead) => (
              <li key={ahead} data-weather={weather}>
                <span class="brush">{say(WEATHERS[weather].name)}</span>
                <small>
                  {ahead === 0 ? say(WORDS.now) : say(WORDS.after, { time: wait(beginsIn, pace) })}
                </small>
              </li>
            ))}
          </ol>
          {trouble.map((weather) => (
            <small key={weather}>
              <b>{say(WEATHERS[weather].name)}</b> · {say(WEATHERS[weather].about)}
            </small>
          ))}
        </Card>
      )}
      <dl class="fleet-terms">
        <dt class="brush">{say(WORDS.way)}</dt>
        <dd class={clearedFor > 0 ? 'good' : ''}>
          {say(clearedFor > 0 ? WORDS.cleared : WORDS.uncleared, {
            bonus,
            time: wait(clearedFor || CLEARED_WAY.ticks, pace),
          })}
        </dd>
        <dt class="brush">{say(WORDS.shift)}</dt>
        <dd>{say(WORDS.working, { time: wait(shift, pace) })}</dd>
      </dl>
    </>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DAILY_ESCORT, POINTS_PER_MERIT } from '../../data/road/daily';
import { t } from '../../data/text';
import { calendarDate } from '../../storage/clock';
import { Portrait } from '../art';
import { Button, say } from '../kit';
import { Lobby } from '../watch/Lobby';
import { Viewing, type Show } from '../watch/Viewing';
import { bestOn } from './best';
import { Score } from './Score';
import { Verify } from './Verify';
import { DAILY, Walk } from './Walk';

const WORDS = {
  about: t(
    '{date}，天下人走同一条路，掷同一串骰子，都扮作 {level} 级的{name}。',
    'On {date} everyone walks the same road with the same dice, as the {name}, level {level}.',
  ),
  scoring: t(
    '只走一趟。得分是挣到的钱，每点阴德加 {points} 分，每点业障扣 {points} 分。你自己的存档不受影响。',
    'It is one run. You score the coins that you win, plus {points} for each point of merit and less {points} for each of sin. Your own game is left alone.',
  ),
  best: t('今日最佳', 'Today’s best'),
  setOut: t('上路', 'Set out'),
  again: t('再走一趟', 'Try again'),
};

function Invitation({ date, onSetOut }: { date: string; onSetOut: () => void }): JSX.Element {
  const best = useMemo(() => bestOn(date), [date]);
  return (
    <div class="daily-invitation">
      <Portrait id="ruler" whole size={170} />
      <div class="stack">
        <p>{say(WORDS.about, { date, name: DAILY_ESCORT.name, level: DAILY_ESCORT.level })}</p>
        <p class="muted">{say(WORDS.scoring, { points: POINTS_PER_MERIT })}</p>
        {best && <Score result={best} stamp={say(WORDS.best)} />}
        <Button primary onPress={onSetOut}>
          {say(best ? WORDS.again : WORDS.setOut)}
        </Button>
      </div>
    </div>
  );
}

export function Daily(): JSX.Element {
  const [doing, setDoing] = useState<{ date: string } | Show>();
  const leave = (): void => setDoing(undefined);
  if (doing)
    return 'date' in doing ? (
      <Walk date={doing.date} onLeave={leave} />
    ) : (
      <Viewing show={doing} onLeave={leave} />
    );

  const date = calendarDate(Date.now());
  return (
    <Lobby title={say(DAILY)}>
      <Invitation date={date} onSetOut={() => setDoing({ date })} />
      <Verify onShow={setDoing} />
    </Lobby>
  );
}

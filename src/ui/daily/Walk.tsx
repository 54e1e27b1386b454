import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { dailyCode, dailyRoad, dailyScore, summary, type Command, type Outcome } from '../../game';
import { Button, confirm, Dialog, exact, say, session, useBack, useStage, useView } from '../kit';
import { PlayScreen } from '../shell/PlayScreen';
import { keepIfBest, type Result } from './best';
import { Score } from './Score';

export const DAILY = t('每日一路', 'Daily road');
const WORDS = {
  soFar: t('{date} · 眼下 {score} 分', '{date}: {score} points so far'),
  giveUp: t('放弃', 'Give up'),
  askTitle: t('放弃这一趟？', 'Give up this run?'),
  askBody: t(
    '这一趟不计分，也不能接着走。今天还可以从头再来。',
    'It scores nothing, and cannot be taken up again. You can start today’s road afresh.',
  ),
  stamp: t('记功', 'Entered'),
  share: t(
    '把路引发给别人，他们就能看你怎么走，并核对分数。',
    'Send someone the code, and they can watch your run and check the score.',
  ),
  done: t('好', 'Done'),
};

function Standing({ date, onLeave }: { date: string; onLeave: () => void }): JSX.Element {
  const ask = { title: say(WORDS.askTitle), body: say(WORDS.askBody), yes: say(WORDS.giveUp), danger: true };
  // Once the run has ended its score is kept, and there is nothing left to give up.
  const isWalking = useView(summary).phase !== 'receipt';
  const giveUp = (): void => void confirm(ask).then((isAgreed) => isAgreed && onLeave());
  useBack(isWalking ? giveUp : onLeave);
  return (
    <section class="paper row spread daily-standing" aria-label={say(DAILY)}>
      <div>
        <h2 class="brush">{say(DAILY)}</h2>
        <small>{say(WORDS.soFar, { date, score: exact(useView(dailyScore)) })}</small>
      </div>
      {isWalking && (
        <Button small look="quiet" onPress={giveUp}>
          {say(WORDS.giveUp)}
        </Button>
      )}
    </section>
  );
}

/** One try at a date's road. The result is kept as the run ends, and shown when its receipt is put away. */
export function Walk({ date, onLeave }: { date: string; onLeave: () => void }): JSX.Element | null {
  const [result, setResult] = useState<Result>();
  const game = useMemo(() => {
    const road = dailyRoad(date);
    function dispatch(command: Command): Outcome {
      const wasOver = road.finished();
      const outcome: Outcome = wasOver ? { ok: true, events: [] } : road.dispatch(command);
      if (!road.finished()) return outcome;
      const reached = { score: road.score(), code: dailyCode(road) };
      keepIfBest(date, reached);
      if (wasOver) setResult(reached);
      return outcome;
    }
    return { ...road, dispatch };
  }, [date]);
  useStage(game);

  if (session.value !== game) return null;
  return (
    <>
      <PlayScreen roadOnly goal={<Standing date={date} onLeave={onLeave} />} />
      {result && (
        <Dialog
          title={`${say(DAILY)} ${date}`}
          onClose={onLeave}
          actions={
            <Button primary onPress={onLeave}>
              {say(WORDS.done)}
            </Button>
          }
        >
          <Score result={result} stamp={say(WORDS.stamp)} />
          <p>{say(WORDS.share)}</p>
        </Dialog>
      )}
    </>
  );
}

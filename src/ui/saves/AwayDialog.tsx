import type { JSX } from 'preact';
import { STATIONS } from '../../data/fleet/stations';
import { BUILDING_NAMES } from '../../data/realm/names';
import { ACHIEVEMENTS } from '../../data/story/achievements';
import { t, type Text } from '../../data/text';
import type { GameEvent } from '../../game';
import { keeper } from '../../storage';
import type { AwayReport } from '../../storage/away';
import { Icon, Portrait } from '../art';
import { Button, Dialog, duration, say, signed, Stamp } from '../kit';

const WORDS = {
  title: t('你不在的时候', 'While you were away'),
  judge: t('大人离开了 {time}。账都记好了，请过目。', 'You were gone for {time}. It is all in the books.'),
  coins: t('阴间币', 'Coins'),
  souls: t('鬼差送达的魂魄', 'Souls delivered by couriers'),
  entered: t('入账', 'Paid'),
  rested: t(
    '鬼差们做完一班就歇下了，等你的下一道命令。',
    'The couriers finished their shift, and rest until your next command.',
  ),
  goOn: t('继续', 'Go on'),
  times: t('{news} ×{count}', '{news} ×{count}'),
};

const NEWS: Partial<Record<GameEvent['type'], Text>> = {
  buildingReady: t('{building}可以再升级了', '{building} can be raised again'),
  storeFilled: t('{building}的库房满了', '{building} is full, and waits to be collected'),
  jobDone: t('{building}做完了一件活', '{building} finished a job'),
  jamBegan: t('{station}堵住了', 'A jam built up at the {station}'),
  wraithRose: t('{station}出了厉鬼', 'A wraith rose at the {station}'),
  lotClosed: t('一件拍品落了槌', 'A lot was knocked down at auction'),
  tileMended: t('塌陷的路修好了', 'A broken tile was mended'),
  chapterFinished: t('一章告终', 'A chapter came to its end'),
  questFinished: t('一项任务完成了', 'A quest was finished'),
  achieved: t('达成成就「{achievement}」', 'Achievement earned: {achievement}'),
};

/** One line for each kind of news, with how often it came. */
function headlines(events: readonly GameEvent[]): string[] {
  const counts = new Map<string, number>();
  for (const event of events) {
    const text = NEWS[event.type];
    if (!text) continue;
    const news = say(text, {
      ...('building' in event && { building: BUILDING_NAMES[event.building] }),
      ...(event.type === 'achieved' && { achievement: ACHIEVEMENTS[event.id].name }),
      ...('station' in event && { station: STATIONS[event.station].name }),
    });
    counts.set(news, (counts.get(news) ?? 0) + 1);
  }
  return [...counts].map(([news, count]) => (count > 1 ? say(WORDS.times, { news, count }) : news));
}

export function AwayDialog({ report }: { report: AwayReport }): JSX.Element {
  const { awayMs, before, after, events } = report;
  const close = (): void => void (keeper.report.value = null);
  const [coins, souls] = [after.coins - before.coins, after.souls - before.souls];
  return (
    <Dialog
      title={say(WORDS.title)}
      onClose={close}
      actions={
        <Button primary onPress={close}>
          {say(WORDS.goOn)}
        </Button>
      }
    >
      <div class="saves-clerk">
        <Portrait id="judge" size={72} />
        <p>{say(WORDS.judge, { time: duration(awayMs) })}</p>
      </div>
      {(coins !== 0 || souls !== 0) && (
        <div class="saves-takings">
          <p>
            <Icon id="coins" size={40} />
            <b>{signed(coins)}</b>
            <small>{say(WORDS.coins)}</small>
          </p>
          <p>
            <Portrait id="fresh" size={40} />
            <b>{signed(souls)}</b>
            <small>{say(WORDS.souls)}</small>
          </p>
          <Stamp>{say(WORDS.entered)}</Stamp>
        </div>
      )}
      <ul class="saves-news">
        {headlines(events).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {after.isFleetResting && <small class="muted">{say(WORDS.rested)}</small>}
    </Dialog>
  );
}

import { effect } from '@preact/signals';
import { t, type Text } from '../../data/text';
import { keeper } from '../../storage';
import { Sync, type Side, type SyncResult } from '../../storage/sync/sync';
import { say, toast } from '../kit';
import type { Question } from '../kit/questions';
import { conflict } from './conflict';
import { reminder } from './exporting';
import { whyOf } from './faults';

const SYNC_EVERY_MS = 5 * 60_000;
const PAUSE_MS = 5000;

const PAUSED = t(
  '同步已暂停，等你在「存档 › 同步」里选定留哪一份。',
  'Sync is paused until you choose between the two games, under Saves › Sync.',
);
const RESULTS: Partial<Record<SyncResult, Text>> = {
  sent: t('已上传到服务器。', 'Sent to the server.'),
  received: t('已换成服务器上的进度。', 'The game from the server is now being played.'),
  unchanged: t('两边都没有新的进度。', 'Neither side has anything new.'),
  empty: t('这个账户里还没有存档。', 'This account has no save yet.'),
};
const FAILED = t(
  '同步没有成功，这里的游戏不受影响。{why}',
  'Sync failed, and the game here is untouched. {why}',
);
export const DISCONNECT = t('断开', 'Disconnect');
const FORGET = t(
  '这台设备会忘掉密钥。两边的游戏都会留着。',
  'This device forgets the secret. The games on both sides stay.',
);

export function askToDisconnect(): Question {
  return { title: say(DISCONNECT), body: say(FORGET), yes: say(DISCONNECT), danger: true };
}

export const sync: Sync = new Sync(
  keeper,
  (mine, theirs, dispute) =>
    new Promise((resolve) => {
      const answer = (side: Side | null): void => {
        conflict.value = null;
        resolve(side);
      };
      const disconnect = (): void => void sync.disconnect().then(() => answer(null));
      conflict.value = { mine, theirs, dispute, answer, disconnect };
    }),
);

export async function syncNow(): Promise<string | undefined> {
  const result = await sync.run();
  const [game, news] = [keeper.session.peek(), RESULTS[result]];
  if (game && result === 'sent') reminder.putOff(game);
  if (result === 'received') toast(say(news!), { tone: 'good' });
  if (result === 'postponed') toast(say(PAUSED), { tone: 'warning' });
  return news && say(news);
}

/** Speaks of a failure once, and not again until a sync has succeeded. A choice that was put off is not asked again. */
export async function syncQuietly(): Promise<void> {
  if (!keeper.session.peek() || !(await sync.load()) || sync.isPutOff.peek()) return;
  const wasFailing = sync.fault.peek() !== null;
  await syncNow().catch((error: unknown) => {
    if (!wasFailing) toast(say(FAILED, { why: whyOf(error) }), { tone: 'warning' });
  });
}

keeper.platform.every(SYNC_EVERY_MS, () => void syncQuietly());
// On hiding, because the player may be picking up another device; on showing, because they may have put it down.
keeper.platform.onHide(() => void sync.sendParting());
document.addEventListener('visibilitychange', () => void syncQuietly());

// A large game cannot leave with a closing page. It is sent at each pause in play, and the browser asks before
// closing a page that is still ahead of the server, which gives the upload its time.
effect(() => {
  void keeper.autosave.savedAt.value;
  const timer = setTimeout(() => sync.needsOpenPage() && void syncQuietly(), PAUSE_MS);
  return (): void => clearTimeout(timer);
});
window.addEventListener('beforeunload', (event) => {
  // A busy browser may end the page before it hears of being hidden, but it waits for this event.
  const sending = sync.sendParting();
  if (!sync.needsOpenPage()) return;
  event.preventDefault();
  void sending.then(syncQuietly);
});

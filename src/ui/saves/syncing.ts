import { signal } from '@preact/signals';
import { t, type Text } from '../../data/text';
import { keeper } from '../../storage';
import { glanceAt } from '../../storage/glance';
import { Sync, type SyncResult } from '../../storage/sync/sync';
import { say, toast } from '../kit';
import { conflict } from './conflict';
import { reminder } from './exporting';
import { whyOf } from './faults';

const SYNC_EVERY_MS = 5 * 60_000;

const RESULTS: Record<SyncResult, Text> = {
  sent: t('已上传到服务器。', 'Sent to the server.'),
  received: t('已换成服务器上的进度。', 'The game from the server is now being played.'),
  unchanged: t('两边都没有新的进度。', 'Neither side has anything new.'),
  postponed: t('两边都保持原样。', 'Both sides are left as they were.'),
};
const FAILED = t(
  '同步没有成功，这里的游戏不受影响。{why}',
  'Sync failed, and the game here is untouched. {why}',
);

export const sync = new Sync(
  keeper,
  (mine, theirs) =>
    new Promise((resolve) => {
      conflict.value = {
        mine: glanceAt(mine),
        theirs: glanceAt(theirs),
        answer(side): void {
          conflict.value = null;
          resolve(side);
        },
      };
    }),
);

/** Why the latest sync failed, if it did. */
export const syncFault = signal<unknown>(null);

/** A player who has put off a choice is not asked again until they sync by hand. */
let isPutOff = false;

export async function syncNow(): Promise<string> {
  try {
    const result = await sync.run();
    const game = keeper.session.peek();
    [isPutOff, syncFault.value] = [result === 'postponed', null];
    if (game && result === 'sent') reminder.putOff(game);
    if (result === 'received') toast(say(RESULTS.received), { tone: 'good' });
    return say(RESULTS[result]);
  } catch (error) {
    syncFault.value = error;
    throw error;
  }
}

/** Speaks of a failure once, and not again until a sync has succeeded. */
export async function syncQuietly(): Promise<void> {
  if (isPutOff || !keeper.session.peek() || !(await sync.load())) return;
  const wasFailing = syncFault.peek() !== null;
  await syncNow().catch((error: unknown) => {
    if (!wasFailing) toast(say(FAILED, { why: whyOf(error) }), { tone: 'warning' });
  });
}

keeper.platform.every(SYNC_EVERY_MS, () => void syncQuietly());
// On hiding, because the player may be picking up another device; on showing, because they may have put it down.
document.addEventListener('visibilitychange', () => void syncQuietly());

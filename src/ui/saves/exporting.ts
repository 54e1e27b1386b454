import { effect } from '@preact/signals';
import { t } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { calendarDate } from '../../storage/clock';
import { download, say, toast } from '../kit';

const REMINDED_KEY = 'underworld_export_reminder';
/** In time played: the first reminder, and the gap after each export or reminder. */
const REMIND = { firstMs: 30 * 60_000, againMs: 3 * 3_600_000 };

const REMINDER = t(
  '这局游戏只存在这个浏览器里。导出一份，以防万一。',
  'This game lives only in this browser. Export a copy, just in case.',
);
export const EXPORT_FILE = t('导出文件', 'Export a file');

/** The player's name stays out of it: file systems disagree about nearly every character. */
export function fileName(extension: 'json' | 'txt'): string {
  return `underworld_${calendarDate(Date.now()).replaceAll('-', '')}.${extension}`;
}

export function noteExported(game: Session): void {
  void keeper.platform.local
    .write(REMINDED_KEY, String(game.meta.timestamps.totalPlayTime))
    .catch(() => undefined);
}

/** From memory, so it works when no store does. */
export function exportGame(game: Session): void {
  download(fileName('json'), game.save());
  noteExported(game);
}

/** Asks the browser not to clear the site when the disk runs low. Firefox asks the player in turn. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

async function remindIfDue(game: Session): Promise<void> {
  const played = game.meta.timestamps.totalPlayTime;
  if (played < REMIND.firstMs) return;
  const last = await keeper.platform.local.read(REMINDED_KEY).catch(() => String(played));
  if (last !== null && Math.abs(played - Number(last)) < REMIND.againMs) return;
  noteExported(game);
  toast(say(REMINDER), {
    action: { label: say(EXPORT_FILE), run: () => exportGame(keeper.session.peek() ?? game) },
  });
}

/** A browser may clear a site. Once there is a game to lose, this asks it not to, and now and then suggests an export. */
export function guardAgainstClearing(): () => void {
  let hasAsked = false;
  return effect(() => {
    const game = keeper.session.peek();
    if (keeper.autosave.state.value !== 'saved' || !game) return;
    if (!hasAsked && game.view().deliveries > 0) {
      hasAsked = true;
      void askToPersist();
    }
    void remindIfDue(game);
  });
}

import { effect } from '@preact/signals';
import { t } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { calendarDate } from '../../storage/clock';
import { ExportReminder } from '../../storage/reminder';
import { download } from '../kit';

export const reminder = new ExportReminder(keeper.platform.local);

export const EXPORT_FILE = t('导出文件', 'Export a file');

/** The player's name stays out of it: file systems disagree about nearly every character. */
export function fileName(extension: 'json' | 'txt'): string {
  return `underworld_${calendarDate(Date.now()).replaceAll('-', '')}.${extension}`;
}

/** From memory, so it works when no store does. */
export function exportGame(game: Session): void {
  download(fileName('json'), keeper.descents.packWith(game)!);
  reminder.putOff(game);
}

/** Asks the browser not to clear the site when the disk runs low. Firefox asks the player in turn. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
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
    void reminder.check(game);
  });
}

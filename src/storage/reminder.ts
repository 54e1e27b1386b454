import { signal } from '@preact/signals';
import type { Session } from '../game';
import { glanceAt } from './glance';
import type { Store } from './stores';

/** In time played: from a game's arrival in this browser, and from each export or dismissal. */
const DUE_AFTER = { firstMs: 30 * 60_000, againMs: 3 * 3_600_000 };

const keyOf = (game: Session): string => `underworld_reminder_${game.meta.slot}`;

/** A browser may clear a site, so a game that has gone long without an export asks for one. */
export class ExportReminder {
  readonly isDue = signal(false);

  constructor(private readonly local: Store) {}

  async check(game: Session): Promise<void> {
    const { id, playMs } = glanceAt(game);
    const stored = await this.local.read(keyOf(game)).catch(() => null);
    if (stored?.endsWith(` ${id}`)) this.isDue.value = playMs >= parseInt(stored);
    else this.putOff(game, DUE_AFTER.firstMs);
  }

  putOff(game: Session, byMs: number = DUE_AFTER.againMs): void {
    const { id, playMs } = glanceAt(game);
    this.isDue.value = false;
    // A store that cannot take this has a louder warning of its own.
    this.local.write(keyOf(game), `${playMs + byMs} ${id}`).catch(() => undefined);
  }
}

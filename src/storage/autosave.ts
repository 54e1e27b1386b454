import { batch, signal } from '@preact/signals';
import type { Session } from '../game';
import type { Backups } from './backups';
import { calendarDate } from './clock';
import { glanceAt, type Glance } from './glance';
import { nextTask } from './nextTask';
import type { Platform } from './platform';
import type { Receipt, Vault } from './vault';

/** `unsaved` is for changes made with autosave off. `saved` is only ever set by a write that was read back. */
export type SaveState = 'saved' | 'saving' | 'unsaved' | 'failed';

interface AutosaveHost {
  /** Nothing while no game is played, or another tab has taken it. */
  game(): Session | undefined;
  /** The game has reached a state that the format refuses. */
  failed(error: unknown): void;
}

const IDLE_SAVE_MS = 5 * 60_000;

/** Saves after every command, every five minutes and on hiding, and says how it went. */
export class Autosave {
  readonly state = signal<SaveState>('unsaved');
  readonly receipt = signal<Receipt | null>(null);
  readonly savedAt = signal<number | null>(null);
  /** Whether the change in hand came of a press. A script's is saved before its call returns. */
  isPressed = (): boolean => false;
  private isOwed = false;
  private changes = 0;
  private backedUp = '';

  constructor(
    private readonly vault: Vault,
    private readonly backups: Backups,
    private readonly platform: Platform,
    private readonly host: AutosaveHost,
  ) {
    platform.every(IDLE_SAVE_MS, () => this.idle());
    platform.onHide(() => this.idle());
  }

  changed(): void {
    const isOn = this.host.game()?.meta.settings.autoSave;
    if (isOn && (this.isOwed || !this.isPressed())) return void this.save();
    this.changes++;
    if (isOn) void this.saveSoon();
    else this.state.value = 'unsaved';
  }

  /** Only time has passed. */
  idle(): void {
    if (this.host.game()?.meta.settings.autoSave) void this.save();
  }

  /** Resolves to true if at least one store has the game. */
  async save(): Promise<boolean> {
    this.isOwed = false;
    const game = this.host.game();
    if (!game) return false;
    let text: string;
    try {
      text = this.vault.stamp(game);
    } catch (error) {
      this.host.failed(error);
      return false;
    }
    const [change, slot, glance] = [++this.changes, this.vault.slot, glanceAt(game)];
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    const receipt = await this.vault.write(text);
    const isSaved = receipt.local === null || receipt.database === null;
    batch(() => {
      this.receipt.value = receipt;
      if (isSaved) this.savedAt.value = this.platform.clocks.wall();
      if (change === this.changes) this.state.value = isSaved ? 'saved' : 'failed';
    });
    if (receipt.database === null) this.backUpDaily(text, slot, glance);
    return isSaved;
  }

  /** In a task of its own, so that a press and its save do not hold the page as one. Only one change ever waits. */
  private async saveSoon(): Promise<void> {
    this.isOwed = true;
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    await nextTask();
    if (this.isOwed) await this.save();
  }

  private backUpDaily(text: string, slot: number, glance: Glance): void {
    const today = `${calendarDate(this.platform.clocks.wall())} ${slot}`;
    if (today === this.backedUp) return;
    this.backedUp = today;
    // The game itself is saved, and the next visit tries again.
    this.backups.keep(text, 'daily', slot, glance).catch(() => undefined);
  }
}

import { signal } from '@preact/signals';
import { openSession, type Session } from '../game';

/** Keeps a game in memory only. */
export class Keeper {
  readonly phase = signal<'opening' | 'empty' | 'playing'>('empty');
  readonly session = signal<Session | null>(null);
  private steppedAt = performance.now();
  async open(): Promise<void> {
    const text = localStorage.getItem('underworld_game_save');
    if (text && !this.session.value) await this.importSave(text);
  }
  step(): number {
    const ticks = (performance.now() - this.steppedAt) / 50;
    this.steppedAt += 50 * Math.floor(ticks);
    if (ticks >= 1) this.session.value?.advance(Math.min(20, Math.floor(ticks)));
    return ticks % 1;
  }
  async begin(game: Session): Promise<void> {
    this.phase.value = 'playing';
    this.session.value = game;
  }
  async importSave(text: string): Promise<{ ok: boolean }> {
    await this.begin(openSession(text));
    return { ok: true };
  }
  saveNow = async (): Promise<boolean> => false;
  fail = (error: unknown): void => reportError(error);
}
export const keeper = new Keeper();

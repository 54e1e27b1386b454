import { batch, signal } from '@preact/signals';
import { t, type Text } from '../data/text';
import { openSession, type Session } from '../game';
import { Autosave } from './autosave';
import { isWorthTelling, type AwayReport } from './away';
import { Backups, type Reason } from './backups';
import { Descents } from './descents';
import type { TabLock } from './lock';
import { isDescent, unpack, type Parcel } from './parcel';
import type { Platform } from './platform';
import { Sitting } from './sitting';
import { Vault } from './vault';

export type KeeperPhase = 'opening' | 'empty' | 'playing' | 'catchingUp' | 'elsewhere' | 'recovery';

export interface Trouble {
  during: 'loading' | 'playing';
  error: unknown;
}

/** Why a game was not replaced. The current one is as it was. */
class KeeperError extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

const ELSEWHERE = t('游戏正在另一个标签页中进行。', 'The game is being played in another tab.');
const NO_BACKUP = t(
  '当前的游戏无法备份，因此没有被替换。',
  'The current game could not be backed up, so it was not replaced.',
);
const NOT_PARKED = t(
  '当前的游戏没能存入它的存档位，因此没有切换。',
  'The current game could not be stored in its slot, so the slot was not changed.',
);

/** Looks after the player's game: loads it, keeps it level with the clock, saves it, and replaces it safely. */
export class Keeper {
  readonly phase = signal<KeeperPhase>('opening');
  readonly session = signal<Session | null>(null);
  /** How much of a catch-up is done, from 0 to 1. */
  readonly progress = signal(0);
  readonly report = signal<AwayReport | null>(null);
  readonly trouble = signal<Trouble | null>(null);
  /** One stored copy was unreadable, and the other was loaded. */
  readonly wasMended = signal(false);
  /** Set while the player is asked whether to replace a game that cannot be backed up. */
  readonly unbacked = signal<((isAgreed: boolean) => void) | null>(null);
  /** The slot whose game was put away, until another game is played. */
  parked: number | undefined;
  /** The game that this tab last stopped playing, which may hold more than was saved. */
  abandoned: Session | undefined;
  readonly backups: Backups;
  readonly descents: Descents;
  readonly vault: Vault;
  readonly autosave: Autosave;
  private readonly lock: TabLock;
  private sitting: Sitting | undefined;
  private opening: Promise<void> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly platform: Platform) {
    this.backups = new Backups(platform.database, platform.local, platform.clocks);
    this.descents = new Descents(platform, this.backups);
    this.vault = new Vault(platform.local, platform.database, this.backups);
    this.lock = platform.lock({ handOver: () => this.saveNow(), lost: () => this.leave('elsewhere') });
    this.autosave = new Autosave(this.vault, this.backups, platform, {
      game: (): Session | undefined =>
        this.sitting && this.lock.isHeld() ? this.sitting.session : undefined,
      failed: (error): void => this.fail(error),
    });
  }

  /** Loads the stored game and catches it up. Only the first call does anything. */
  open(): Promise<void> {
    return (this.opening ??= this.inTurn(async () =>
      (await this.lock.claim()) ? this.load() : this.leave('elsewhere'),
    ));
  }

  takeOver(): Promise<void> {
    return this.inTurn(async () => {
      if (this.phase.peek() !== 'elsewhere') return;
      await this.lock.takeOver();
      await this.load();
    });
  }

  /** For every frame. Returns how far the game is into its next tick, from 0 to 1. */
  step(): number {
    return this.sitting?.step() ?? 0;
  }

  /** Resolves to true once nothing would be lost by closing the page. */
  async saveNow(): Promise<boolean> {
    return !this.sitting || this.autosave.save();
  }

  /** Stops the game and its saving, and shows the recovery screen. */
  fail(error: unknown, during: Trouble['during'] = 'playing'): void {
    if (this.phase.peek() === 'elsewhere') return;
    batch(() => {
      this.trouble.value ??= { during, error };
      this.leave('recovery');
    });
  }

  /** From the recovery screen to the title. What is stored stays until a new game has backed it up. */
  startAfresh(): void {
    this.leave('empty');
  }

  /** Resolves to false if the game was not begun: the player chose to keep the old one, or another tab plays. */
  begin(game: Session): Promise<boolean> {
    return this.replace(game, 'newGame').then(
      () => true,
      (error: unknown) => (error instanceof KeeperError ? false : Promise.reject(error)),
    );
  }

  /** Backs up and replaces the game without asking. */
  async importSave(text: string): Promise<{ ok: boolean; error?: string }> {
    try {
      await this.receive(unpack(text), { mayAsk: false });
      return { ok: true };
    } catch (error) {
      return { ok: false, error: (error as Error).message };
    }
  }

  /** Puts each part of an import in its place. */
  async receive({ story, descent, runs }: Parcel, options?: { mayAsk: boolean }): Promise<void> {
    if (story) await this.replace(story, 'import', options);
    if (descent || runs.length > 0) await this.descents.restore(descent, runs);
  }

  /** Backs up the current game and plays another in its slot, where no Long Descent goes. Rejects with a `KeeperError`. */
  replace(game: Session, reason: Reason, { mayAsk = true } = {}): Promise<void> {
    if (isDescent(game)) return this.descents.restore(game);
    return this.whileHolding(async () => {
      try {
        await this.vault.secure(this.sitting?.session.save(), reason);
      } catch {
        if (!mayAsk || !(await this.askToGoOn())) throw new KeeperError(NO_BACKUP);
        this.vault.abandonKept();
      }
      if (reason === 'import' || reason === 'restore')
        [game.meta.branch] = crypto.getRandomValues(new Uint32Array(1));
      await this.play(game);
    });
  }

  /** Puts the current game away and plays the one in another slot. An empty slot leads to the title. */
  switchTo(slot: number): Promise<void> {
    return this.whileHolding(async () => {
      const text = await this.vault.readSlot(slot);
      const game = text === null ? undefined : openSession(text);
      if (this.sitting) {
        const isParked = (await this.saveNow()) && this.autosave.receipt.peek()?.database === null;
        if (!isParked) throw new KeeperError(NOT_PARKED);
        this.parked = this.vault.slot;
      }
      this.leave('empty');
      this.vault.slot = slot;
      if (game) await this.play(game);
    });
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private whileHolding(task: () => Promise<void>): Promise<void> {
    void this.open();
    return this.inTurn(() => (this.lock.isHeld() ? task() : Promise.reject(new KeeperError(ELSEWHERE))));
  }

  private askToGoOn(): Promise<boolean> {
    return new Promise<boolean>((resolve) => (this.unbacked.value = resolve)).finally(
      () => (this.unbacked.value = null),
    );
  }

  private async load(): Promise<void> {
    try {
      const loaded = await this.vault.load();
      if (!loaded) return this.leave('empty');
      this.wasMended.value = loaded.isMended;
      await this.play(loaded.session);
    } catch (error) {
      this.phase.value = 'opening';
      this.fail(error, 'loading');
    }
  }

  private async play(game: Session): Promise<void> {
    if (!this.lock.isHeld()) return this.leave('elsewhere');
    this.sitting?.end();
    this.abandoned = this.parked = undefined;
    const sitting: Sitting = (this.sitting = new Sitting(game, {
      clocks: this.platform.clocks,
      breathe: this.platform.breathe,
      changed: () => this.autosave.changed(),
      failed: (error) => this.fail(error),
      catchingUp: (share) => this.show(sitting, 'catchingUp', () => (this.progress.value = share)),
      caughtUp: (report): void => {
        this.autosave.idle();
        this.show(sitting, 'playing', () => isWorthTelling(report) && (this.report.value = report));
      },
    }));
    batch(() => {
      [this.trouble.value, this.report.value] = [null, null];
      this.show(sitting, 'playing');
      sitting.step();
    });
    await Promise.all([this.autosave.save(), sitting.caughtUp()]);
  }

  private show(sitting: Sitting, phase: KeeperPhase, also?: () => void): void {
    if (sitting !== this.sitting) return;
    batch(() => {
      this.session.value = sitting.session;
      this.phase.value = phase;
      also?.();
    });
  }

  private leave(phase: KeeperPhase): void {
    this.sitting?.end();
    this.abandoned = this.sitting?.session ?? this.abandoned;
    this.sitting = undefined;
    batch(() => {
      [this.session.value, this.report.value] = [null, null];
      if (phase !== 'recovery') this.trouble.value = null;
      this.phase.value = phase;
    });
  }
}

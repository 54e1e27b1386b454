import { computed, signal } from '@preact/signals';
import { openSession, packsOf, type Session } from '../game';
import type { Backups } from './backups';
import { merged, runOf, runsSchema, type DescentRun } from './descentRuns';
import { isDescent, pack } from './parcel';
import type { Platform } from './platform';
import { faultOf, type StoreFault } from './stores';

export const DESCENT_KEY = 'underworld_descent';
export const RUNS_KEY = 'underworld_descent_runs';

function runsIn(text: string | null): DescentRun[] {
  try {
    return runsSchema.parse(JSON.parse(text ?? '[]'));
  } catch {
    return [];
  }
}

/** Keeps the latest Long Descent and the record of runs, beside the story's game and apart from it. */
export class Descents {
  readonly runs = signal<readonly DescentRun[]>([]);
  /** Why the last step was not saved. */
  readonly fault = signal<StoreFault | null>(null);
  /** A save as it came from the store, an import or a fresh start. */
  private readonly arrived = signal<{ text: string } | null>(null);
  /** That save as its last step left it. */
  private text: string | null = null;

  /** The descent, which saves itself after every command, or why it cannot be read. It is opened when first asked for. */
  readonly game = computed((): Session | Error | null => {
    if (!this.arrived.value) return null;
    try {
      const game = openSession(this.arrived.value.text);
      if (!isDescent(game)) return null;
      // The first listener, so an outcome is saved before anything shows it.
      game.subscribe((_events, command) => command && game === this.game.peek() && this.save(game));
      return game;
    } catch (error) {
      return error as Error;
    }
  });

  constructor(
    private readonly platform: Pick<Platform, 'local' | 'clocks'>,
    private readonly backups: Backups,
  ) {}

  /** Takes up whatever is stored: at first, and whenever another tab has played on. */
  async load(): Promise<void> {
    const { local } = this.platform;
    const [text, runs] = await Promise.all(
      [DESCENT_KEY, RUNS_KEY].map((key) => local.read(key).catch(() => null)),
    );
    this.runs.value = merged(this.runs.peek(), runsIn(runs));
    // After a failed write, the store is behind this tab.
    if (text !== null && text !== this.text && !this.fault.peek())
      this.arrived.value = { text: (this.text = text) };
  }

  /** Starts a descent. One that is left unfinished for it goes into the record. */
  async begin(game: Session): Promise<void> {
    const left = this.game.peek();
    if (!left || left instanceof Error) await this.backUp();
    else if (left.meta.commands > 0) this.record(left);
    [game.meta.branch] = crypto.getRandomValues(new Uint32Array(1));
    this.take(game);
  }

  /** From an import or a backup. The records are joined, and a descent that is displaced goes into the backups. */
  async restore(game: Session | null, runs: DescentRun[] = []): Promise<void> {
    await this.load();
    if (game && game.save() !== this.text) {
      await this.backUp();
      this.take(game);
    }
    if (runs.length > 0) this.note(runs);
  }

  /** The text of an export: the story's game if there is one, with the descent and the record. Null if there is nothing. */
  packWith(story: Session | null): string | null {
    const game = this.game.peek();
    // A descent that cannot be read would get the whole export refused.
    const descent = game instanceof Error ? undefined : game?.save();
    return story || descent ? pack(story?.save() ?? null, descent ?? null, this.runs.peek()) : null;
  }

  private async backUp(): Promise<void> {
    // Where there is no room for a backup, the descent must still be playable.
    if (this.text !== null) await this.backups.keep(this.text, 'descent', 1).catch(() => undefined);
  }

  private take(game: Session): void {
    this.write(game);
    this.arrived.value = { text: this.text! };
  }

  private save(game: Session): void {
    game.meta.commands++;
    this.write(game);
  }

  private write(game: Session): void {
    this.text = game.save();
    this.platform.local.write(DESCENT_KEY, this.text).then(
      () => (this.fault.value = null),
      (error: unknown) => (this.fault.value = faultOf(error)),
    );
    if (game.view().ended) this.record(game);
  }

  /** A pack can make a descent as easy as it likes, so one with packs opens nothing. */
  private record(game: Session): void {
    if (game.look(packsOf).length === 0) this.note([runOf(game, this.platform.clocks.wall())]);
  }

  private note(runs: DescentRun[]): void {
    this.runs.value = merged(this.runs.peek(), runs);
    this.platform.local
      .write(RUNS_KEY, JSON.stringify(this.runs.peek()))
      .catch((error: unknown) => (this.fault.value = faultOf(error)));
  }
}

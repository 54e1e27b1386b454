import { signal } from '@preact/signals';
import { z } from 'zod';
import { openSession, type Session } from '../../game';
import { gameId, lastMove } from '../../game/saves/views';
import { SaveError } from '../../save/error';
import { checksumOf, codeOf } from '../../save/text/code';
import type { Keeper } from '../keeper';
import { linkKey } from './key';
import {
  checkUrl,
  download,
  honoursConditions,
  SyncError,
  upload,
  type Address,
  type RemoteFile,
} from './remote';

/** Kept on the device beside the saves, never in one. */
const linkSchema = z.object({
  address: z.object({ url: z.string(), user: z.string(), secret: z.string() }),
  /** What each side was when they last agreed. No clock takes part in deciding which has changed. */
  agreed: z.object({ mine: z.string(), theirs: z.string(), at: z.number() }).optional(),
  honoursConditions: z.boolean().optional(),
});
export type Link = z.infer<typeof linkSchema>;

export type Side = 'mine' | 'theirs';
export type SyncResult = 'sent' | 'received' | 'unchanged' | 'postponed';

/** Both sides have changed. Resolves to the one to keep, or to null to leave both as they are. */
export type Arbiter = (mine: Session, theirs: Session) => Promise<Side | null>;

const MOST_ATTEMPTS = 3;

/** Changes with every command and every other game, and not with time. */
function markOf(game: Session): string {
  return `${game.look(gameId)} ${game.meta.commands} ${game.look(lastMove)}`;
}

/** Keeps the current slot's game and one file on a server in step. A failure changes neither. */
export class Sync {
  readonly link = signal<Link | null>(null);
  private running: Promise<SyncResult> | undefined;
  private slot: number | undefined;

  constructor(
    private readonly keeper: Keeper,
    private readonly arbiter: Arbiter,
  ) {}

  /** Each slot has its own link. */
  async load(): Promise<Link | null> {
    const { slot } = this.keeper.vault;
    if (slot === this.slot) return this.link.peek();
    const stored = await this.keeper.platform.local
      .read(linkKey(slot))
      .then((text) => linkSchema.parse(JSON.parse(text!)))
      .catch(() => null);
    this.slot = slot;
    return (this.link.value = stored);
  }

  async connect(address: Address): Promise<void> {
    checkUrl(address.url);
    await this.load();
    await this.remember({ address });
  }

  async disconnect(): Promise<void> {
    await this.load();
    this.link.value = null;
    await this.keeper.platform.local.remove(linkKey(this.slot!)).catch(() => undefined);
  }

  /** Rejects with an error that has a `text`. */
  run(): Promise<SyncResult> {
    return (this.running ??= this.untilSettled().finally(() => (this.running = undefined)));
  }

  private async remember(link: Link): Promise<void> {
    this.link.value = link;
    // With storage denied, the link lasts until the page closes.
    await this.keeper.platform.local.write(linkKey(this.slot!), JSON.stringify(link)).catch(() => undefined);
  }

  private async untilSettled(): Promise<SyncResult> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const link = await this.load();
      if (!link) return 'postponed';
      const result = await this.exchange(link).catch((error: unknown) =>
        Promise.reject(error instanceof SaveError ? new SyncError('unreadable', { why: error.text }) : error),
      );
      if (result === 'stale') continue;
      await this.probe();
      return result;
    }
    throw new SyncError('contested');
  }

  private async probe(): Promise<void> {
    const link = this.link.peek();
    if (!link?.agreed || link.honoursConditions !== undefined) return;
    const honours = await honoursConditions(link.address).catch(() => undefined);
    if (link === this.link.peek()) await this.remember({ ...link, honoursConditions: honours });
  }

  /** The network and the player take their time, and meanwhile the slot, the link or the tab may change. */
  private stillStands(link: Link): boolean {
    const isActive = ['empty', 'playing', 'catchingUp'].includes(this.keeper.phase.peek());
    return isActive && link === this.link.peek() && this.slot === this.keeper.vault.slot;
  }

  private async exchange(link: Link): Promise<SyncResult | 'stale'> {
    const file = await download(link.address);
    if (!this.stillStands(link)) return 'postponed';
    const mine = this.keeper.session.peek();
    if (!file) return mine ? this.send(link, mine, null) : 'unchanged';

    const haveIChanged = mine !== null && markOf(mine) !== link.agreed?.mine;
    const haveTheyChanged = checksumOf(file.text) !== link.agreed?.theirs;
    if (mine && !haveIChanged && !haveTheyChanged) return 'unchanged';

    const theirs = openSession(file.text);
    const isConflict = mine !== null && haveIChanged && haveTheyChanged;
    const side = isConflict ? await this.arbiter(mine, theirs) : haveIChanged ? 'mine' : 'theirs';
    if (side === null || !this.stillStands(link) || mine !== this.keeper.session.peek()) return 'postponed';
    if (side === 'theirs') return this.receive(link, theirs, file);
    if (isConflict || theirs.look(gameId) !== mine!.look(gameId))
      await this.keeper.backups.keep(theirs.save(), 'sync', this.slot!);
    return this.send(link, mine!, file);
  }

  private async send(link: Link, mine: Session, seen: RemoteFile | null): Promise<SyncResult | 'stale'> {
    // A code has a checksum, so an upload that a server kept only half of cannot pass for a save.
    const [mark, text] = [markOf(mine), codeOf(mine.save())];
    // With autosave off, a reload would bring back an older game that then looked like the changed one.
    await this.keeper.saveNow();
    if (!(await upload(link.address, text, seen))) return 'stale';
    await this.agree(link, mark, text);
    return 'sent';
  }

  private async receive(link: Link, theirs: Session, file: RemoteFile): Promise<SyncResult> {
    const mark = markOf(theirs);
    await this.keeper.replace(theirs, 'sync');
    await this.agree(link, mark, file.text);
    return 'received';
  }

  private async agree(link: Link, mine: string, text: string): Promise<void> {
    const agreed = { mine, theirs: checksumOf(text), at: this.keeper.platform.clocks.wall() };
    if (this.stillStands(link)) await this.remember({ ...link, agreed });
  }
}

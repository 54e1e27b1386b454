import { signal, type ReadonlySignal } from '@preact/signals';
import { gameId, lastMove, openSession, type Session } from '../../game';
import { SaveError } from '../../save/error';
import { checksumOf } from '../../save/text/code';
import type { Keeper } from '../keeper';
import { fileOf, historyOf } from './file';
import { LinkStore, type Link, type Pair } from './link';
import {
  canOutlivePage,
  checkUrl,
  download,
  honoursConditions,
  SyncError,
  upload,
  type Address,
  type RemoteFile,
} from './remote';

export type Side = 'mine' | 'theirs';
/** `empty`: neither side has a game. `postponed`: the player put off a choice. `dropped`: the link or the tab went. */
export type SyncResult = 'sent' | 'received' | 'unchanged' | 'empty' | 'postponed' | 'dropped';

/** One game has moved on at both sides, or one side holds a game that was begun, imported or restored there. */
export type Dispute = 'bothMoved' | 'otherGame';
/** Resolves to the side to keep, or to null to leave both as they are. */
export type Arbiter = (mine: Session, theirs: Session, dispute: Dispute) => Promise<Side | null>;

const MOST_ATTEMPTS = 3;
const MOST_OFFERS = 50;

/** The same for as long as one game is played on, on whichever device. */
function lineOf(game: Session): string {
  const { branch } = game.meta;
  return game.look(gameId) + (branch === undefined ? '' : `/${branch}`);
}

/** Changes with every command and every other game, and not with time. */
function markOf(game: Session, line: string = lineOf(game)): string {
  return `${line} ${game.meta.commands} ${game.look(lastMove)}`;
}

function isSameMoment(mine: Session, theirs: Session): boolean {
  return markOf(mine, mine.look(gameId)) === markOf(theirs, theirs.look(gameId));
}

/** Keeps the current slot's game and one file on a server in step. A failure changes neither. */
export class Sync {
  readonly link: ReadonlySignal<Link | null>;
  readonly isBusy = signal(false);
  /** The player has put off a choice, and nothing is exchanged until they make it. */
  readonly isPutOff = signal(false);
  /** Why the latest sync failed, if it did. */
  readonly fault = signal<unknown>(null);
  private readonly links: LinkStore;
  private running: { result: Promise<SyncResult>; drop(): void } | undefined;
  private parting: Promise<void> | undefined;
  private fitsLastRequest = true;

  constructor(
    private readonly keeper: Keeper,
    private readonly arbiter: Arbiter,
  ) {
    this.links = new LinkStore(keeper.platform.local);
    this.link = this.links.link;
  }

  /** Each slot has its own link. */
  async load(): Promise<Link | null> {
    const { epoch } = this.links;
    await this.links.load(this.keeper.vault.slot);
    if (epoch !== this.links.epoch) this.reset();
    return this.link.peek();
  }

  async connect(address: Address): Promise<void> {
    checkUrl(address.url);
    await this.relink({ address, offered: [] });
  }

  disconnect(): Promise<void> {
    return this.relink(null);
  }

  /** Rejects with an error that has a `text`. */
  async run(): Promise<SyncResult> {
    if (!(await this.load())) return 'dropped';
    if (this.running) return this.running.result;
    const { epoch } = this.links;
    let drop = (): void => undefined;
    const dropped = new Promise<SyncResult>((resolve) => (drop = (): void => resolve('dropped')));
    const running = (this.running = { result: Promise.race([dropped, this.untilSettled(epoch)]), drop });
    this.isBusy.value = true;
    try {
      const result = await running.result;
      if (result !== 'dropped') [this.isPutOff.value, this.fault.value] = [result === 'postponed', null];
      return result;
    } catch (error) {
      throw (this.fault.value = error);
    } finally {
      if (this.running === running) [this.running, this.isBusy.value] = [undefined, false];
    }
  }

  /**
   * For a page that may be closing, which has time for one request and none for an answer. The server refuses it
   * if the file has changed, and the next `run` finds out what became of it.
   */
  sendParting(): Promise<void> {
    const unsent = this.unsent();
    if (!unsent || this.parting) return this.parting ?? Promise.resolve();
    const { address, agreed } = this.link.peek()!;
    const { text } = this.offer(unsent, agreed!.replaces);
    void this.keeper.saveNow();
    const sending = upload(address, text, { etag: agreed!.etag! }, { keepalive: canOutlivePage(text) });
    const done = (): void => (this.parting = undefined);
    return (this.parting = sending.then(done, done));
  }

  /** Whether closing the page would leave the server behind, because the game is too large for `sendParting`. */
  needsOpenPage(): boolean {
    return !this.fitsLastRequest && this.fault.peek() === null && this.unsent() !== null;
  }

  /** The game, if it has moved on from the agreed file and may be sent over it unseen. */
  private unsent(): Session | null {
    const [link, mine] = [this.link.peek(), this.keeper.session.peek()];
    if (!mine || !link?.agreed?.etag || !link.honoursConditions) return null;
    if (this.isPutOff.peek() || !this.stands(this.links.epoch)) return null;
    const { mine: mark } = link.agreed;
    return mark.startsWith(`${lineOf(mine)} `) && mark !== markOf(mine) ? mine : null;
  }

  private async relink(link: Link | null): Promise<void> {
    await this.load();
    await this.links.replace(link);
    this.reset();
  }

  private reset(): void {
    this.running?.drop();
    [this.running, this.isBusy.value, this.isPutOff.value, this.fault.value] = [
      undefined,
      false,
      false,
      null,
    ];
  }

  /** The network and the player take their time, and meanwhile the slot, the link or the tab may change. */
  private stands(epoch: number): boolean {
    const isActive = ['empty', 'playing', 'catchingUp'].includes(this.keeper.phase.peek());
    return isActive && epoch === this.links.epoch && this.links.slot === this.keeper.vault.slot;
  }

  private async untilSettled(epoch: number): Promise<SyncResult> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      await this.parting;
      if (!this.stands(epoch)) return 'dropped';
      const result = await this.exchange(epoch).catch((error: unknown) =>
        Promise.reject(error instanceof SaveError ? new SyncError('unreadable', { why: error.text }) : error),
      );
      if (result === 'stale') continue;
      if (result !== 'postponed') await this.learnOfServer(epoch).catch(() => undefined);
      return result;
    }
    throw new SyncError('contested');
  }

  /** Whether it honours conditions, and the file's tag if an upload's answer had none, as Apache's has not. */
  private async learnOfServer(epoch: number): Promise<void> {
    if (!this.stands(epoch)) return;
    const { address, agreed, honoursConditions: known } = this.link.peek()!;
    if (!agreed || known === false || (known && agreed.etag)) return;
    const file = await download(address);
    if (!file || checksumOf(file.text) !== agreed.theirs) return;
    const honours = known ?? (await honoursConditions(address, file));
    if (this.stands(epoch))
      await this.links.amend({ agreed: { ...agreed, etag: file.etag }, honoursConditions: honours });
  }

  private async exchange(epoch: number): Promise<SyncResult | 'stale'> {
    // With a game to send, it is the upload that shows up a wrong address.
    const file = await download(this.link.peek()!.address, { mustExist: !this.keeper.session.peek() });
    if (!this.stands(epoch)) return 'dropped';
    const mine = this.keeper.session.peek();
    if (!file) return mine ? this.send(epoch, mine, null, []) : 'empty';

    const { agreed, offered } = this.link.peek()!;
    const history = historyOf(file.text);
    const base = offered.filter((offer) => history.includes(offer.theirs)).at(-1) ?? agreed;
    const haveIChanged = mine !== null && markOf(mine) !== base?.mine;
    const haveTheyChanged = history.at(-1) !== base?.theirs;
    if (base && mine && !haveIChanged && !haveTheyChanged) {
      await this.agree(epoch, base, file);
      return base === agreed ? 'unchanged' : 'sent';
    }

    const theirs = openSession(file.text);
    // A device that is connected afresh may hold the very game that the server does.
    if (!mine || (!base && isSameMoment(mine, theirs))) return this.receive(epoch, theirs, file);
    const isOther = lineOf(mine) !== lineOf(theirs);
    if (!isOther && !haveIChanged) return this.receive(epoch, theirs, file);
    if (!isOther && !haveTheyChanged) return this.send(epoch, mine, file, base!.replaces);

    const side = await this.arbiter(mine, theirs, isOther ? 'otherGame' : 'bothMoved');
    if (!this.stands(epoch)) return 'dropped';
    if (side === null) return 'postponed';
    if (mine !== this.keeper.session.peek()) return 'stale';
    if (side === 'theirs') return this.receive(epoch, theirs, file);
    await this.keeper.backups.keep(theirs.save(), 'sync', this.links.slot);
    return this.send(epoch, mine, file, history);
  }

  private offer(mine: Session, replaces: string[]): { text: string; pair: Pair } {
    const text = fileOf(mine, replaces);
    const pair = { mine: markOf(mine), theirs: checksumOf(text), replaces };
    void this.links.amend({ offered: [...this.link.peek()!.offered, pair].slice(-MOST_OFFERS) });
    return { text, pair };
  }

  private async send(
    epoch: number,
    mine: Session,
    seen: RemoteFile | null,
    replaces: string[],
  ): Promise<SyncResult | 'stale'> {
    if (!this.stands(epoch)) return 'dropped';
    const { address } = this.link.peek()!;
    const { text, pair } = this.offer(mine, replaces);
    // With autosave off, a reload would bring back an older game that then looked like the changed one.
    await this.keeper.saveNow();
    const file = await upload(address, text, seen);
    if (!file) return 'stale';
    await this.agree(epoch, pair, file);
    return 'sent';
  }

  private async receive(epoch: number, theirs: Session, file: RemoteFile): Promise<SyncResult> {
    const pair = { mine: markOf(theirs), theirs: checksumOf(file.text), replaces: historyOf(file.text) };
    await this.keeper.replace(theirs, 'sync');
    await this.agree(epoch, pair, file);
    return 'received';
  }

  private async agree(epoch: number, pair: Pair, { text, etag }: RemoteFile): Promise<void> {
    if (!this.stands(epoch)) return;
    this.fitsLastRequest = canOutlivePage(text);
    const agreed = { ...pair, etag, at: this.keeper.platform.clocks.wall() };
    await this.links.amend({ agreed, offered: [] });
  }
}

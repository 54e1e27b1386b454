import { openSession, type Session } from '../game';
import { SaveError } from '../save/error';
import { SLOTS } from '../save/meta';
import { isCurrentFormat } from '../save/read';
import type { Backups, Reason } from './backups';
import { glanceAt, glanceInto } from './glance';
import { faultOf, StoreError, type Store, type StoreFault } from './stores';

export const SAVE_KEY = 'underworld_game_save';
export const slotKey = (slot: number): string => `underworld_slot_${slot}`;

/** What each store made of a write: null where it was verified. */
export interface Receipt {
  local: StoreFault | null;
  database: StoreFault | null;
}

/** A stored text, readable or not. */
export interface Copy {
  store: keyof Receipt;
  text: string;
  revision: number;
  slot: number | undefined;
}

/** Finds a top-level number even in a text that is cut short. */
function peek(text: string, field: string): number | undefined {
  const found = new RegExp(`"${field}":\\s*(\\d{1,12})\\b`).exec(text);
  return found ? Number(found[1]) : undefined;
}

function copyOf(store: Copy['store'], text: string | null, slot?: number): Copy[] {
  if (typeof text !== 'string') return [];
  slot ??= SLOTS.find((each) => each === peek(text, 'slot'));
  return [{ store, text, revision: peek(text, 'revision') ?? 0, slot }];
}

function tryToOpen({ text }: Copy): Session | Error {
  try {
    return openSession(text);
  } catch (error) {
    return error as Error;
  }
}

const outcomeOf = (write: Promise<void>): Promise<StoreFault | null> => write.then(() => null, faultOf);

/**
 * The current game in localStorage, and every slot in IndexedDB. One revision count runs through all the slots,
 * so the highest names both the current slot and its latest copy, and no pointer can fall out of step.
 */
export class Vault {
  slot: number = SLOTS[0];
  private revision = 0;
  /** Texts that the next write would destroy. Nothing is written until they are in the backups. */
  private toKeep: { text: string; reason: Reason }[] = [];
  private hasSeenDatabase = false;
  private waiting: { text: string; slot: number } | undefined;
  private nextWrite: Promise<StoreFault | null> | undefined;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly local: Store,
    private readonly database: Store,
    private readonly backups: Backups,
  ) {}

  /** Everything stored, the highest revision first, and what kept the database from being read. */
  async copies(): Promise<{ copies: Copy[]; fault: StoreFault | null }> {
    const copies = copyOf('local', await this.local.read(SAVE_KEY).catch(() => null));
    const fault = await outcomeOf(
      Promise.all(SLOTS.map((slot) => this.database.read(slotKey(slot)))).then((texts) =>
        texts.forEach((text, index) => copies.push(...copyOf('database', text, SLOTS[index]))),
      ),
    );
    return { copies: copies.sort((a, b) => b.revision - a.revision), fault };
  }

  /** The best good copy, or null if nothing was ever saved. Throws, and writes nothing, if no copy may be played. */
  async load(): Promise<{ session: Session; isMended: boolean } | null> {
    const { copies, fault } = await this.copies();
    this.hasSeenDatabase = fault === null;
    this.revision = copies[0]?.revision ?? 0;
    this.slot = copies[0]?.slot ?? SLOTS[0];
    this.toKeep = [];
    if (copies.length === 0 && fault === 'silent') throw new StoreError(fault);
    if (copies.length === 0) return null;

    const rivals = copies
      .filter((copy) => copy.store === 'local' || copy.slot === this.slot)
      .filter((copy, index, all) => index === 0 || copy.text !== all[0].text);
    const opened = rivals.map(tryToOpen);
    const session = opened.find((each): each is Session => !(each instanceof Error));
    const newer = opened.find((each) => each instanceof SaveError && each.code === 'newer');
    opened.forEach((each, index) => {
      const { text } = rivals[index];
      if (each instanceof Error) this.toKeep.push({ text, reason: 'unreadable' });
      else if (newer || glanceAt(each).id !== glanceAt(session!).id)
        this.toKeep.push({ text, reason: 'displaced' });
      else if (!isCurrentFormat(text)) this.toKeep.push({ text, reason: 'migration' });
    });
    if (newer || !session) throw newer ?? opened[0];
    return { session, isMended: opened.some((each) => each instanceof Error) };
  }

  /** Backs up what is about to be replaced: the game in memory, or failing that whatever the slot holds. */
  async secure(text: string | undefined, reason: Reason): Promise<void> {
    await this.keepAll();
    if (text !== undefined) return this.backups.keep(text, reason, this.slot);
    const { copies } = await this.copies();
    const stored = copies.filter((copy) => copy.slot === this.slot && glanceInto(copy.text));
    for (const copy of stored) await this.backups.keep(copy.text, reason, this.slot);
  }

  /** The player has agreed to go on without the backups that could not be made. */
  abandonKept(): void {
    this.toKeep = [];
  }

  /** Numbers the game as the newest, and returns its text. */
  stamp(session: Session): string {
    Object.assign(session.meta, { revision: ++this.revision, slot: this.slot });
    return session.save();
  }

  /** Unless a backup is owed, localStorage has the text by the time that this returns. */
  async write(text: string): Promise<Receipt> {
    if (this.toKeep.length > 0) {
      const fault = await outcomeOf(this.keepAll());
      if (fault) return { local: fault, database: fault };
    }
    const [local, database] = await Promise.all([
      outcomeOf(this.local.write(SAVE_KEY, text)),
      this.mirror(text),
    ]);
    return { local, database };
  }

  private async keepAll(): Promise<void> {
    for (const { text, reason } of this.toKeep) await this.backups.keep(text, reason, this.slot);
    this.toKeep = [];
  }

  /** One write at a time. Of the texts that come meanwhile, only the last is written. */
  private mirror(text: string): Promise<StoreFault | null> {
    this.waiting = { text, slot: this.slot };
    this.nextWrite ??= this.lastWrite.then(() => {
      this.nextWrite = undefined;
      return (this.lastWrite = outcomeOf(this.writeSlot(this.waiting!)));
    });
    return this.nextWrite;
  }

  private async writeSlot({ text, slot }: { text: string; slot: number }): Promise<void> {
    if (!this.hasSeenDatabase) {
      // It did not answer at loading, and may hold a later game than the one being played.
      const unseen = await this.database.read(slotKey(slot));
      if (unseen !== null) await this.backups.keep(unseen, 'displaced', slot);
      this.hasSeenDatabase = true;
    }
    await this.database.write(slotKey(slot), text);
  }

  readSlot(slot: number): Promise<string | null> {
    return this.database.read(slotKey(slot));
  }

  /** Empties a slot that is not being played. Its game goes to the backups. */
  async clearSlot(slot: number): Promise<void> {
    const text = await this.readSlot(slot);
    if (text === null || slot === this.slot) return;
    await this.backups.keep(text, 'cleared', slot);
    await this.database.remove(slotKey(slot));
  }
}

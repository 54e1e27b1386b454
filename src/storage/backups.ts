import { byteLength } from '../save/text/limits';
import { calendarDate, type Clocks } from './clock';
import { glanceInto, type Glance } from './glance';
import type { Store } from './stores';

/** `displaced` is a stored game that lost to another at loading, and `descent` a Long Descent that was replaced. The rest but `daily` name what was about to happen. */
export type Reason =
  | 'daily'
  | 'import'
  | 'restore'
  | 'migration'
  | 'sync'
  | 'newGame'
  | 'cleared'
  | 'unreadable'
  | 'displaced'
  | 'descent';

export interface Backup {
  name: string;
  reason: Reason;
  slot: number;
  at: number;
  /** Backups age by this count and not by `at`, so a wrong clock cannot push out the newest. */
  serial: number;
  bytes: number;
  glance: Glance | null;
  text: string;
}

const PREFIX = 'underworld_backup_';
/** For each slot and reason, so that a run of syncs cannot push out the game from before a new one. */
const KEPT = 7;
/** localStorage has room for few saves, and the current game must always fit. */
const KEPT_WITHOUT_DATABASE = 2;

function parsed(record: string | null): Backup[] {
  try {
    const backup = JSON.parse(record!) as Backup;
    return typeof backup.text === 'string' ? [backup] : [];
  } catch {
    return [];
  }
}

async function backupsIn(store: Store): Promise<Backup[]> {
  const names = (await store.keys()).filter((key) => key.startsWith(PREFIX));
  const backups: Backup[] = [];
  // One at a time, so that parsing them never holds a frame.
  for (const name of names) backups.push(...parsed(await store.read(name)));
  return backups;
}

const newestFirst = (a: Backup, b: Backup): number => b.serial - a.serial;
const playMsOf = (backup: Backup): number => backup.glance?.playMs ?? 0;

/** Of one kind, all but the newest few and the longest game. */
function surplus(kind: Backup[], kept: number): Backup[] {
  const longest = kind.reduce((best, each) => (playMsOf(each) > playMsOf(best) ? each : best));
  const spared = kind[0].reason === 'daily' ? undefined : longest;
  return kind.slice(kept).filter((each) => each !== spared);
}

export class Backups {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Store,
    private readonly local: Store,
    private readonly clocks: Clocks,
  ) {}

  async list(): Promise<Backup[]> {
    await this.queue;
    const shelves = [this.database, this.local].map((store) => backupsIn(store).catch(() => []));
    return (await Promise.all(shelves)).flatMap((shelf) => shelf.sort(newestFirst));
  }

  /** Resolves once the text is safely stored, and rejects with a `StoreError` if it cannot be. */
  keep(text: string, reason: Reason, slot: number, glance = glanceInto(text)): Promise<void> {
    const entry = { text, reason, slot, glance };
    const kept = this.queue.then(() =>
      this.shelve(this.database, entry).catch((error: unknown) => {
        if (reason === 'daily') throw error;
        return this.shelve(this.local, entry);
      }),
    );
    this.queue = kept.catch(() => undefined);
    return kept;
  }

  private async shelve(
    store: Store,
    { text, reason, slot, glance }: Pick<Backup, 'text' | 'reason' | 'slot' | 'glance'>,
  ): Promise<void> {
    const at = this.clocks.wall();
    const dated = `${PREFIX}${calendarDate(at).replaceAll('-', '')}${slot === 1 ? '' : `_slot${slot}`}`;
    if (reason === 'daily' && (await store.keys()).includes(dated)) return;

    const others = (await backupsIn(store)).sort(newestFirst);
    if (reason !== 'daily' && others.some((other) => other.reason === reason && other.text === text)) return;
    const serial = (others[0]?.serial ?? 0) + 1;
    const name = reason === 'daily' ? dated : `${dated}_${reason}_${serial}`;
    const backup: Backup = {
      name,
      reason,
      slot,
      at,
      serial,
      bytes: byteLength(text),
      glance,
      text,
    };
    await store.write(name, JSON.stringify(backup));

    const old =
      store === this.local
        ? surplus([backup, ...others], KEPT_WITHOUT_DATABASE)
        : surplus(
            [backup, ...others.filter((other) => other.reason === reason && other.slot === slot)],
            KEPT,
          );
    await Promise.allSettled(old.map((each) => store.remove(each.name)));
  }
}

import { newSession, type Session } from '../../src/game';
import { Keeper } from '../../src/storage/keeper';
import { tabLock, type LockPlatform } from '../../src/storage/lock';
import { localStore, StoreError, type Store, type StoreFault } from '../../src/storage/stores';
import { SAVE_KEY } from '../../src/storage/vault';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Texts in memory, which can be made to fail as a browser's stores do. */
class Shelf extends Map<string, string> {
  fault: StoreFault | undefined;

  private guard(isWrite = false): void {
    if (this.fault === 'full' && isWrite) throw new DOMException('', 'QuotaExceededError');
    if (this.fault === 'denied') throw new DOMException('', 'SecurityError');
    if (this.fault === 'silent') throw new StoreError('silent');
  }

  storage = (): Storage => {
    this.guard();
    return {
      length: this.size,
      key: (index) => [...this.keys()][index],
      getItem: (key) => this.get(key) ?? null,
      setItem: (key, text) => {
        this.guard(true);
        this.set(key, this.fault === 'garbled' ? text.slice(1) : text);
      },
      removeItem: (key) => void this.delete(key),
      clear: () => this.clear(),
    };
  };

  store: Store = localStore(this.storage);
}

/** One Web Lock, for tabs that never close. */
export function webLocks(): LockManager {
  let dispossess: ((error: Error) => void) | undefined;
  const request = (_name: string, options: LockOptions, granted: (lock: object | null) => unknown) =>
    new Promise((resolve, reject) => {
      if (dispossess && options.ifAvailable) return resolve(granted(null));
      if (dispossess && !options.steal) return reject(new DOMException('', 'TimeoutError'));
      dispossess?.(new DOMException('', 'AbortError'));
      dispossess = reject;
      granted({});
    });
  return { request } as LockManager;
}

/** One browser: its stores, its clocks and its tabs. */
export class Device {
  readonly local = new Shelf();
  readonly database = new Shelf();
  private locks = webLocks();
  private steady = 0;
  private readonly channels = new Set<EventTarget>();
  private alarms: (() => void)[] = [];

  constructor(public wall = new Date(2026, 5, 10, 12).getTime()) {}

  pass(ms: number): void {
    this.wall += ms;
    this.steady += ms;
  }

  /** Fires the five-minute timers, as hiding the page also does. */
  ring(): void {
    for (const alarm of this.alarms) alarm();
  }

  /** Closes every tab, with no last save. */
  kill(): void {
    this.channels.clear();
    this.alarms = [];
    this.locks = webLocks();
  }

  /** Tabs hear nothing more, as when the browser has frozen them. Nor do they hear that the lock has gone. */
  freeze(): void {
    this.locks = webLocks();
    this.channels.clear();
  }

  channel(): LockPlatform['channel'] {
    const own = new EventTarget();
    this.channels.add(own);
    const postMessage = (data: unknown): void => {
      for (const other of this.channels)
        if (other !== own) queueMicrotask(() => other.dispatchEvent(new MessageEvent('message', { data })));
    };
    return Object.assign(own, { postMessage }) as LockPlatform['channel'];
  }

  tab(): Keeper {
    return new Keeper({
      local: this.local.store,
      database: this.database.store,
      clocks: { wall: () => this.wall, steady: () => this.steady },
      lock: (listener) =>
        tabLock({ channel: this.channel(), storage: this.local.storage, locks: this.locks }, listener),
      breathe: () => Promise.resolve(),
      every: (_ms, action) => void this.alarms.push(action),
      onHide: () => undefined,
    });
  }

  async open(): Promise<Keeper> {
    const keeper = this.tab();
    await keeper.open();
    await settled();
    return keeper;
  }

  reopen(): Promise<Keeper> {
    this.kill();
    return this.open();
  }

  async playing(game: Session = newSession({ name: '孟婆', seed: 7 })): Promise<Keeper> {
    const keeper = await this.open();
    await keeper.begin(game);
    await settled();
    return keeper;
  }

  get stored(): string | undefined {
    return this.local.get(SAVE_KEY);
  }
}

/** Lets every write that has begun come to its end. */
export function settled(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export function gameOf(keeper: Keeper): Session {
  return keeper.session.value!;
}

/** Takes the primary step, and returns the state's hash. */
export async function press(keeper: Keeper, times = 1): Promise<string> {
  const game = gameOf(keeper);
  for (let count = 0; count < times; count++) game.dispatch(game.actions()[0]);
  await settled();
  return game.hash();
}

export async function backupsOf(keeper: Keeper, reason: string) {
  return (await keeper.backups.list()).filter((backup) => backup.reason === reason);
}

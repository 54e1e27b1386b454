/** The right to write saves, which one tab holds at a time. */
export interface TabLock {
  /** Resolves to false if another tab is playing. */
  claim(): Promise<boolean>;
  /** Asks the playing tab to save and stop, and takes the lock whether or not it answers. */
  takeOver(): Promise<void>;
  /** Asked before every write: a tab that was frozen while it lost the lock has heard nothing yet. */
  isHeld(): boolean;
}

export interface LockListener {
  /** Another tab wants the game: save it. */
  handOver(): Promise<unknown>;
  lost(): void;
}

export interface LockPlatform {
  /** Missing over plain HTTP, where the newest tab takes the game over as it opens. */
  locks?: LockManager;
  channel: Pick<BroadcastChannel, 'postMessage' | 'addEventListener'>;
  storage: () => Storage;
}

type Message = 'yield' | 'yielded';

export const LOCK_NAME = 'underworld_tab';
/** A page that is being reloaded may let go a moment after its successor starts. */
const CLAIM_WITHIN_MS = 600;
/** A tab that is silent for this long has crashed or is frozen. */
const ANSWER_WITHIN_MS = 5000;

export function tabLock({ locks, channel, storage }: LockPlatform, listener: LockListener): TabLock {
  const tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let isHolder = false;

  const owner = (): string | null => {
    try {
      return storage().getItem(LOCK_NAME);
    } catch {
      return null;
    }
  };
  const hold = (): void => {
    isHolder = true;
    try {
      // Removed first, so that a full store is not left naming the tab before.
      storage().removeItem(LOCK_NAME);
      storage().setItem(LOCK_NAME, tab);
    } catch {
      // Without storage, the lock and the channel still keep the tabs apart.
    }
  };
  const lose = (): void => {
    if (!isHolder) return;
    isHolder = false;
    listener.lost();
  };
  const isHeld = (): boolean => {
    if (![null, tab].includes(owner())) lose();
    return isHolder;
  };

  const askToYield = (withinMs: number): Promise<void> =>
    new Promise((resolve) => {
      channel.addEventListener('message', ({ data }) => data === 'yielded' && resolve(), {
        signal: AbortSignal.timeout(withinMs),
      });
      channel.postMessage('yield' satisfies Message);
      setTimeout(resolve, withinMs);
    });

  /** The browser keeps the lock for this page until it closes or another steals it. */
  const request = (manager: LockManager, options: LockOptions): Promise<boolean> =>
    new Promise((resolve) => {
      let isGranted = false;
      manager
        .request(LOCK_NAME, options, (lock) => {
          isGranted = lock !== null;
          resolve(isGranted);
          return isGranted ? new Promise(() => undefined) : undefined;
        })
        .catch((error: Error) => {
          if (isGranted) lose();
          // A browser that denies storage denies locks too, and then no tab can overwrite anything.
          resolve(error.name === 'SecurityError');
        });
    });

  const isFree = async (): Promise<boolean> => {
    if (!locks) return askToYield(CLAIM_WITHIN_MS).then(() => true);
    if (await request(locks, { ifAvailable: true })) return true;
    return request(locks, { signal: AbortSignal.timeout(CLAIM_WITHIN_MS) });
  };

  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (data !== 'yield' || !isHeld()) return;
    void listener.handOver().finally(() => {
      lose();
      channel.postMessage('yielded');
    });
  });

  return {
    isHeld,
    async claim(): Promise<boolean> {
      if (!isHeld() && (await isFree())) hold();
      return isHolder;
    },
    async takeOver(): Promise<void> {
      if (!locks || !(await request(locks, { ifAvailable: true }))) {
        await askToYield(ANSWER_WITHIN_MS);
        if (locks) await request(locks, { steal: true });
      }
      hold();
    },
  };
}
